"""Two sets of squares in one int, so that one operation serves both of a side's workers.

A *pair* has the first worker's set in its low 32 bits, and the second worker's in its high 32 bits. `a & b`
then intersects both sets at once. A pair can also hold two small numbers, and `3 * a + b` works on both of
those. The technique is known as SIMD within a register.
"""

from gameai.natives.bits import wrapping_add
from gameai.santorini.squares import ALL_SQUARES, FILE_A, FILE_E, SIDE, SQUARES

HALF = 32  # The bits for each worker.
BOTH = 1 | 1 << HALF  # The number 1 in both halves.
ALL_IN_BOTH = ALL_SQUARES * BOTH
BUT_FILE_A = (ALL_SQUARES & ~FILE_A) * BOTH
BUT_FILE_E = (ALL_SQUARES & ~FILE_E) * BOTH
BEYOND_THE_BOARD = BOTH << SQUARES  # In both halves, the first bit that is no square.
NUMBER_MASK = (1 << 16) - 1  # No number in a pair is larger.


def for_both(squares):
    # type: (int) -> int
    """A pair that has the same set twice."""
    return (squares & ALL_SQUARES) * BOTH


def one_each(workers):
    # type: (int) -> int
    """A pair that has one of these two squares in each half."""
    workers &= ALL_SQUARES
    second = workers & (workers - 1)
    return (workers ^ second) | (second & ALL_SQUARES) << HALF


def swapped(pair):
    # type: (int) -> int
    """Each worker gets what the other had."""
    return pair >> HALF | (pair & ALL_SQUARES) << HALF


def first_of(pair):
    # type: (int) -> int
    """The first worker's number."""
    return pair & NUMBER_MASK


def second_of(pair):
    # type: (int) -> int
    """The second worker's number."""
    return pair >> HALF & NUMBER_MASK


def beside_each(pair, diagonals):
    # type: (int, int) -> int
    """`Neighbourhood.beside` for both sets. `diagonals` is ALL_IN_BOTH if those touch, and otherwise 0."""
    sideways = (pair & BUT_FILE_E) << 1 | (pair & BUT_FILE_A) >> 1
    row = (pair | sideways & diagonals) & ALL_IN_BOTH
    return (sideways | row << SIDE | row >> SIDE) & ALL_IN_BOTH


def up_to_one(pair):
    # type: (int) -> int
    """For each set, 1 if it has a square, and otherwise 0.

    Adding 25 ones to any set but the empty one carries into bit 25.
    """
    return wrapping_add(pair, ALL_IN_BOTH) >> SQUARES & BOTH


def without_lowest(pair):
    # type: (int) -> int
    """Each set without its lowest square. The extra bit keeps an empty set from borrowing from the other."""
    return pair & wrapping_add(pair | BEYOND_THE_BOARD, -BOTH)


def up_to_two(pair):
    # type: (int) -> int
    """The size of each set, or 2 if it is larger."""
    return up_to_one(pair) + up_to_one(without_lowest(pair))


def up_to_three(pair):
    # type: (int) -> int
    """The size of each set, or 3 if it is larger."""
    return up_to_one(pair) + up_to_two(without_lowest(pair))
