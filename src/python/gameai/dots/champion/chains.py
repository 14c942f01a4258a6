"""Chains: the endgame theory of the classic rules, where completing a box earns another move.

A *chain* is a run of neighbouring boxes that each lack two sides, and a *loop* is a chain that closes on
itself. A player who draws a line in a chain *opens* it: the opponent can then take every box in one turn, but
must afterwards open the next chain.

So the taker may instead *decline* the last two boxes (four in a loop), by drawing a line that leaves them to
the opener. This is known as double-dealing. It keeps control: the opener takes those boxes, and must then
open the next chain as well.
"""

from gameai.dots.board import NO_LINE, SIDES
from gameai.dots.champion.evaluation import POINT
from gameai.dots.champion.tracker import Tracker
from gameai.natives.arrays import Int32Array, Int64Array

NO_BOX = -1
LONGEST_SHORT_CHAIN = 2  # A chain no longer than this can be opened so that it cannot be declined.
DECLINED_IN_A_LOOP = 4
# A chain is packed into one int, so that sorting the ints gives the order in which chains are opened:
#     bits  0-15  the points that declining gives up, or 0 if it cannot be declined
#     bits 16-31  its points
#     bits 32-    its sort key: see `Chains.insert`
FIELD_BITS = 16
FIELD_MASK = (1 << FIELD_BITS) - 1
LONG_CHAIN_ORDER = 1000  # Puts the sort keys of long chains above those of short ones.


