"""A record of the tree that minimax or alpha-beta really searched, for a student to read.

The searches are in negamax form, so each of their values is from the view of the side to move. The record
converts them to the textbook's form: every value is from the view of the root's player, MAX, who raises
alpha, while MIN lowers beta. A node's *window* is its alpha and beta.
"""

from gameai.analysis import INFINITY
from gameai.errors import BadInput
from gameai.natives.arrays import Int32Array
from gameai.natives.scores import Score, whole
from gameai.position import Position

MAX_TRACE_NODES = 50000
MAX_TRACE_CHARACTERS = 20000000  # Each node keeps its position, which is long on a large board.
MAX_SKIPPED_MOVES = 1000000  # A cut-off lists the moves that it skips, and there may be a thousand.


class TraceNode(object):
    """One node. An alpha of -INFINITY or a beta of INFINITY means that there is no bound yet."""

    def __init__(self, move, position, maximising, alpha, beta):
        # type: (str, str, bool, int, int) -> None
        """Keep the move that led here ("" at the root), and the window that the node was given."""
        self.move = move
        self.position = position
        self.claims = ""  # Who has won which part of the board: see `Position.claims`.
        self.maximising = maximising
        self.alpha = alpha
        self.beta = beta
        self.value = 0  # The value that the search returned for this node.
        self.children = []  # type: list[TraceNode]
        # The parent's best value and window just after this node's value reached it.
        self.parent_best = 0
        self.parent_alpha = alpha
        self.parent_beta = beta
        # If the node was cut off: the comparison that did it, and the moves that were never tried.
        self.comparison = ""
        self.pruned = []  # type: list[str]

    def bound(self):
        # type: () -> str
        """How the true value relates to `value`: "=", or ">=" or "<=" where pruning left only a bound."""
        if self.children and self.value >= self.beta:
            return ">="
        if self.children and self.value <= self.alpha:
            return "<="
        return "="


class Trace(object):
    """Builds the tree as a search walks it."""

    def __init__(self, position):
        # type: (Position) -> None
        """Start with the root alone."""
        self.max_player = position.side_to_move()
        self.root = TraceNode("", position.text(), True, -INFINITY, INFINITY)
        self.root.claims = position.claims()
        self.path = [self.root]
        self.nodes = 1
        self.cut_offs = 0
        self.skipped_moves = 0
        self.most_nodes = min(MAX_TRACE_NODES, MAX_TRACE_CHARACTERS // len(self.root.position))

    def descend(self, position, move, alpha, beta):
        # type: (Position, int, Score, Score) -> None
        """Add a child to the current node, and make it the current one.

        The search has played `move`, giving `position`. Alpha and beta are from the view of the player who
        made the move.
        """
        if self.nodes >= self.most_nodes:
            raise BadInput("the trace has over %d nodes: use a smaller depth" % self.most_nodes)
        parent = self.path[-1]
        if not parent.maximising:
            alpha, beta = -beta, -alpha
        maximising = position.side_to_move() == self.max_player
        child = TraceNode(position.move_text(move), position.text(), maximising, whole(alpha), whole(beta))
        child.claims = position.claims()
        parent.children.append(child)
        self.path.append(child)
        self.nodes += 1

    def pass_up(self, value, best, alpha):
        # type: (Score, Score, Score) -> None
        """Record the current node's value, and go back to its parent.

        `best` and `alpha` are the parent's, with this value taken into account. All three numbers are from
        the view of the parent's side to move.
        """
        child = self.path.pop()
        parent = self.path[-1]
        sign = 1 if parent.maximising else -1
        child.value = sign * whole(value)
        child.parent_best = sign * whole(best)
        parent.value = child.parent_best
        if parent.maximising:
            child.parent_alpha = whole(alpha)
        else:
            child.parent_beta = -whole(alpha)

    def cut_off(self, position, moves, start, end):
        # type: (Position, Int32Array, int, int) -> None
        """Record a cut-off at the current node, which leaves `moves[start:end]` untried."""
        if start == end:
            return
        self.skipped_moves += end - start
        if self.skipped_moves > MAX_SKIPPED_MOVES:
            raise BadInput("the trace skips over %d moves: use a smaller depth" % MAX_SKIPPED_MOVES)
        node = self.path[-1]
        if node.maximising:
            node.comparison = "%d >= beta %d" % (node.value, node.beta)
        else:
            node.comparison = "%d <= alpha %d" % (node.value, node.alpha)
        node.pruned = [position.move_text(moves[index]) for index in range(start, end)]
        self.cut_offs += 1
