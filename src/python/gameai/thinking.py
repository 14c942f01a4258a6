"""`Thinking` links an agent to its host during one move: the limits, the clock and the best line so far.

A search calls `visit` at each node, and returns as soon as that says to stop. It calls `report` whenever it
has a new best line, as after each depth. Most agents need nothing else from here.
"""

from gameai.analysis import Analysis
from gameai.limits import Limits
from gameai.natives.clock import now_micros
from gameai.natives.scores import Score, whole
from gameai.natives.threads import Flag
from gameai.position import Position

# `visit` reads the clock once in this many nodes. That is often enough to stop within a millisecond, even on
# a cold JVM or on Jython, and seldom enough to cost nothing.
NODES_BETWEEN_CHECKS = 16


class Listener(object):
    """Receives each result that a search reports, on the search's own thread."""

    def progress(self, analysis):
        # type: (Analysis) -> None
        """Take note of a new best line; by default, do nothing."""


class Tracer(Listener):
    """A listener that also receives each step down and up the tree of a user's own search."""

    def descend(self, position, move, alpha, beta, for_root):
        # type: (Position, int, int | None, int | None, bool) -> None
        """Take note of a call of `Thinking.descend`."""
        raise NotImplementedError

    def ascend(self, value):
        # type: (int) -> None
        """Take note of a call of `Thinking.ascend`."""
        raise NotImplementedError


class Thinking(object):
    """The state of one move's search. The host makes a new one for each move, which starts its clock."""

    def __init__(self, limits):
        # type: (Limits) -> None
        """Start the clock."""
        self.started_micros = now_micros()
        self.limits = limits
        self.allowed_micros = 1000 * limits.move_millis()
        self.listener = Listener()
        self.tracer = None  # type: Tracer | None
        self.skipped_moves = []  # type: list[int]
        self.stop_request = Flag()
        self.stopped = False
        self.nodes = 0
        self.next_check = 0
        self.best = Analysis([], 0, 0, False)

    def candidates(self, position):
        # type: (Position) -> list[int]
        """The legal moves, without `skipped_moves`. A caller skips the best move to find the next best."""
        moves = position.legal_moves()
        if not self.skipped_moves:
            return moves
        return [move for move in moves if move not in self.skipped_moves]

    def visit(self):
        # type: () -> bool
        """Count one node, and say whether the search must stop."""
        self.nodes += 1
        return self.nodes >= self.next_check and self.must_stop()

    def must_stop(self):
        # type: () -> bool
        """Look at the clock, the node limit and the stop request. Once true, this stays true."""
        out_of_time = 0 < self.allowed_micros <= self.elapsed_micros()
        if self.stopped or out_of_time or 0 < self.limits.nodes <= self.nodes or self.stop_request.is_set():
            self.stopped = True
            self.next_check = 0
            return True
        self.next_check = self.nodes + NODES_BETWEEN_CHECKS
        if self.limits.nodes > 0:
            self.next_check = min(self.next_check, self.limits.nodes)
        return False

    def stop(self):
        # type: () -> None
        """Ask the search to end with its best move so far. Any thread may call this."""
        self.stop_request.set()

    def elapsed_micros(self):
        # type: () -> int
        """The time spent so far."""
        return now_micros() - self.started_micros

    def percent_used(self):
        # type: () -> int
        """The percentage of the time or of the nodes that is spent, whichever is higher; 0 with no limits."""
        of_time = 100 * self.elapsed_micros() // self.allowed_micros if self.allowed_micros > 0 else 0
        of_nodes = 100 * self.nodes // self.limits.nodes if self.limits.nodes > 0 else 0
        return max(of_time, of_nodes)

    def report(self, line, value, depth, exact):
        # type: (list[int], Score, int, bool) -> None
        """Record a new best line, and tell the listener.

        `value` is from the view of the side to move, and is rounded to an int. `depth` is how many plies were
        searched, and `exact` says that the value is proved.
        """
        self.best = Analysis(list(line), whole(value), depth, exact)
        self.listener.progress(self.stamped_best())

    def report_proof(self, line, value, depth, at_most):
        # type: (list[int], int, int, bool) -> None
        """Report a proved win or loss. `at_most` says that best play may take fewer plies than the value."""
        self.best = Analysis(list(line), value, depth, True)
        self.best.at_most = at_most
        self.listener.progress(self.stamped_best())

    def helpers(self):
        # type: () -> list[Thinking]
        """A `Thinking` for each thread but the first. They keep only the depth limit, so need `stop`."""
        depth_only = Limits()
        depth_only.depth = self.limits.depth
        return [Thinking(depth_only) for _ in range(1, self.limits.threads)]

    def part(self, nodes, percent):
        # type: (int, int) -> Thinking
        """A new `Thinking` for one stage of this search, with a part of its limits.

        The stage ends after `nodes`, unless that is 0, or when it has used `percent` of the time or nodes
        that are left. Its reports reach no listener, and the caller must add its nodes to this one's.
        """
        stage = Thinking(self.limits.copy())
        stage.stop_request = self.stop_request
        stage.skipped_moves = self.skipped_moves
        stage.limits.nodes = nodes
        if self.limits.nodes > 0:
            share = max(1, (self.limits.nodes - self.nodes) * percent // 100)
            stage.limits.nodes = min(nodes, share) if nodes > 0 else share
        if self.allowed_micros > 0:
            stage.allowed_micros = max(1, (self.allowed_micros - self.elapsed_micros()) * percent // 100)
        return stage

    def descend(self, position, move, alpha=None, beta=None, for_root=False):
        # type: (Position, int, Score | None, Score | None, bool) -> None
        """For `--trace`: the search has played `move`, giving `position`, and is about to look below it.

        The window, and the value that `ascend` is then given, are from the view of whoever played the move.
        If they are always from the view of the root's player, as in a textbook, set `for_root`.
        """
        if self.tracer is not None:
            low = None if alpha is None else whole(alpha)
            high = None if beta is None else whole(beta)
            self.tracer.descend(position, move, low, high, for_root)

    def ascend(self, value):
        # type: (Score) -> None
        """For `--trace`: the search has found what the move of the last open `descend` is worth."""
        if self.tracer is not None:
            self.tracer.ascend(whole(value))

    def conclude(self, move):
        # type: (int) -> Analysis
        """The final result for the move that the agent chose. It has no value unless it was reported best."""
        if move != self.best.move():
            self.best = Analysis([move], 0, 0, False)
        return self.stamped_best()

    def stamped_best(self):
        # type: () -> Analysis
        """The best line, with the nodes and time spent until now."""
        self.best.nodes = self.nodes
        self.best.micros = self.elapsed_micros()
        return self.best