class Chains(object):
    """Finds the chains in a tracker's position."""

    def __init__(self, tracker):
        # type: (Tracker) -> None
        """Make the working space."""
        self.tracker = tracker
        self.missing = tracker.position.missing
        self.board = tracker.position.board
        self.seen = Int32Array(self.board.box_count)
        self.chains = Int64Array(self.board.box_count)
        self.chain_count = 0

    def next_side(self, box, previous):
        # type: (int, int) -> int
        """A missing side of `box` that does not lead back to `previous`, as an index of `Tracker.across`."""
        side = SIDES * box
        while self.tracker.across[side] == self.tracker.wall or self.tracker.across[side] == previous:
            side += 1
        return side

    def next_box(self, box, previous):
        # type: (int, int) -> int
        """The box, or the outside, that follows `box` in its chain."""
        return self.tracker.across[self.next_side(box, previous)]

    def cost_of_declining(self, box):
        # type: (int) -> int
        """The points that declining would give up, or 0 if this box on offer is not where to decline.

        That place is the last two boxes of a chain, or the last four of one that is open at both ends, as an
        opened loop is.
        """
        values = self.board.values
        second = self.next_box(box, NO_BOX)
        if self.missing[second] != 2:
            return 0
        third = self.next_box(second, box)
        if self.missing[third] > 2:
            return values[box] + values[second]
        if self.missing[third] == 1:
            return 0
        fourth = self.next_box(third, second)
        if self.missing[fourth] != 1:
            return 0
        return values[box] + values[second] + values[third] + values[fourth]

    def next_offer(self):
        # type: () -> int
        """The box on offer to deal with next.

        Boxes where there is nothing to decline come first, the most valuable leading. Of the rest, the one
        that is cheapest to decline is left until last.
        """
        free_box = NO_BOX
        costliest = NO_BOX
        highest_cost = 0
        for box in range(self.board.box_count):
            if self.missing[box] != 1:
                continue
            cost = self.cost_of_declining(box)
            if cost > highest_cost:
                costliest = box
                highest_cost = cost
            elif cost == 0 and (free_box == NO_BOX or self.board.values[box] > self.board.values[free_box]):
                free_box = box
        return costliest if free_box == NO_BOX else free_box

    def taking_line(self, box):
        # type: (int) -> int
        """The line that takes a box on offer."""
        return self.board.box_lines[self.next_side(box, NO_BOX)]

    def declining_line(self, box):
        # type: (int) -> int
        """The line that declines a box on offer, or NO_LINE.

        There is none if this is not the place to decline, or if another chain still has boxes on offer.
        """
        if self.cost_of_declining(box) == 0:
            return NO_LINE
        side = self.next_side(self.next_box(box, NO_BOX), box)
        open_ends = 2 if self.missing[self.tracker.across[side]] == 2 else 1
        return self.board.box_lines[side] if self.tracker.offer_count == open_ends else NO_LINE

    def endgame_value(self):
        # type: () -> int
        """Estimate the value to a mover who has no safe line and nothing to take, so must open a chain.

        It assumes that the chains are opened in their sorted order, and that each taker chooses the better of
        taking all and declining.
        """
        self.seen.fill(0)
        self.chain_count = 0
        for box in range(self.board.box_count):
            if self.missing[box] == 2 and self.seen[box] == 0 and self.end_beside(box) != NO_BOX:
                self.add_chain(box)
        for box in range(self.board.box_count):
            if self.missing[box] == 2 and self.seen[box] == 0:
                self.add_loop(box)
        # A *junction* is a box that lacks three or four sides. Count those as part of the last chain.
        junctions = self.tracker.open_points
        for index in range(self.chain_count):
            junctions -= self.chains[index] >> FIELD_BITS & FIELD_MASK
        # Work back from the last chain. `value` is what the later chains are worth to whoever must open them.
        # Taking all makes that the taker. Declining keeps it the opener, and swings twice `declined`.
        value = 0
        for index in range(self.chain_count - 1, -1, -1):
            points = junctions + (self.chains[index] >> FIELD_BITS & FIELD_MASK)
            declined = self.chains[index] & FIELD_MASK
            value = -points - (max(value, -2 * declined - value) if declined > 0 else value)
            junctions = 0
        return POINT * value

    def end_beside(self, box):
        # type: (int) -> int
        """A junction or the outside next to a chain's box, or NO_BOX if the chain goes on both ways."""
        for side in range(SIDES * box, SIDES * (box + 1)):
            neighbour = self.tracker.across[side]
            if neighbour != self.tracker.wall and self.missing[neighbour] > 2:
                return neighbour
        return NO_BOX

    def add_chain(self, first):
        # type: (int) -> None
        """Walk a chain from one end, and add it. The opener picks the end that makes declining cost more."""
        values = self.board.values
        self.seen[first] = 1
        points = values[first]
        length = 1
        first_pair = 0
        previous = first
        before = first
        box = self.unseen_neighbour(first)
        while box != NO_BOX:
            self.seen[box] = 1
            points += values[box]
            length += 1
            if length == 2:
                first_pair = points
            before = previous
            previous = box
            box = self.unseen_neighbour(box)
        last_pair = values[before] + values[previous]
        self.insert(points, max(first_pair, last_pair) if length > LONGEST_SHORT_CHAIN else 0)

    def add_loop(self, first):
        # type: (int) -> None
        """Walk a loop, and add it. Declining it is taken to cost four boxes of its mean value."""
        points = 0
        length = 0
        box = first
        while box != NO_BOX:
            self.seen[box] = 1
            points += self.board.values[box]
            length += 1
            box = self.unseen_neighbour(box)
        self.insert(points, DECLINED_IN_A_LOOP * points // length)

    def unseen_neighbour(self, box):
        # type: (int) -> int
        """The next box of a walk along a chain, or NO_BOX at its end."""
        for side in range(SIDES * box, SIDES * (box + 1)):
            neighbour = self.tracker.across[side]
            if neighbour < self.board.outside and self.missing[neighbour] == 2 and self.seen[neighbour] == 0:
                return neighbour
        return NO_BOX

    def insert(self, points, declined):
        # type: (int, int) -> None
        """Add a chain to the sorted list.

        Short chains come first, the smallest leading. Then come the long ones, and last of those the cheapest
        to decline: the last chain is taken whole, so its cost of declining is never paid.
        """
        order = LONG_CHAIN_ORDER - declined if declined > 0 else points
        chain = (order << FIELD_BITS | points) << FIELD_BITS | declined
        slot = self.chain_count
        while slot > 0 and self.chains[slot - 1] > chain:
            self.chains[slot] = self.chains[slot - 1]
            slot -= 1
        self.chains[slot] = chain
        self.chain_count += 1
