"""The solver's inner loops, which compute a block of the table from the blocks that its moves lead to.

The *open points* of a position are the values of the boxes that are not yet complete. Its entry is the
mover's *share*: how many of those the mover wins under perfect play. A move *concedes* the open points that
the opponent then goes on to win. If the turn passes, that is simply the child's share, whatever the move
itself scores. So

    share = open points - the least that any move concedes

and the work is one minimum for each move, done for a whole word of positions at a time (see lanes.py). A move
leads to another block, to another word of the same block, or to another lane of the same word (see
layout.py), and each kind has a method here.
"""

from gameai.dots.solver.lanes import differing_lanes, lane_minimum
from gameai.dots.solver.layout import Layout
from gameai.dots.solver.ring import Ring
from gameai.natives.arrays import Int64Array
from gameai.natives.bits import lowest_bit, wrapping_shift_left, wrapping_subtract
from gameai.natives.clock import now_micros
from gameai.natives.threads import Flag, Task


def conceded_with_extra_turns(child_share, child_points, points, tops, top_bit):
    # type: (int, int, int, int, int) -> int
    """What a move concedes under the classic rules, in each lane.

    A capture, which shows as a change in the open points, keeps the turn. The child's share is then the
    mover's own, so the move concedes `child_points - child_share`. Any other concedes `child_share`.
    """
    captures = differing_lanes(points, child_points, tops, top_bit)
    # `a ^ (a ^ b) & mask` is b where the mask is set, and a elsewhere.
    return child_share ^ (child_share ^ wrapping_subtract(child_points, child_share)) & captures


class Filler(Task):
    """One thread's part of the work: the blocks from `first_rank` up to `end_rank`, all of one level."""

    def __init__(self, layout, ring, stop_request, deadline):
        # type: (Layout, Ring, Flag, int) -> None
        """Work ends early on request, or when the clock passes `deadline`."""
        self.layout = layout
        self.ring = ring
        self.stop_request = stop_request
        self.deadline = deadline
        self.tops = layout.lanes.tops
        self.top_bit = layout.lanes.bits - 1
        self.first_rank = 0
        self.end_rank = 0
        self.gave_up = False
        # Working space for the block that is being filled, with a lane for each of its positions.
        self.points = Int64Array(layout.words.size)  # The open points.
        self.conceded = Int64Array(layout.words.size)  # The least that any move tried so far concedes.
        self.shares = Int64Array(layout.words.size)
        self.child_points = Int64Array(layout.words.size)

    def must_stop(self):
        # type: () -> bool
        """Look at the clock and the stop request."""
        if now_micros() >= self.deadline or self.stop_request.is_set():
            self.gave_up = True
        return self.gave_up

    def run(self):
        # type: () -> None
        """Fill the blocks."""
        for rank in range(self.first_rank, self.end_rank):
            if self.gave_up:
                return
            self.fill_block(rank)

    def fill_block(self, rank):
        # type: (int) -> None
        """Try the moves to other blocks, then those within this one, and store the result."""
        blocks = self.layout.blocks
        words = self.layout.words
        code = blocks.codes[rank]
        self.layout.write_open_points(blocks.open_bundles[code], self.points)
        self.conceded.copy_from(self.points, 0, 0, words.size)
        untried = blocks.open_bundles[code]  # Each open bundle gives one move to another block.
        while untried != 0:
            self.try_block(code, code - blocks.strides[lowest_bit(untried)])
            untried &= untried - 1
        for level in range(words.level_count):
            if self.must_stop():
                return
            self.try_words(level)
            self.try_lanes(level)
        self.ring.slab_of(rank).copy_from(self.shares, 0, self.ring.start_of(rank), words.size)

    def try_block(self, code, child_code):
        # type: (int, int) -> None
        """Try, in every position of block `code`, the move to the same place in block `child_code`."""
        layout = self.layout
        rank = layout.blocks.ranks[child_code]
        shares = self.shares
        conceded = self.conceded
        tops = self.tops
        top_bit = self.top_bit
        # The child block is copied first, because the JVM turns a loop into vector instructions only if all
        # its arrays have the same index.
        shares.copy_from(self.ring.slab_of(rank), self.ring.start_of(rank), 0, len(shares))
        child_open = layout.blocks.open_bundles[child_code]
        if layout.extra_turns and layout.closes_a_box(layout.blocks.open_bundles[code], child_open):
            points = self.points
            child_points = self.child_points
            layout.write_open_points(child_open, child_points)
            for word in range(len(shares)):
                shares[word] = conceded_with_extra_turns(
                    shares[word], child_points[word], points[word], tops, top_bit
                )
        for word in range(len(conceded)):
            conceded[word] = lane_minimum(conceded[word], shares[word], tops, top_bit)

    def try_words(self, level):
        # type: (int) -> None
        """Try the moves from one level of words to the level below, whose shares are final."""
        start = self.layout.words.level_starts[level]
        end = self.layout.words.level_starts[level + 1]
        children = self.layout.children
        child_starts = self.layout.child_starts
        extra_turns = self.layout.extra_turns
        shares = self.shares
        points = self.points
        conceded = self.conceded
        tops = self.tops
        top_bit = self.top_bit
        for word in range(start, end):
            least = conceded[word]
            for index in range(child_starts[word], child_starts[word + 1]):
                child = children[index]
                option = shares[child]
                if extra_turns:
                    option = conceded_with_extra_turns(option, points[child], points[word], tops, top_bit)
                least = lane_minimum(least, option, tops, top_bit)
            conceded[word] = least

    def try_lanes(self, level):
        # type: (int) -> None
        """Try the moves from lane to lane in one level of words, which makes their shares final.

        Shifting a word left lines each child's lane up with its parent's. See `Lanes.plan_steps`.
        """
        start = self.layout.words.level_starts[level]
        end = self.layout.words.level_starts[level + 1]
        lanes = self.layout.lanes
        extra_turns = self.layout.extra_turns
        shares = self.shares
        points = self.points
        conceded = self.conceded
        tops = self.tops
        top_bit = self.top_bit
        for step, shift in enumerate(lanes.step_shifts):
            ignored = lanes.step_masks[step]
            for word in range(start, end):
                option = wrapping_shift_left(wrapping_subtract(points[word], conceded[word]), shift)
                if extra_turns:
                    child_points = wrapping_shift_left(points[word], shift)
                    option = conceded_with_extra_turns(option, child_points, points[word], tops, top_bit)
                conceded[word] = lane_minimum(conceded[word], option | ignored, tops, top_bit)
        for word in range(start, end):
            shares[word] = wrapping_subtract(points[word], conceded[word])
