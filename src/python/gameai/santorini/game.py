"""Santorini as the host sees it, under each of its rules."""

from gameai.agent import Agent
from gameai.benchmark import Benchmark
from gameai.errors import BadInput
from gameai.game import Game
from gameai.position import Heuristic, Position
from gameai.rng import Rng
from gameai.santorini.board import Board
from gameai.santorini.champion.agent import SantoriniChampion
from gameai.santorini.heuristic import SantoriniHeuristic
from gameai.santorini.notation import read_board
from gameai.santorini.position import SantoriniPosition
from gameai.santorini.solver.solver import SantoriniSolver
from gameai.santorini.squares import SQUARES, Neighbourhood, only
from gameai.santorini.view import SantoriniView
from gameai.view import View

# Undecided positions from self-play. Orthogonal games are short, so theirs are all early ones.
ORTHOGONAL_BENCH = [
    "0000000000000000000000000/1/b3,d3/c2,c4",
    "0000000000000000000000000/1/a2,e2/c1,c5",
    "0000000010000001030000100/1/c1,c3/b2,d2",
    "0000000000011000000011000/1/a1,d4/b4,c3",
    "0000000000000000000000000/1/a5,b1/a2,a4",
]
STANDARD_BENCH = [
    "0000000000000000000000000/1/b3,d3/c2,c4",
    "0010030000010000000001000/1/b3,b4/b5,c2",
    "0000000024010112100000000/1/c3,d4/b2,e3",
    "0000130110441002030010020/2/a1,c3/c1,d4",
    "2412011130111004113010000/1/b4,c3/a3,d5",
]


class SantoriniGame(Game):
    """The game with four neighbours to a square, or with eight."""

    def __init__(self, rules, summary, has_diagonals):
        # type: (str, str, bool) -> None
        """Name the rules and fix the neighbourhood."""
        Game.__init__(self, "santorini", rules, summary)
        self.neighbourhood = Neighbourhood(has_diagonals)

    def start(self, seed, setup, size):
        # type: (int, str, str) -> Position
        """Flat ground, with the workers on seeded random squares or left for the players to place."""
        if "".join(size.lower().split()) not in ["", "5", "5x5"]:
            raise BadInput("Santorini is played on 5x5 squares, so the size cannot be '%s'" % size)
        board = Board(self.neighbourhood)
        how = setup.strip().lower()
        if how not in ["", "random", "choose"]:
            raise BadInput("unknown set-up '%s': it is either random or choose" % setup)
        if how != "choose":
            squares = list(range(SQUARES))
            Rng(seed).shuffle(squares)
            board.mover = only(squares[0]) | only(squares[1])
            board.waiter = only(squares[2]) | only(squares[3])
        return SantoriniPosition(board)

    def parse_position(self, text):
        # type: (str) -> Position
        """Heights / side to move / player 1 / player 2."""
        board = Board(self.neighbourhood)
        read_board(board, text)
        return SantoriniPosition(board)

    def heuristic(self):
        # type: () -> Heuristic
        """The same terms serve both rules."""
        return SantoriniHeuristic()

    def champion(self, seed):
        # type: (int) -> Agent
        """The champion for these rules."""
        return SantoriniChampion(self.rules, self.neighbourhood, seed)

    def solver(self, use_book):
        # type: (bool) -> Agent
        """A search that is made for proofs."""
        return SantoriniSolver(self.rules, self.neighbourhood, use_book)

    def view(self):
        # type: () -> View
        """Towers and workers."""
        return SantoriniView(self.neighbourhood.diagonals != 0)

    def benchmark(self):
        # type: () -> Benchmark
        """Eight neighbours give about four times the moves, so less depth."""
        if self.neighbourhood.diagonals:
            return Benchmark(STANDARD_BENCH, 4, 5, 16)
        return Benchmark(ORTHOGONAL_BENCH, 5, 8, 20)


def santorini_games():
    # type: () -> list[Game]
    """The course's rules, which are the default, and the published ones."""
    games = []  # type: list[Game]
    games.append(
        SantoriniGame("orthogonal", "move and build on the 4 horizontal and vertical neighbours", False)
    )
    games.append(SantoriniGame("standard", "move and build on all 8 neighbours", True))
    return games
