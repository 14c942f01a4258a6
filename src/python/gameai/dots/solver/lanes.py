"""Arithmetic on several small numbers at once, each in its own *lane* of a 64-bit word.

The technique is known as SWAR: SIMD within a register. The top bit of every lane is kept clear, so that a
borrow or a carry never reaches the next lane. In the functions below, `tops` is a word with just the top bit
of every lane set, and `top_bit` is that bit's index within a lane.
"""

from gameai.natives.bits import unsigned_shift_right, wrapping_add, wrapping_shift_left, wrapping_subtract

WORD_BITS = 64
MOST_IN_A_BYTE = 127


def lane_minimum(first, second, tops, top_bit):
    # type: (int, int, int, int) -> int
    """A word that has, in each lane, the smaller of the two words' numbers."""
    # Where first >= second, a lane's top bit survives, with first - second below it. Subtracting that from
    # first leaves second. The other lanes keep first.
    excess = wrapping_subtract(first | tops, second)
    return wrapping_subtract(first, excess & fill_marked_lanes(excess & tops, top_bit))


def differing_lanes(first, second, tops, top_bit):
    # type: (int, int, int, int) -> int
    """A mask of the lanes in which two words differ."""
    return fill_marked_lanes(wrapping_add(first ^ second, ~tops) & tops, top_bit)


def fill_marked_lanes(marks, top_bit):
    # type: (int, int) -> int
    """A mask of the lanes whose top bit is set in `marks`: all their bits but that one."""
    return wrapping_subtract(marks, unsigned_shift_right(marks, top_bit))


class Lanes(object):
    """How a word is divided into lanes, each for one position.

    The positions of a word differ only in two or three lines. Bit `n` of a lane's number says whether the
    `n`th of those lines is free in it.
    """

    def __init__(self, largest):
        # type: (int) -> None
        """Eight lanes for three lines if numbers up to `largest` fit a byte; else four lanes for two."""
        self.lines = 3 if largest <= MOST_IN_A_BYTE else 2
        self.count = 1 << self.lines
        self.bits = WORD_BITS // self.count
        self.ones = self.ones_where(self.count - 1) | 1  # A word with 1 in every lane.
        self.tops = wrapping_shift_left(self.ones, self.bits - 1)
        # The moves from lane to lane, as a list of steps. A step's shift takes each child's lane to its
        # parent's. Its mask holds the largest number in the lanes that it skips, so a minimum ignores them.
        self.step_shifts = []  # type: list[int]
        self.step_masks = []  # type: list[int]
        self.plan_steps()

    def ones_where(self, lines):
        # type: (int) -> int
        """A word with 1 in each lane where any of these lines, given as bits, is free."""
        word = 0
        for lane in range(self.count):
            if lane & lines != 0:
                word |= 1 << lane * self.bits
        return word

    def plan_steps(self):
        # type: () -> None
        """Plan the steps, so that no lane is read before all its own moves have been tried.

        The lines are taken in rotation. A step tries its line in each lane where that is still untried, and
        the lane that it leads to is finished.
        """
        # For each lane, the set of its free lines that no step has tried yet.
        untried = [lane for lane in range(self.count)]  # noqa: C416
        line = 0
        while untried[self.count - 1] != 0:
            bit = 1 << line
            ignored = ~self.tops
            for lane in range(self.count):
                if untried[lane] & bit != 0 and untried[lane ^ bit] == 0:
                    untried[lane] ^= bit
                    ignored &= ~wrapping_shift_left((1 << self.bits) - 1, lane * self.bits)
            self.step_shifts.append(bit * self.bits)
            self.step_masks.append(ignored)
            line = (line + 1) % self.lines

    def read(self, word, lane):
        # type: (int, int) -> int
        """The number in one lane."""
        return (word >> (lane * self.bits)) & ((1 << self.bits) - 1)
