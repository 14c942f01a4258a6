"""The opening book: the first moves of the proof that the first player wins when the players place.

It is a sorted list of positions in which the side to move loses. A winning move is then any move that leads
to one of them. Whatever the loser plays there, the winner either has such a move again, or can find the rest
of the proof with `ProofSearch.finish`. `lab.theorem` makes the book.

An entry is 64 bits: a position's key, with its lowest 7 bits replaced by the most plies that the game can
still last. The file holds little-endian 16-bit values: FORMAT_VERSION, and then four for each entry, with the
entry's highest bits first.
"""

from gameai.errors import BadInput
from gameai.natives.arrays import Int16Array
from gameai.natives.bits import wrapping_shift_left
from gameai.natives.resources import read_int16s
from gameai.santorini.board import Board
from gameai.santorini.squares import SYMMETRIES, mirrored_move

FORMAT_VERSION = 1
BOOK_RULES = "orthogonal"
BOOK_PATH = "santorini/champion/book.bin"
VALUES_PER_ENTRY = 4
PLIES_MASK = 127
NOT_IN_BOOK = -1


def book_entry(board, plies):
    # type: (Board, int) -> int
    """The entry that says that a board's mover loses within so many plies."""
    return board.key() & ~PLIES_MASK | plies


class BookWin(object):
    """A winning move."""

    def __init__(self, move, plies, symmetry):
        # type: (int, int, int) -> None
        """It wins in at most `plies`. `symmetry` turns the game's board to match the book's entry."""
        self.move = move
        self.plies = plies
        self.symmetry = symmetry


class Book(object):
    """Holds each position in only one orientation, so a look-up tries all eight mirror images."""

    def __init__(self, is_wanted):
        # type: (bool) -> None
        """Read the file that ships beside this one, or else be an empty book."""
        self.values = read_int16s(BOOK_PATH) if is_wanted else Int16Array(1)
        if is_wanted and (len(self.values) % VALUES_PER_ENTRY != 1 or self.values[0] != FORMAT_VERSION):
            raise BadInput("%s is not a book of format %d: make it again" % (BOOK_PATH, FORMAT_VERSION))
        self.size = len(self.values) // VALUES_PER_ENTRY

    def plies_to_lose(self, board):
        # type: (Board) -> int
        """The most plies that the side to move can hold out, or NOT_IN_BOOK."""
        return max([self.find(image) for image in self.images_of(board)] + [NOT_IN_BOOK])

    def quickest_win(self, board, moves):
        # type: (Board, list[int]) -> BookWin | None
        """The one of these moves that wins soonest, if any leads to a position in the book."""
        best = None  # type: BookWin | None
        for symmetry, image in enumerate(self.images_of(board)):
            for move in moves:
                image.play(mirrored_move(move, symmetry))
                plies = self.find(image)
                image.undo(mirrored_move(move, symmetry))
                if plies != NOT_IN_BOOK and (best is None or plies + 1 < best.plies):
                    best = BookWin(move, plies + 1, symmetry)
        return best

    def images_of(self, board):
        # type: (Board) -> list[Board]
        """A board under each symmetry in turn. An empty book needs none."""
        return [board.mirror_image(symmetry) for symmetry in range(SYMMETRIES if self.size else 0)]

    def find(self, board):
        # type: (Board) -> int
        """The plies in this board's entry, or NOT_IN_BOOK, by binary search. Mirror images are not tried."""
        wanted = book_entry(board, 0)
        low = 0
        high = self.size
        while low < high:
            middle = (low + high) // 2
            entry = self.entry_at(middle)
            if entry & ~PLIES_MASK == wanted:
                return entry & PLIES_MASK
            if entry < wanted:
                low = middle + 1
            else:
                high = middle
        return NOT_IN_BOOK

    def entry_at(self, index):
        # type: (int) -> int
        """The entry at an index, put together from its four 16-bit values."""
        entry = 0
        for part in range(VALUES_PER_ENTRY):
            entry = wrapping_shift_left(entry, 16) | self.values[1 + index * VALUES_PER_ENTRY + part] & 0xFFFF
        return entry
