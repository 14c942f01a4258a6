"""Iterative deepening with aspiration windows, for one of the champion's threads.

An aspiration window is a narrow alpha and beta around the value of the previous depth. It gives more cut-offs
than a full window. If the value falls outside it, the window is widened and the depth searched again.
"""

from gameai.analysis import INFINITY, is_decided
from gameai.natives.threads import Task
from gameai.santorini.champion.search import Search
from gameai.thinking import Thinking

NO_NODE_LIMIT = 1 << 62
FIRST_WINDOW_DEPTH = 4  # Shallower searches use the full window.
# Under a game clock, time that is saved can be used later. So no new depth is started once this share of the
# move's time is gone.
LAST_START_PERCENT = 60
# In a bad position, the search ends early to leave time for a trap (see trapper.py). At LOSING_VALUE or less
# it starts no new depth after LOSING_PERCENT of the move's time or nodes; at LOST_VALUE, after LOST_PERCENT.
LOSING_VALUE = -400
LOSING_PERCENT = 70
LOST_VALUE = -1200
LOST_PERCENT = 15


class Deepener(Task):
    """Searches deeper and deeper, and reports each result to its search's `thinking`."""

    def __init__(self, search, first_move, first_depth):
        # type: (Search, int, int) -> None
        """`first_move` is any safe candidate."""
        self.search = search
        self.best_move = first_move
        self.next_depth = first_depth
        self.value = 0
        self.is_done = False
        self.helpers = []  # type: list[Thinking]  # These are stopped when this thread is done.
        self.stops_when_losing = False

    def run(self):
        # type: () -> None
        """Deepen, and then stop the helper threads, even after an error."""
        try:
            self.deepen(NO_NODE_LIMIT)
        finally:
            for helper in self.helpers:
                helper.stop()

    def deepen(self, most_nodes):
        # type: (int) -> None
        """Go on until a limit is reached or the result is proved; or pause once `most_nodes` are passed."""
        thinking = self.search.thinking
        while (
            not self.is_done and self.next_depth <= thinking.limits.deepest() and thinking.nodes < most_nodes
        ):
            self.value = self.search_depth(self.next_depth, self.value)
            self.next_depth += 1
            self.is_done = (
                thinking.stopped
                or is_decided(self.value)
                or self.should_save_time()
                or self.should_try_trap(self.value)
            )

    def should_try_trap(self, value):
        # type: (int) -> bool
        """Whether the game looks so bad that the rest of the move's time is better spent on a trap."""
        share = LOST_PERCENT if value <= LOST_VALUE else LOSING_PERCENT
        return (
            self.stops_when_losing and value <= LOSING_VALUE and self.search.thinking.percent_used() >= share
        )

    def should_save_time(self):
        # type: () -> bool
        """Whether to stop and save time on the game clock, as another depth would probably not finish."""
        thinking = self.search.thinking
        return thinking.limits.clock_millis > 0 and thinking.percent_used() >= LAST_START_PERCENT

    def search_depth(self, depth, expected):
        # type: (int, int) -> int
        """The root's value at one depth, searched in an aspiration window around `expected`.

        If a limit cuts the search short, a move that has already proved better is still reported.
        """
        search = self.search
        thinking = search.thinking
        width = search.tuning.window if depth >= FIRST_WINDOW_DEPTH else 2 * INFINITY
        alpha = max(expected - width, -INFINITY)
        beta = min(expected + width, INFINITY)
        while True:
            search.lines.clear(0)
            value = search.search_moves(depth, 0, alpha, beta, self.best_move)
            line = search.lines.from_root()
            if line:
                self.best_move = line[0]
            if thinking.stopped:
                if line and line[0] != thinking.best.move() and not thinking.best.exact:
                    thinking.report(line, thinking.best.value, thinking.best.depth, False)
                return value
            if alpha < value < beta:
                self.report(line, value, depth, is_decided(value))
                return value
            width *= 2
            if value <= alpha:  # Fail low: the true value is below the window.
                alpha = -INFINITY if is_decided(value) else max(value - width, -INFINITY)
            else:  # Fail high: the move is better than expected, so it is worth reporting already.
                self.report(line, value, depth, value > 0 and is_decided(value))
                beta = INFINITY if is_decided(value) else min(value + width, INFINITY)

    def report(self, line, value, depth, is_proved):
        # type: (list[int], int, int, bool) -> None
        """Report a result. A proof's length is only a bound, as pruning may have hidden a quicker end."""
        if is_proved:
            self.search.thinking.report_proof(line, value, depth, True)
        else:
            self.search.thinking.report(line, value, depth, False)
