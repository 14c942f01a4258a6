"""The bookkeeping of minimax and alpha-beta, kept here so that those two read as they do in a textbook.

As a search walks down and up its tree, this counts the nodes, watches the clock, remembers the best line,
and records the tree for `--trace`.
"""

from gameai.analysis import INFINITY, final_value
from gameai.limits import MAX_DEPTH, Limits
from gameai.position import NO_MOVE, Heuristic, Position
from gameai.search.lines import BestLines
from gameai.search.move_picker import MovePicker
from gameai.search.trace import Trace
from gameai.thinking import Thinking


class PathNode(MovePicker):
    """A node on the path from the root: its moves, and what the search has found of them so far."""

    def __init__(self, capacity, heuristic):
        # type: (int, Heuristic) -> None
        """Make room for this many moves."""
        MovePicker.__init__(self, capacity, heuristic)
        self.best = -INFINITY
        self.alpha = -INFINITY
        self.beta = INFINITY
        self.prunes = False


class TreeWalk(object):
    """Follows one search at a time."""

    def __init__(self, most_moves, heuristic):
        # type: (int, Heuristic) -> None
        """Make room for positions that have up to `most_moves` moves."""
        self.most_moves = most_moves
        self.heuristic = heuristic
        self.path = [PathNode(most_moves, heuristic) for _ in range(MAX_DEPTH + 1)]
        self.ply = 0  # How many moves have been played since the root.
        self.lines = BestLines(MAX_DEPTH)
        self.thinking = Thinking(Limits())
        self.root_moves = []  # type: list[int]
        self.orders_moves = False
        self.is_game_over = False  # At the node that was visited last.
        self.has_guessed = False  # Whether the heuristic has valued any leaf. If not, the value is exact.
        self.trace = None  # type: Trace | None

    def restart(self):
        # type: () -> None
        """Begin a search from the root."""
        self.ply = 0
        self.has_guessed = False
        for node in self.path:
            node.killer = NO_MOVE

    def is_leaf(self, position, depth):
        # type: (Position, int) -> bool
        """Count a node, and say whether the search ends there: by the depth, the rules or the clock."""
        self.lines.clear(self.ply)
        self.is_game_over = position.is_over()
        return self.thinking.visit() or self.is_game_over or depth == 0

    def leaf_value(self, position):
        # type: (Position) -> int
        """The result of a finished game, or else the heuristic's guess."""
        if self.is_game_over:
            return final_value(position, self.ply)
        self.has_guessed = True
        return self.heuristic.evaluate(position)

    def moves(self, position):
        # type: (Position) -> MovePicker
        """The moves of a node that is not a leaf, for minimax."""
        node = self.open_node(position, -INFINITY, INFINITY)
        node.prunes = False
        return node

    def moves_within(self, position, alpha, beta):
        # type: (Position, int, int) -> MovePicker
        """The moves of a node that alpha-beta searches between alpha and beta, the most promising first."""
        node = self.open_node(position, alpha, beta)
        node.prunes = True
        if self.orders_moves and self.ply > 0:
            node.order()
        return node

    def open_node(self, position, alpha, beta):
        # type: (Position, int, int) -> PathNode
        """List the moves of the node that the search has reached."""
        node = self.path[self.ply]
        node.best = -INFINITY
        node.alpha = alpha
        node.beta = beta
        if self.ply == 0:
            node.take_given(self.root_moves)
        else:
            node.take_legal(position)
        return node

    def play(self, position, move):
        # type: (Position, int) -> None
        """Go down to a child."""
        position.play(move)
        if self.trace is not None:
            node = self.path[self.ply]
            self.trace.descend(position, move, node.alpha, node.beta)
        self.ply += 1

    def undo(self, position, move, value):
        # type: (Position, int, int) -> None
        """Come back up from a child whose move has this value."""
        position.undo(move)
        self.ply -= 1
        node = self.path[self.ply]
        if value > node.best:
            node.best = value
            if value > node.alpha:
                self.lines.improve(self.ply, move)
                node.alpha = value if node.prunes else -INFINITY
        if self.thinking.stopped:
            node.count = 0  # Out of time: no more moves are tried, and this search is thrown away.
        if self.trace is not None:
            self.trace.pass_up(value, node.best, node.alpha)

    def cut_off(self, position, move):
        # type: (Position, int) -> None
        """Note that a move has caused a cut-off. It becomes this ply's killer move."""
        node = self.path[self.ply]
        node.killer = move
        if self.trace is not None and node.has_next():
            self.trace.cut_off(position, node.moves, node.tried, node.count)
