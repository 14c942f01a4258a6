"""Where each position lies in the solver's table, and how many points are still open in it.

The table is made of *blocks*, a block of 64-bit *words*, and a word of *lanes*, each of which holds one
position's entry. A block is small enough to fit the processor's fastest cache.

The free lines of the root are split into three parts to match. Which of the first two or three are free
chooses a position's lane (see lanes.py). The next few choose its word, and the rest its block (see
lattice.py).
"""

from gameai.dots.position import DotsPosition
from gameai.dots.solver.lanes import Lanes
from gameai.dots.solver.lattice import Bundle, Lattice, bundles_of, count_states
from gameai.natives.arrays import Int32Array, Int64Array
from gameai.natives.bits import lowest_bit, wrapping_add

MOST_BLOCK_WORDS = 1024
FEWEST_BLOCKS = 32  # Small tables get small blocks, which are quicker to lay out.


class Split(object):
    """The free lines, split into the three parts. It is cheap to make, and `words` is the table's size."""

    def __init__(self, position):
        # type: (DotsPosition) -> None
        """Neighbouring lines stay together, so that few boxes span two parts."""
        self.lanes = Lanes(position.open_points())
        self.lane_bundles = []  # type: list[Bundle]
        self.word_bundles = []  # type: list[Bundle]
        self.block_bundles = []  # type: list[Bundle]
        others = []  # type: list[Bundle]
        for bundle in bundles_of(position):
            if len(bundle.lines) == 1 and len(self.lane_bundles) < self.lanes.lines:
                self.lane_bundles.append(bundle)
            else:
                others.append(bundle)
        self.words = count_states(others)
        # By what factor a block may still grow.
        room = min(MOST_BLOCK_WORDS, self.words // FEWEST_BLOCKS)
        for other in others:
            if len(other.lines) < room:
                room //= len(other.lines) + 1
                self.word_bundles.append(other)
            else:
                self.block_bundles.append(other)


def bundles_around(box, bundles):
    # type: (int, list[Bundle]) -> int
    """A bit for each of these bundles that is a side of the box."""
    bits = 0
    for index, bundle in enumerate(bundles):
        if bundle.first_box == box or bundle.second_box == box:
            bits |= 1 << index
    return bits


class OpenBox(object):
    """What one box adds to the open points of each position: its value, if any of its sides is free."""

    def __init__(self, box, value, split, words):
        # type: (int, int, Split, Lattice) -> None
        """Tabulate that for the two kinds of block.

        In a block where one of its `block_sides` is free, the box adds `everywhere` to every word. In any
        other it adds `by_word`, which is empty if the box has no side among the lane and word lines.
        """
        self.everywhere = value * split.lanes.ones
        self.block_sides = bundles_around(box, split.block_bundles)
        word_sides = bundles_around(box, split.word_bundles)
        by_lane = value * split.lanes.ones_where(bundles_around(box, split.lane_bundles))
        self.by_word = Int64Array(words.size if word_sides != 0 or by_lane != 0 else 0)
        for rank in range(len(self.by_word)):
            is_open = words.open_bundles[words.codes[rank]] & word_sides != 0
            self.by_word[rank] = self.everywhere if is_open else by_lane


class Layout(object):
    """The plan of one table. It does not change once it is made, so the threads share it."""

    def __init__(self, position, split):
        # type: (DotsPosition, Split) -> None
        """Lay out the table for a position and all that can follow it."""
        self.extra_turns = position.extra_turns
        self.lanes = split.lanes
        self.lane_bundles = split.lane_bundles
        self.words = Lattice(split.word_bundles)
        self.blocks = Lattice(split.block_bundles)
        board = position.board
        self.boxes = [
            OpenBox(box, board.values[box], split, self.words)
            for box in range(board.box_count)
            if position.missing[box] > 0
        ]
        # The words that one move leads to from word w are children[child_starts[w] : child_starts[w + 1]].
        self.child_starts = Int32Array(self.words.size + 1)
        self.children = Int32Array(self.words.size * len(split.word_bundles))
        self.list_children()

    def list_children(self):
        # type: () -> None
        """List the moves from word to word, which are the same in every block."""
        words = self.words
        count = 0
        for rank in range(words.size):
            code = words.codes[rank]
            untried = words.open_bundles[code]
            while untried != 0:
                self.children[count] = words.ranks[code - words.strides[lowest_bit(untried)]]
                count += 1
                untried &= untried - 1
            self.child_starts[rank + 1] = count

    def write_open_points(self, open_bundles, points):
        # type: (int, Int64Array) -> None
        """Write the open points of every position in a block that has these bundles open."""
        everywhere = 0
        for box in self.boxes:
            if box.block_sides & open_bundles != 0:
                everywhere += box.everywhere
        points.fill(everywhere)
        for box in self.boxes:
            if box.block_sides & open_bundles == 0:
                add_into(points, box.by_word)

    def closes_a_box(self, open_before, open_after):
        # type: (int, int) -> bool
        """Whether a move between two blocks completes a box in any of their positions."""
        for box in self.boxes:  # noqa: SIM110
            if box.block_sides & open_before != 0 and box.block_sides & open_after == 0:
                return True
        return False

    def lane_of(self, position):
        # type: (DotsPosition) -> int
        """The lane that holds a position."""
        lane = 0
        for index, bundle in enumerate(self.lane_bundles):
            lane |= bundle.free_in(position) << index
        return lane


def add_into(totals, addends):
    # type: (Int64Array, Int64Array) -> None
    """Add one array to another that is at least as long."""
    for index in range(len(addends)):
        totals[index] = wrapping_add(totals[index], addends[index])
