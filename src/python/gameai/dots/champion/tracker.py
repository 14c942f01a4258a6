"""Plays moves on a position, and updates its hash key and its evaluation incrementally.

A move changes the states of two boxes, and so the terms of at most seven lines. Only those are looked up
again. The key is a Zobrist hash: the XOR of a random number for each free line, and one for the board.
features.py explains states and offer sets, and evaluation.py explains tallies.

Here a *side* is one side of one box, numbered from `SIDES * box` to `SIDES * box + 3`.
"""

from gameai.dots.board import NO_LINE, SIDES
from gameai.dots.champion.evaluation import (
    EMPTY_TALLY,
    FIELD_BITS,
    FIELD_MASK,
    FIELD_ZERO,
    POINT,
    SAFE_LINE,
    Evaluation,
)
from gameai.dots.champion.features import OUTSIDE, PER_BORDER, PER_SIDE, STATES, WALLED_OFF, richness_of
from gameai.dots.position import DotsPosition
from gameai.natives.arrays import Int32Array, Int64Array
from gameai.rng import derive_seed


class Tracker(object):
    """A position as the champion sees it. Values are the mover's lead in the points still to come."""

    def __init__(self, position, evaluation):
        # type: (DotsPosition, Evaluation) -> None
        """Follow `position`, which must be played on through this tracker alone."""
        board = position.board
        self.position = position
        self.first_box = board.first_box
        self.second_box = board.second_box
        self.outside = board.outside
        self.wall = board.outside + 1  # An imaginary box that lies behind every drawn line.
        self.line_tallies = evaluation.line_tallies
        self.offer_tallies = evaluation.offer_tallies
        self.offer_bits = evaluation.offer_bits
        self.states = Int32Array(self.wall + 1)  # By box.
        self.across = Int32Array(SIDES * self.wall)  # By side: the box, `outside` or `wall` beyond it.
        self.first_side = Int32Array(board.line_count)  # By line: which side it is of its two boxes.
        self.second_side = Int32Array(board.line_count)
        self.twins = Int32Array(board.line_count)  # An earlier border line of the same box, or NO_LINE.
        self.line_keys = Int64Array(board.line_count)
        self.old_tallies = Int64Array(board.line_count + 1)  # For `undo`, by the number of free lines.
        self.tally = EMPTY_TALLY + richness_of(board) * evaluation.richness_tally
        self.offers = 0  # The offer set.
        self.offer_count = 0  # The number of boxes on offer.
        self.open_boxes = 0
        self.open_points = 0
        # The key leaves out the scores and the side to move, as neither changes the points still to come.
        self.key = board.columns
        self.states[self.outside] = OUTSIDE
        self.states[self.wall] = WALLED_OFF
        self.second_side.fill(SIDES * self.outside)
        self.twins.fill(NO_LINE)
        for box in range(board.box_count):
            self.key = derive_seed(self.key, board.values[box])
            self.read_box(box)
        board_key = self.key
        for line in position.legal_moves():
            self.line_keys[line] = derive_seed(board_key, line)
            self.key ^= self.line_keys[line]
            first = self.states[self.first_box[line]]
            self.tally += self.line_tallies[first * STATES + self.states[self.second_box[line]]]

    def read_box(self, box):
        # type: (int) -> None
        """Find a box's state and its neighbours."""
        board = self.position.board
        state = board.values[box]
        border_line = NO_LINE
        for side in range(SIDES * box, SIDES * (box + 1)):
            line = board.box_lines[side]
            self.across[side] = self.wall
            if self.position.is_drawn(line):
                continue
            state += PER_SIDE
            self.across[side] = self.first_box[line] + self.second_box[line] - box  # The line's other box.
            if self.first_box[line] == box:
                self.first_side[line] = side
            else:
                self.second_side[line] = side
            if self.second_box[line] == self.outside:
                state += PER_BORDER
                self.twins[line] = border_line
                border_line = line
        self.states[box] = board.values[box]
        self.set_state(box, state)

    def set_state(self, box, state):
        # type: (int, int) -> None
        """Change a box's state, and the counts that follow from it."""
        old = self.states[box]
        self.states[box] = state
        toggled = self.offer_bits[old] ^ self.offer_bits[state]
        self.offers ^= toggled
        if toggled != 0:
            self.offer_count += 1 if self.offer_bits[state] != 0 else -1
        if state < PER_SIDE <= old:  # The box is completed. With no side missing, its state is its value.
            self.open_boxes -= 1
            self.open_points -= state
        elif old < PER_SIDE <= state:  # The box is open again.
            self.open_boxes += 1
            self.open_points += old

    def is_repeat(self, line):
        # type: (int) -> bool
        """Whether an earlier free border line of the same box has the same effect as this line."""
        twin = self.twins[line]
        return twin != NO_LINE and self.across[self.first_side[twin]] != self.wall

    def gain(self, line):
        # type: (int) -> int
        """The value of the boxes that a line would complete."""
        if self.offer_count == 0:
            return 0
        missing = self.position.missing
        values = self.position.board.values
        first = self.first_box[line]
        second = self.second_box[line]
        return POINT * (
            (values[first] if missing[first] == 1 else 0) + (values[second] if missing[second] == 1 else 0)
        )

    def play(self, line):
        # type: (int) -> None
        """Draw a line."""
        self.old_tallies[self.position.free_count] = self.tally
        self.tally = self.tally_after(line)
        self.position.play(line)
        self.across[self.first_side[line]] = self.wall
        self.across[self.second_side[line]] = self.wall
        self.shift_states(line, -1)

    def undo(self, line):
        # type: (int) -> None
        """Take back the last line."""
        self.position.undo(line)
        self.tally = self.old_tallies[self.position.free_count]
        self.across[self.first_side[line]] = self.second_box[line]
        self.across[self.second_side[line]] = self.first_box[line]
        self.shift_states(line, 1)

    def shift_states(self, line, sides):
        # type: (int, int) -> None
        """Update the key, and the missing sides of a line's boxes: `sides` is -1 to draw it, 1 to undo."""
        self.key ^= self.line_keys[line]
        first = self.first_box[line]
        second = self.second_box[line]
        if second == self.outside:
            self.set_state(first, self.states[first] + sides * (PER_SIDE + PER_BORDER))
        else:
            self.set_state(first, self.states[first] + sides * PER_SIDE)
            self.set_state(second, self.states[second] + sides * PER_SIDE)

    def tally_after(self, line):
        # type: (int) -> int
        """The tally once this line is drawn. Its own terms go, and those of its boxes' other sides change."""
        first = self.first_box[line]
        second = self.second_box[line]
        tally = self.tally - self.line_tallies[self.states[first] * STATES + self.states[second]]
        if second == self.outside:
            return tally + self.change_around(self.first_side[line], PER_SIDE + PER_BORDER)
        tally += self.change_around(self.first_side[line], PER_SIDE)
        return tally + self.change_around(self.second_side[line], PER_SIDE)

    def change_around(self, side, drop):
        # type: (int, int) -> int
        """The change in the tally from a box's other three sides, when drawing `side` lowers its state."""
        states = self.states
        tallies = self.line_tallies
        # `side >> 2` is the box, and flipping the two low bits of `side` gives its other three sides.
        old = states[side >> 2] * STATES
        new = old - drop * STATES
        one = states[self.across[side ^ 1]]
        two = states[self.across[side ^ 2]]
        three = states[self.across[side ^ 3]]
        before = tallies[old + one] + tallies[old + two] + tallies[old + three]
        return tallies[new + one] + tallies[new + two] + tallies[new + three] - before

    def parity(self):
        # type: () -> int
        """Which set of weights applies: 0 if an even number of turns is left, and 1 if an odd number.

        Under the classic rules a capture uses no turn, and this assumes that no line completes two boxes.
        """
        position = self.position
        return (position.free_count - self.open_boxes if position.extra_turns else position.free_count) & 1

    def has_safe_line(self):
        # type: () -> bool
        """Whether any line neither takes a box nor offers one."""
        return self.tally >= SAFE_LINE

    def estimate(self):
        # type: () -> int
        """The evaluation: the learned estimate of the position's value."""
        return self.weigh(self.tally, self.offers, self.parity(), POINT * self.open_points)

    def estimate_move(self, line):
        # type: (int) -> int
        """Estimate a move's value without playing it: its gain, minus the opponent's estimate afterwards.

        This assumes that the turn passes.
        """
        first = self.states[self.first_box[line]]
        second = self.states[self.second_box[line]]
        offers = self.offers ^ self.offer_bits[first] ^ self.offer_bits[first - PER_SIDE]
        if second != OUTSIDE:
            offers ^= self.offer_bits[second] ^ self.offer_bits[second - PER_SIDE]
        gain = self.gain(line)
        return gain - self.weigh(
            self.tally_after(line), offers, self.parity() ^ 1, POINT * self.open_points - gain
        )

    def weigh(self, tally, offers, parity, most):
        # type: (int, int, int, int) -> int
        """Unpack the value for one parity from a tally plus an offer set, and limit it to +/- `most`."""
        value = ((tally + self.offer_tallies[offers]) >> (parity * FIELD_BITS) & FIELD_MASK) - FIELD_ZERO
        return max(-most, min(most, value))
