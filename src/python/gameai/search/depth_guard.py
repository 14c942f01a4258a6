"""Enforces a depth limit on a user's agent that does not read `limits.depth`.

Such an agent deepens until `thinking.visit()` tells it to stop, so under a depth limit alone it would never
return. The guard watches the depths that the agent reports, and stops it once it reaches the limit.
"""

from gameai.analysis import Analysis
from gameai.position import Position
from gameai.thinking import Listener, Thinking

# An agent may never report a depth. So if there is no time or node limit, the guard sets a node limit.
NODES_PER_PLY = 10000  # The first node limit is this many for each ply of the depth limit.
GROWTH_PER_PLY = 100  # Each new depth that is reported raises it to this many times the nodes so far.


class DepthGuard(Listener):
    """Stops a search when it reports the limit's depth, or spends too many nodes without getting deeper."""

    def __init__(self, position, thinking):
        # type: (Position, Thinking) -> None
        """Become the listener of a search that has not begun. Its earlier listener still gets each report."""
        self.thinking = thinking
        self.listener = thinking.listener
        self.root_moves = len(position.legal_moves())
        self.depth_reached = 0
        self.limits_nodes = thinking.limits.nodes == 0 and thinking.allowed_micros == 0
        thinking.listener = self
        if self.limits_nodes:
            thinking.limits = thinking.limits.copy()
            thinking.limits.nodes = NODES_PER_PLY * thinking.limits.depth

    def progress(self, analysis):
        # type: (Analysis) -> None
        """Pass a result on. If it finishes a depth, end the search or allow it more nodes."""
        self.listener.progress(analysis)
        # An agent that searches once, to a fixed depth, may report after each root move, and must not be cut
        # short. So a first report counts as a finished depth only at depth 1, with a node for each root move.
        is_finished = self.depth_reached > 0 or (analysis.depth == 1 and analysis.nodes >= self.root_moves)
        if analysis.depth <= self.depth_reached or (analysis.depth == 1 and not is_finished):
            return
        self.depth_reached = analysis.depth
        limits = self.thinking.limits
        if is_finished and analysis.depth >= limits.depth:
            self.thinking.stopped = True
            self.thinking.must_stop()
        elif self.limits_nodes:
            limits.nodes = max(limits.nodes, GROWTH_PER_PLY * analysis.nodes)

    def ran_out(self):
        # type: () -> bool
        """Whether the search used up the nodes that this guard allowed it."""
        return self.limits_nodes and self.thinking.nodes >= self.thinking.limits.nodes
