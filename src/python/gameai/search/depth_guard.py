"""Makes a depth limit hold for an agent that never reads it, and only stops when `visit` says so."""

from gameai.analysis import Analysis
from gameai.position import Position
from gameai.thinking import Listener, Thinking

NODES_PER_PLY = 10000  # What an agent may spend, for each ply of the limit, before it reports any depth.
GROWTH_PER_PLY = 100  # How many times the nodes so far it may spend on one more ply.


class DepthGuard(Listener):
    """Stops a search that reports the depth of its limit, or that goes on and on without getting deeper."""

    def __init__(self, position, thinking):
        # type: (Position, Thinking) -> None
        """Listen in on a search that has not begun. With no other limit, it gets one on its nodes."""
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
        # A first result may come in the middle of one search to a fixed depth, which must not be cut short.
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
