"""`Analysis`, the result of a search, and the scale on which values are measured.

A value is from the view of the side to move, and higher is better. A *ply* is one move by one player.
"""

from gameai.position import NO_MOVE, NOBODY, WIN, Position

# A win `n` plies away is worth WIN - n, so that a quicker win and a slower loss are preferred.
PROVED_WIN = WIN - 1000  # Any value from here up is such a win, and no estimate is so high.
INFINITY = WIN + 1  # Beyond every value, for the first alpha and beta.
# In a game without points, a champion's chance of winning is 1 / (1 + exp(-value / VALUE_PER_LOGIT)).
VALUE_PER_LOGIT = 400


def final_value(position, ply):
    # type: (Position, int) -> int
    """The value, to its side to move, of a finished game `ply` plies below the root."""
    value = position.outcome()
    if value == WIN:
        return WIN - ply
    if value == -WIN:
        return ply - WIN
    return value


def is_decided(value):
    # type: (int) -> bool
    """Whether a value stands for a proved win or loss, and not for an estimate or a lead in points."""
    return abs(value) >= PROVED_WIN


class Analysis(object):
    """A best line and its value to the side to move."""

    def __init__(self, line, value, depth, exact):
        # type: (list[int], int, int, bool) -> None
        """`exact` says that the value is proved. `Thinking` fills in the nodes and the time."""
        self.line = line
        self.value = value
        self.depth = depth
        self.exact = exact
        self.at_most = False  # Whether `win_in` is only a bound: best play may end the game sooner.
        self.nodes = 0
        self.micros = 0

    def move(self):
        # type: () -> int
        """The best move, or NO_MOVE if the game is over."""
        return self.line[0] if self.line else NO_MOVE

    def has_value(self):
        # type: () -> bool
        """Whether the agent valued the position. It need not if it plays at random, or its move is forced."""
        return self.depth > 0 or self.exact

    def winner(self, mover):
        # type: (int) -> int
        """Who is proved to win, given the side to move; NOBODY for a draw, or if nothing is proved."""
        if not self.exact or self.value == 0:
            return NOBODY
        return mover if self.value > 0 else 1 - mover

    def has_win_in(self):
        # type: () -> bool
        """Whether the value is a proved win or loss in some number of plies, which `win_in` then gives."""
        return self.exact and is_decided(self.value)

    def win_in(self):
        # type: () -> int
        """The plies to a proved win, negative for a loss."""
        return WIN - self.value if self.value > 0 else -WIN - self.value
