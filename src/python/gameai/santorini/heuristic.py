"""The evaluation function that greedy, minimax and alpha-beta share: a weighted sum of five simple terms."""

from gameai.natives.bits import bit_count, highest_bit, lowest_bit
from gameai.position import Heuristic, Position
from gameai.santorini.board import Board
from gameai.santorini.position import board_of
from gameai.santorini.squares import CENTRE, INNER_SQUARES, PLACEMENT, build_of, only, origin_of, target_of
from gameai.settings import Settings

LARGEST_WEIGHT = 10000  # Keeps every sum of the terms well below the value of a win.

# Move ordering: how `promise` scores a move. Only the order of the results matters.
WIN_PROMISE = 1000
BLOCK_PROMISE = 500  # For a dome on a square where the opponent threatens to win.
CLIMB_PROMISE = 8  # For each level gained.
INWARD_PROMISE = 2  # For each ring nearer to the centre.
STAIR_PROMISE = 3  # For a build that ends one level above the worker, which could climb it next.


class SantoriniHeuristic(Heuristic):
    """The mover's assets minus the opponent's. Each term has a weight, which is also a setting."""

    def __init__(self):
        # type: () -> None
        """Set the weights, on a scale where a worker's first level is worth 100."""
        self.height = 100  # Climbing wins the game. Level 2, one step from the goal, counts three times.
        self.climbs = 25  # Each possible step up counts once, twice or three times: the level it reaches.
        self.centre = 15  # A central worker is near every fight, to climb or to cap a tower.
        self.mobility = 4  # Each possible step is a choice, and a side with none loses.
        self.threat = 5000  # The side to move can step onto level 3, so the game is as good as over.

    def apply_settings(self, settings):
        # type: (Settings) -> None
        """Take any weights that a user gave, as in `greedy:centre=0`."""
        self.height = settings.number("height", self.height, -LARGEST_WEIGHT, LARGEST_WEIGHT)
        self.climbs = settings.number("climbs", self.climbs, -LARGEST_WEIGHT, LARGEST_WEIGHT)
        self.centre = settings.number("centre", self.centre, -LARGEST_WEIGHT, LARGEST_WEIGHT)
        self.mobility = settings.number("mobility", self.mobility, -LARGEST_WEIGHT, LARGEST_WEIGHT)
        self.threat = settings.number("threat", self.threat, -LARGEST_WEIGHT, LARGEST_WEIGHT)

    def evaluate(self, position):
        # type: (Position) -> int
        """Add up the terms for the side to move."""
        board = board_of(position)
        value = self.assets(board, board.mover) - self.assets(board, board.waiter)
        return value + self.threat if board.winning_steps(board.mover) else value

    def assets(self, board, workers):
        # type: (Board, int) -> int
        """What one side's workers are worth; nothing before they are placed."""
        if not workers:
            return 0
        levels = bit_count(workers & board.level1) + 2 * bit_count(workers & board.level2)
        prospects = self.prospects(board, lowest_bit(workers)) + self.prospects(board, highest_bit(workers))
        return self.height * levels + self.centre * centrality(workers) + prospects

    def prospects(self, board, square):
        # type: (Board, int) -> int
        """The `mobility` and `climbs` terms of the worker on a square."""
        steps = board.steps_from(square)
        if board.level2 & only(square):
            climbs = 3 * bit_count(steps & board.level3)
        elif board.level1 & only(square):
            climbs = 2 * bit_count(steps & board.level2)
        else:
            climbs = bit_count(steps & board.level1)
        return self.mobility * bit_count(steps) + self.climbs * climbs

    def promise(self, position, move):
        # type: (Position, int) -> int
        """How early to try a move: wins first, then blocks of a win, then steps up and towards the centre."""
        board = board_of(position)
        origin = origin_of(move)
        target = target_of(move)
        if build_of(move) == PLACEMENT:
            return centrality(only(origin) | only(target))
        if board.level3 & only(target):
            return WIN_PROMISE
        if board.winning_steps(board.waiter) & only(build_of(move)):
            return BLOCK_PROMISE
        level = board.height(target)
        builds_stair = board.height(build_of(move)) == level
        inwards = centrality(only(target)) - centrality(only(origin))
        climb = level - board.height(origin)
        return CLIMB_PROMISE * climb + INWARD_PROMISE * inwards + (STAIR_PROMISE if builds_stair else 0)


def centrality(workers):
    # type: (int) -> int
    """Two for a worker in the centre, one for a worker next to it, and none on the edge."""
    return bit_count(workers & INNER_SQUARES) + bit_count(workers & CENTRE)
