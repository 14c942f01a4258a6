"""Builds the trace of a user's own search from its calls of `thinking.descend` and `thinking.ascend`."""

from gameai.analysis import INFINITY, Analysis
from gameai.errors import BadInput
from gameai.natives.arrays import Int32Array
from gameai.position import Position
from gameai.search.trace import Trace
from gameai.thinking import Tracer


class OpenNode(object):
    """A node that the search has entered and not yet left. Its numbers are from its side to move."""

    def __init__(self, position):
        # type: (Position) -> None
        """No move has been tried here yet."""
        self.position = position.copy()
        self.untried = position.legal_moves()
        self.best = -INFINITY
        # None if the search passes no alpha, as plain minimax does not.
        self.alpha = None  # type: int | None
        self.sign = 1  # -1 if the search gives this node's numbers from the other side's view.


class TreeRecorder(Tracer):
    """Records a search's tree. `growing` is the tree being searched, and `finished` the last complete one.

    A search that deepens walks a new tree for each depth, and its `thinking.report` marks the end of each.
    """

    def __init__(self, position):
        # type: (Position) -> None
        """Start at the root."""
        self.growing = Trace(position)
        self.finished = self.growing
        self.path = [OpenNode(position)]

    def descend(self, position, move, alpha, beta, for_root):
        # type: (Position, int, int | None, int | None, bool) -> None
        """Open the node that `move` leads to."""
        parent = self.path[-1]
        if move in parent.untried:
            parent.untried.remove(move)
        low = -INFINITY if alpha is None else alpha
        high = INFINITY if beta is None else beta
        parent.sign = -1 if for_root and not self.growing.path[-1].maximising else 1
        if parent.sign < 0:
            low, high = -high, -low
        parent.alpha = None if alpha is None else low
        self.growing.descend(position, move, low, high)
        self.path.append(OpenNode(position))

    def ascend(self, value):
        # type: (int) -> None
        """Close the current node. If its value left its window, its untried moves count as cut off."""
        if len(self.path) == 1:
            raise BadInput("thinking.ascend was called more often than thinking.descend")
        child = self.path.pop()
        traced = self.growing.path[-1]
        if traced.bound() == (">=" if traced.maximising else "<="):
            skipped = Int32Array(len(child.untried))
            for index, move in enumerate(child.untried):
                skipped[index] = move
            self.growing.cut_off(child.position, skipped, 0, len(skipped))
        parent = self.path[-1]
        value *= parent.sign
        parent.best = max(parent.best, value)
        self.growing.pass_up(
            value, parent.best, -INFINITY if parent.alpha is None else max(parent.alpha, value)
        )

    def progress(self, analysis):
        # type: (Analysis) -> None
        """On a report, keep the tree and start a new one, if all the root's moves have been tried."""
        root = self.path[0]
        if len(self.path) == 1 and not root.untried:
            self.finished = self.growing
            self.growing = Trace(root.position)
            self.path = [OpenNode(root.position)]
