"""Numbers the ways in which a group of free lines can be drawn, and sorts them for the solver.

Free lines between the same two boxes are interchangeable, such as the two border lines of a corner box. They
form a *bundle*, and it matters only how many of a bundle's lines are free, not which. That makes the table
smaller.
"""

from gameai.dots.position import DotsPosition
from gameai.natives.arrays import Int32Array


class Bundle(object):
    """The free lines between the same two boxes, one of which may be the outside."""

    def __init__(self, first_box, second_box):
        # type: (int, int) -> None
        """Start with no lines."""
        self.first_box = first_box
        self.second_box = second_box
        self.lines = []  # type: list[int]

    def free_in(self, position):
        # type: (DotsPosition) -> int
        """How many of the lines are free in a position."""
        return len([line for line in self.lines if not position.is_drawn(line)])


def bundles_of(position):
    # type: (DotsPosition) -> list[Bundle]
    """All the free lines, bundled, from left to right."""
    board = position.board
    bundles = []  # type: list[Bundle]
    for line in position.legal_moves():
        first = board.first_box[line]
        second = board.second_box[line]
        same = [each for each in bundles if each.first_box == first and each.second_box == second]
        if not same:
            same.append(Bundle(first, second))
            bundles.append(same[0])
        same[0].lines.append(line)
    return bundles


def count_states(bundles):
    # type: (list[Bundle]) -> int
    """The number of ways to leave some of each bundle's lines free."""
    count = 1
    for bundle in bundles:
        count *= len(bundle.lines) + 1
    return count


class Lattice(object):
    """All the *states* of some bundles. A state says how many lines of each bundle are free.

    - Its *code* has one digit for each bundle, the number of free lines. `strides` are the digits' place
      values, so a move subtracts its bundle's stride from the code.
    - Its *level* is its total of free lines. Every move leads one level down, so the states of one level can
      be worked on in any order.
    - Its *rank* is its index when all the states are sorted by level.
    """

    def __init__(self, bundles):
        # type: (list[Bundle]) -> None
        """Find each state's level, and sort the states."""
        self.bundles = bundles
        self.size = count_states(bundles)
        self.strides = []  # type: list[int]
        self.level_count = 1
        levels = Int32Array(self.size)
        self.open_bundles = Int32Array(self.size)  # By code: a bit for each bundle that has a free line.
        stride = 1
        for index, bundle in enumerate(bundles):
            self.strides.append(stride)
            self.level_count += len(bundle.lines)
            for code in range(stride, stride * (len(bundle.lines) + 1)):
                levels[code] = levels[code - stride] + 1
                self.open_bundles[code] = self.open_bundles[code - stride] | 1 << index
            stride *= len(bundle.lines) + 1
        self.level_starts = Int32Array(self.level_count + 1)  # The first rank of each level.
        self.ranks = Int32Array(self.size)  # By code.
        self.codes = Int32Array(self.size)  # By rank.
        self.sort(levels)

    def sort(self, levels):
        # type: (Int32Array) -> None
        """Fill in `level_starts`, `ranks` and `codes` from the level of each code, by counting sort."""
        for code in range(self.size):
            self.ranks[code] = self.level_starts[levels[code] + 1]
            self.level_starts[levels[code] + 1] += 1
        for level in range(self.level_count):
            self.level_starts[level + 1] += self.level_starts[level]
        for code in range(self.size):
            self.ranks[code] += self.level_starts[levels[code]]
            self.codes[self.ranks[code]] = code

    def widest_two_levels(self):
        # type: () -> int
        """The most states that a level and the one below it hold together."""
        widest = 1
        for level in range(1, self.level_count):
            widest = max(widest, self.level_starts[level + 1] - self.level_starts[level - 1])
        return widest

    def rank_of(self, position):
        # type: (DotsPosition) -> int
        """The rank of the state that a position is in."""
        code = 0
        for index, bundle in enumerate(self.bundles):
            code += self.strides[index] * bundle.free_in(position)
        return self.ranks[code]
