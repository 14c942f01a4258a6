"""Results that the champion knows without alpha-beta: from the opening book, or from a short proof search.

The book holds the first moves of a proof, and the proof search can quickly find the rest. Together they win
every game from the first seat, under the orthogonal rules, when the players place their own workers.
"""

from gameai.analysis import PROVED_WIN, is_decided
from gameai.position import WIN
from gameai.santorini.board import Board
from gameai.santorini.champion.book import BOOK_RULES, NOT_IN_BOOK, Book
from gameai.santorini.champion.proof_costs import ease_for
from gameai.santorini.champion.proof_search import FINISHING_NODES, FINISHING_PATIENCE, ProofSearch
from gameai.santorini.champion.proof_table import Claims, proof_key
from gameai.santorini.champion.tactics import safe_moves
from gameai.santorini.champion.weights import Weights, cost_weights_name
from gameai.santorini.squares import Neighbourhood, mirrored_move
from gameai.search.table import NO_ENTRY, Table, value_of
from gameai.thinking import Thinking

# Where the book ends, FINISHING_NODES are enough if the table is empty. A table in use can change the search
# a little, so it is given this many times more.
SAFETY_FACTOR = 2
# If that finds no proof, but the mover seems to be winning, the proof search gets this share of the time or
# nodes that are left.
PROVING_PERCENT = 20
MOST_PROVING_NODES = 10000000
NODES_PER_MICRO = 7  # The speed of the proof search on the JVM.


class KnownResults(object):
    """Reports such results to a `Thinking`. Under rules that have no book, it never finds any."""

    def __init__(self, rules, weights, neighbourhood):
        # type: (str, Weights, Neighbourhood) -> None
        """Read the book, and the network that guides proofs."""
        self.book = Book(rules == BOOK_RULES)
        self.finisher = None  # type: ProofSearch | None
        if rules == BOOK_RULES:
            self.finisher = ProofSearch(weights, Weights(cost_weights_name(rules)), neighbourhood, Claims())
        # The networks judge mirror images a little differently, so a short proof is only sure to be found
        # with the board turned as it was when the book was made. This symmetry, from the last book move,
        # turns it that way.
        self.symmetry = 0

    def forget(self):
        # type: () -> None
        """Start a new game."""
        self.symmetry = 0

    def report_book_win(self, board, moves, thinking):
        # type: (Board, list[int], Thinking) -> bool
        """Report the one of these moves that the book wins with, and say whether there is one."""
        win = self.book.quickest_win(board, moves)
        if win is not None:
            self.symmetry = win.symmetry
            thinking.report_proof(
                [win.move], WIN - win.plies, min(win.plies, thinking.limits.deepest()), True
            )
        return win is not None

    def report_quick_proof(self, board, table, thinking):
        # type: (Board, Table, Thinking) -> bool
        """Report a win if the proof search finds one quickly, and say whether it did.

        It is not tried under a depth limit or with skipped moves, since the proof search can honour neither.
        """
        finisher = self.finisher
        if finisher is None or thinking.skipped_moves or thinking.limits.depth > 0:
            return False
        image = board.mirror_image(self.symmetry)
        value = finisher.finish(image, table, thinking, SAFETY_FACTOR * FINISHING_NODES)
        if not is_decided(value) and finisher.mover_wins:
            stage = thinking.part(MOST_PROVING_NODES, PROVING_PERCENT)
            nodes = min(stage.limits.nodes, stage.allowed_micros * NODES_PER_MICRO or MOST_PROVING_NODES)
            value = finisher.prove(image, table, stage, ease_for(FINISHING_PATIENCE * nodes))
            thinking.nodes += stage.nodes
        if value >= PROVED_WIN:
            line = [
                move for move in safe_moves(board) if mirrored_move(move, self.symmetry) == finisher.best_move
            ]
            thinking.report_proof(line, value, WIN - value, True)
        return value >= PROVED_WIN

    def report_known_loss(self, board, move, table, thinking):
        # type: (Board, int, Table, Thinking) -> None
        """If the book or a proof has the position as lost, report that, with the search's `move`."""
        if thinking.best.exact:
            return
        entry = table.find(proof_key(board.mirror_image(self.symmetry)))
        is_proved = entry != NO_ENTRY and value_of(entry, 0) <= -PROVED_WIN
        plies = WIN + value_of(entry, 0) if is_proved else self.book.plies_to_lose(board)
        if plies != NOT_IN_BOOK:
            line = thinking.best.line if thinking.best.move() == move else [move]
            thinking.report_proof(line, plies - WIN, min(plies, thinking.limits.deepest()), True)
