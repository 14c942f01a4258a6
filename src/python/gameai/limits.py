"""The limits on one move's search: its depth, nodes, time, threads and memory."""

LIMIT_NAMES = ["depth", "time", "nodes", "threads", "table"]  # As options and agents' specs name them.
MAX_DEPTH = 120
MAX_THREADS = 64
MAX_TABLE_MEGABYTES = 8192
DEFAULT_TABLE_MEGABYTES = 32

# Under a game clock, a move gets the time left divided by MOVES_TO_PLAN_FOR, plus the increment, but never
# more than the time left divided by LARGEST_CLOCK_SHARE.
MOVES_TO_PLAN_FOR = 14
LARGEST_CLOCK_SHARE = 3
CLOCK_RESERVE_MILLIS = 20  # Kept back for the delay between an engine and its referee.


class Limits(object):
    """A search ends at the first limit that it reaches. Zero means no limit.

    With no limit at all, it ends when it is stopped or proves the value.
    """

    def __init__(self):
        # type: () -> None
        """No limits, one thread, and the default table."""
        self.depth = 0  # In plies.
        self.nodes = 0
        self.millis = 0  # A fixed time for each move.
        self.clock_millis = 0  # The mover's time left for the whole game.
        self.increment_millis = 0  # The time that is added to the clock for each move.
        self.threads = 1
        self.table_megabytes = DEFAULT_TABLE_MEGABYTES  # The most that a transposition table may take.
        self.for_analysis = False  # Whether the best move is wanted, and never a trap for an opponent.

    def copy(self):
        # type: () -> Limits
        """Equal limits that can be changed apart from these."""
        other = Limits()
        other.depth = self.depth
        other.nodes = self.nodes
        other.millis = self.millis
        other.clock_millis = self.clock_millis
        other.increment_millis = self.increment_millis
        other.threads = self.threads
        other.table_megabytes = self.table_megabytes
        other.for_analysis = self.for_analysis
        return other

    def deepest(self):
        # type: () -> int
        """The last depth that a deepening search may try."""
        return min(self.depth, MAX_DEPTH) if self.depth > 0 else MAX_DEPTH

    def move_millis(self):
        # type: () -> int
        """The time for this move, from the fixed time and the game clock together; 0 if neither is set."""
        if self.clock_millis <= 0:
            return self.millis
        usable = self.clock_millis - CLOCK_RESERVE_MILLIS
        planned = usable // MOVES_TO_PLAN_FOR + self.increment_millis
        share = max(1, min(planned, usable // LARGEST_CLOCK_SHARE))
        return min(share, self.millis) if self.millis > 0 else share
