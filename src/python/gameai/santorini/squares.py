"""The 25 squares, sets of them, and moves packed into ints.

Squares are numbered row by row from the top left, so a5 is 0 and e1 is 24. A set of squares is a bitboard: an
int whose bit `n` says whether square `n` belongs. `a & b` is then the intersection of two sets, and `squares
&= squares - 1` drops the lowest square, which is how the loops here visit each one.

A move is three square numbers, of five bits each:

    bits  0-4   origin: the square that the worker leaves
    bits  5-9   target: the square that it steps to
    bits 10-14  build: the square that it builds on

A winning step has NO_BUILD as its build. A placement has PLACEMENT, and its origin and target are the squares
of the two workers.

Fast code throughout this package writes `square & 31`. That changes no square's number, but shows py2java
that the number is small, so that the Java needs no overflow check (see docs/subset.md).
"""

from gameai.natives.arrays import Int32Array
from gameai.natives.bits import lowest_bit

SIDE = 5
SQUARES = 25
ALL_SQUARES = (1 << SQUARES) - 1
FILE_A = 1 | 1 << 5 | 1 << 10 | 1 << 15 | 1 << 20  # The left column.
FILE_E = FILE_A << 4  # The right column.
CENTRE = 1 << 12
INNER_SQUARES = 0b111 << 6 | 0b111 << 11 | 0b111 << 16  # The middle three by three.
FILE_NAMES = "abcde"
SQUARE_NAMES = [FILE_NAMES[each % SIDE] + str(SIDE - each // SIDE) for each in range(SQUARES)]

NO_BUILD = 25
PLACEMENT = 26
SYMMETRIES = 8


def pack_move(origin, target, build):
    # type: (int, int, int) -> int
    """The three parts of a move in one int."""
    return (origin & 31) | (target & 31) << 5 | (build & 31) << 10


def origin_of(move):
    # type: (int) -> int
    """The square that the worker leaves."""
    return move & 31


def target_of(move):
    # type: (int) -> int
    """The square that the worker steps to."""
    return move >> 5 & 31


def build_of(move):
    # type: (int) -> int
    """The square built on, or NO_BUILD or PLACEMENT."""
    return move >> 10 & 31


def only(square):
    # type: (int) -> int
    """The set that holds only this square."""
    return 1 << (square & 31)


def listed(squares):
    # type: (int) -> list[int]
    """The members of a set, lowest first."""
    members = []  # type: list[int]
    while squares:
        members.append(lowest_bit(squares))
        squares &= squares - 1
    return members


def square_name(square):
    # type: (int) -> str
    """A square as people write it, such as "b3"."""
    return SQUARE_NAMES[square]


def mirrored(square, symmetry):
    # type: (int, int) -> int
    """The square that one of the board's eight rotations and reflections takes a square to.

    Bit 0 of `symmetry` swaps left and right, bit 1 swaps top and bottom, and bit 2 swaps rows and columns. So
    symmetry 0 changes nothing.
    """
    row = square // SIDE
    column = square % SIDE
    if symmetry & 1:
        column = SIDE - 1 - column
    if symmetry & 2:
        row = SIDE - 1 - row
    return column * SIDE + row if symmetry & 4 else row * SIDE + column


def mirrored_set(squares, symmetry):
    # type: (int, int) -> int
    """Where a symmetry takes a set of squares."""
    return sum([only(mirrored(square, symmetry)) for square in listed(squares)])


def mirrored_move(move, symmetry):
    # type: (int, int) -> int
    """Where a symmetry takes a move."""
    origin = mirrored(origin_of(move), symmetry)
    target = mirrored(target_of(move), symmetry)
    build = build_of(move)
    if build == PLACEMENT:
        return pack_move(min(origin, target), max(origin, target), PLACEMENT)
    return pack_move(origin, target, NO_BUILD if build == NO_BUILD else mirrored(build, symmetry))


class Neighbourhood(object):
    """Which squares touch: the only thing in which the two sets of rules differ."""

    def __init__(self, has_diagonals):
        # type: (bool) -> None
        """Tabulate each square's neighbours."""
        self.diagonals = ALL_SQUARES if has_diagonals else 0  # A mask, so that `beside` needs no `if`.
        self.around = Int32Array(SQUARES)  # The set of each square's neighbours.
        for square in range(SQUARES):
            self.around[square] = self.beside(only(square))

    def beside(self, squares):
        # type: (int) -> int
        """The squares that are next to any of these.

        A shift by 1 moves a whole set one column, and a shift by SIDE moves it one row. The diagonal
        neighbours are the sideways ones, moved one row.
        """
        squares &= ALL_SQUARES
        sideways = (squares & ~FILE_E) << 1 | (squares & ~FILE_A) >> 1
        row = (squares | sideways & self.diagonals) & ALL_SQUARES
        return (sideways | row << SIDE | row >> SIDE) & ALL_SQUARES
