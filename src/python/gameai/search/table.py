"""A transposition table: a hash table of search results, so that a position need not be searched twice.

A search often meets a position again, by another order of moves or at the next depth of iterative deepening.
The stored value may then answer it outright. If not, the stored move is a good one to try first.

An entry is packed into one int:

    bits  0-1   bound: whether the value is exact, or only an upper or a lower bound
    bits  2-9   depth to which the position was searched
    bits 10-29  best move, plus 1 so that NO_MOVE is 0
    bits 30-50  value, plus WIN so that it is not negative
    bits 51-58  age: the number of the search that stored it

A position's key chooses a bucket of two entries. The first is kept for its depth, and the second takes
whatever the first refuses. Threads share the table by lockless hashing (Hyatt and Mann, 2002): an entry is
stored after the word `key ^ entry`, so a pair of words that is only half written matches no key.
"""

from gameai.analysis import PROVED_WIN
from gameai.natives.arrays import Int64Array
from gameai.natives.bits import highest_bit
from gameai.position import WIN

NO_ENTRY = 0
UPPER_BOUND = 1  # The true value is at most the entry's.
LOWER_BOUND = 2  # The true value is at least the entry's.
EXACT = UPPER_BOUND | LOWER_BOUND

# The fields of an entry: each is read as `entry >> SHIFT & MASK`.
BOUND_MASK = 3
DEPTH_SHIFT = 2
DEPTH_MASK = (1 << 8) - 1
MOVE_SHIFT = 10
MOVE_MASK = (1 << 20) - 1
VALUE_SHIFT = 30
VALUE_MASK = (1 << 21) - 1
AGE_SHIFT = 51
AGE_MASK = (1 << 8) - 1

WORDS_PER_BUCKET = 4  # A word is 64 bits. A bucket is: key ^ entry, entry, key ^ entry, entry.
WORDS_PER_MEGABYTE = 1 << 17
# No table has over 2**30 words, so this mask changes no index. It shows py2java that each fits a Java int.
INDEX_MASK = (1 << 30) - 1


def words_in(megabytes):
    # type: (int) -> int
    """The words in a table of this size, rounded down to a power of two; one bucket for size 0."""
    return max(WORDS_PER_BUCKET, 1 << highest_bit(max(1, megabytes * WORDS_PER_MEGABYTE)))


class Table(object):
    """A fixed amount of memory, in which new entries push out old ones."""

    def __init__(self, megabytes):
        # type: (int) -> None
        """Allocate the table, and use all of it."""
        self.megabytes = megabytes
        self.words = Int64Array(words_in(megabytes))
        self.bucket_mask = len(self.words) - WORDS_PER_BUCKET
        self.age = 0
        self.words_touched = 0  # How much of the table `clear` has to wipe.

    def use_only(self, megabytes):
        # type: (int) -> None
        """Use only the table's first `megabytes`. A short search is faster if they fit the CPU's cache."""
        self.bucket_mask = words_in(min(megabytes, self.megabytes)) - WORDS_PER_BUCKET

    def clear(self):
        # type: () -> None
        """Forget everything."""
        for index in range(self.words_touched):
            self.words[index] = 0
        self.age = 0
        self.words_touched = 0

    def start_search(self):
        # type: () -> None
        """Call this before each move's search. Older entries stay of use, but give way to new ones."""
        self.age = (self.age + 1) & AGE_MASK
        self.words_touched = max(self.words_touched, self.bucket_mask + WORDS_PER_BUCKET)

    def find(self, key):
        # type: (int) -> int
        """The entry for a well-mixed 64-bit key, or NO_ENTRY."""
        slot = key & self.bucket_mask & INDEX_MASK
        entry = self.words[slot + 1]
        if self.words[slot] ^ entry == key:
            return entry
        entry = self.words[slot + 3]
        return entry if self.words[slot + 2] ^ entry == key else NO_ENTRY

    def store(self, key, move, value, depth, bound, ply):
        # type: (int, int, int, int, int, int) -> None
        """Store the result of searching a node that is `ply` plies below the root.

        A search counts the distance to a win or loss from the root. It is stored as the distance from this
        node, so that it still holds when the position is met at another ply.
        """
        if value >= PROVED_WIN:
            value += ply
        elif value <= -PROVED_WIN:
            value -= ply
        slot = key & self.bucket_mask & INDEX_MASK
        kept = self.words[slot + 1]
        if self.words[slot] ^ kept != key and kept >> AGE_SHIFT == self.age and depth_of(kept) > depth:
            slot += 2  # The first entry is a deeper result of this search for another position: keep it.
        entry = (
            bound
            | (depth & DEPTH_MASK) << DEPTH_SHIFT
            | ((move + 1) & MOVE_MASK) << MOVE_SHIFT
            | ((value + WIN) & VALUE_MASK) << VALUE_SHIFT
        )
        entry |= (self.age & AGE_MASK) << AGE_SHIFT
        self.words[slot] = key ^ entry
        self.words[slot + 1] = entry


def bound_of(entry):
    # type: (int) -> int
    """UPPER_BOUND, LOWER_BOUND or EXACT; 0 for NO_ENTRY."""
    return entry & BOUND_MASK


def depth_of(entry):
    # type: (int) -> int
    """How deep the position was searched."""
    return entry >> DEPTH_SHIFT & DEPTH_MASK


def move_of(entry):
    # type: (int) -> int
    """The best move found, or NO_MOVE."""
    return (entry >> MOVE_SHIFT & MOVE_MASK) - 1


def value_of(entry, ply):
    # type: (int, int) -> int
    """The stored value, for a node `ply` plies below the root."""
    value = (entry >> VALUE_SHIFT & VALUE_MASK) - WIN
    if value >= PROVED_WIN:
        return value - ply
    return value + ply if value <= -PROVED_WIN else value


def settles(entry, value, alpha, beta):
    # type: (int, int, int, int) -> bool
    """Whether a search between alpha and beta can return the entry's `value` without trying any move.

    It can if the value is exact, a lower bound that reaches beta, or an upper bound that does not beat alpha.
    The caller must check that the entry is deep enough.
    """
    if value >= beta:
        return entry & LOWER_BOUND != 0
    return entry & UPPER_BOUND != 0 if value <= alpha else bound_of(entry) == EXACT


def bound_for(value, alpha, beta):
    # type: (int, int, int) -> int
    """The kind of bound that a search's result is, given the alpha and beta that the search began with."""
    if value >= beta:
        return LOWER_BOUND
    return UPPER_BOUND if value <= alpha else EXACT
