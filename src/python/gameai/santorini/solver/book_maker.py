"""Makes the opening book's entries for one won position. See champion/book.py for what they mean."""

from gameai.analysis import PROVED_WIN
from gameai.errors import BadInput
from gameai.limits import Limits
from gameai.position import WIN
from gameai.santorini.board import Board
from gameai.santorini.champion.book import BOOK_RULES, book_entry
from gameai.santorini.champion.proof_search import FINISHING_NODES, ProofSearch
from gameai.santorini.champion.proof_table import Claims
from gameai.santorini.champion.tactics import safe_moves
from gameai.santorini.position import SantoriniPosition
from gameai.santorini.solver.solver import SantoriniSolver
from gameai.search.table import Table
from gameai.thinking import Thinking


class BookMaker(object):
    """Walks down the solver's proof, until the champion could finish each line by itself."""

    def __init__(self, board, limits):
        # type: (Board, Limits) -> None
        """`limits` give the solver's table and threads."""
        self.board = board.copy()
        self.limits = limits
        self.solver = SantoriniSolver(BOOK_RULES, board.neighbourhood, False)
        self.finisher = ProofSearch(
            self.solver.weights, self.solver.cost_weights, board.neighbourhood, Claims()
        )
        self.finisher_table = Table(1)
        self.plies_by_key = {}  # type: dict[int, int]
        self.entries = []  # type: list[int]
        self.plies = 0

    def make(self):
        # type: () -> None
        """Fill in `entries`, and the most `plies` that the win can take."""
        board = self.board
        if board.is_placing() or board.is_lost() or board.winning_steps(board.mover):
            raise BadInput("a book starts from a game that has all its workers, and is not about to end")
        self.plies = self.cover_win()

    def cover_win(self):
        # type: () -> int
        """Add the entries that the side to move needs in order to win. Returns the most plies that takes."""
        plies = self.plies_by_book()
        if plies == 0:
            plies = self.plies_by_finishing()
        if plies > 0:
            return plies
        position = SantoriniPosition(self.board)
        found = self.solver.think(position, Thinking(self.limits))
        if found.value < PROVED_WIN:
            raise BadInput("the side to move is not proved to win %s" % position.text())
        self.board.play(found.move())
        plies = self.cover_loss()
        self.board.undo(found.move())
        return plies + 1

    def cover_loss(self):
        # type: () -> int
        """Add a position in which the side to move loses, after covering the win against each of its moves.

        Returns the most plies that the game can last from here.
        """
        longest = 1  # After an unsafe move, the winner needs one step.
        for move in safe_moves(self.board):
            self.board.play(move)
            longest = max(longest, self.cover_win())
            self.board.undo(move)
        self.plies_by_key[self.board.key()] = longest + 1
        self.entries.append(book_entry(self.board, longest + 1))
        return longest + 1

    def plies_by_book(self):
        # type: () -> int
        """The length of a win by a move to a position that is already in the book, or 0."""
        for move in safe_moves(self.board):
            self.board.play(move)
            plies = self.plies_by_key.get(self.board.key(), 0)
            self.board.undo(move)
            if plies > 0:
                return plies + 1
        return 0

    def plies_by_finishing(self):
        # type: () -> int
        """The length of the win that `ProofSearch.finish` finds with an empty table, or else 0."""
        self.finisher_table.clear()
        self.finisher_table.start_search()
        value = self.finisher.finish(self.board, self.finisher_table, Thinking(Limits()), FINISHING_NODES)
        return WIN - value if value >= PROVED_WIN else 0
