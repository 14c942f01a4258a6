"""Turns the learned weights into look-up tables, so that a search only has to add.

The evaluation is a sum over the free lines (see features.py). What one line adds depends only on the states
of its two boxes, so it is worked out here for every pair of states.

A *tally* packs three such sums into one int, so that one addition updates them all:

    bits  0-23  the value if an even number of turns is left, plus FIELD_ZERO
    bits 24-47  the value if an odd number is left, plus FIELD_ZERO
    bits 48-    the number of *safe* lines, which neither take a box nor put one on offer
"""

from gameai.dots.board import MAX_VALUE, SIDES
from gameai.dots.champion.features import (
    OFFER_SETS,
    OUTSIDE,
    PER_BORDER,
    PER_SIDE,
    RICHNESS_TERM,
    STATES,
    TERMS,
    Terms,
    offer_of,
)
from gameai.natives.arrays import Int16Array, Int32Array, Int64Array
from gameai.natives.resources import read_int16s

# A weights file is little-endian int16: its version, then TERMS weights for each of the two parities.
WEIGHTS_VERSION = 1
WEIGHT_UNIT = 1024  # A weight of one point.
POINT = 64  # A search value of one point.

FIELD_BITS = 24
FIELD_MASK = (1 << FIELD_BITS) - 1
FIELD_ZERO = 1 << (FIELD_BITS - 1)  # Added to both values, to keep their fields positive.
EMPTY_TALLY = FIELD_ZERO << FIELD_BITS | FIELD_ZERO
SAFE_LINE = 1 << (2 * FIELD_BITS)  # What one safe line adds to a tally.


def shipped_weights(extra_turns):
    # type: (bool) -> Int16Array
    """The contents of the weights file for these rules."""
    return read_int16s("dots/champion/classic.bin" if extra_turns else "dots/champion/alternate.bin")


class Weigher(Terms):
    """Adds up features times their weights, with both the even and the odd set of weights."""

    def __init__(self, weights):
        # type: (Int16Array) -> None
        """`weights` is the contents of a weights file."""
        assert len(weights) == 1 + 2 * TERMS and weights[0] == WEIGHTS_VERSION, "unknown weights format"
        self.weights = weights
        self.even = 0
        self.odd = 0

    def add(self, term, amount):
        # type: (int, int) -> None
        """Weigh one feature."""
        self.even += amount * self.weights[1 + term]
        self.odd += amount * self.weights[1 + TERMS + term]

    def take_tally(self):
        # type: () -> int
        """The two sums as a change to a tally, rounded to the search's units. Both are then reset to 0."""
        even = (self.even * POINT + WEIGHT_UNIT // 2) // WEIGHT_UNIT
        odd = (self.odd * POINT + WEIGHT_UNIT // 2) // WEIGHT_UNIT
        self.even = 0
        self.odd = 0
        return (odd << FIELD_BITS) + even


def is_safe_beside(state):
    # type: (int) -> bool
    """Whether one more side leaves a box in this state neither complete nor on offer."""
    return state == OUTSIDE or state >= 3 * PER_SIDE


class Evaluation(object):
    """What each free line and each set of offers adds to the tally. Threads share it."""

    def __init__(self, weights):
        # type: (Int16Array) -> None
        """Multiply out the contents of a weights file."""
        weigher = Weigher(weights)
        self.line_tallies = Int64Array(STATES * STATES)  # By the states of the line's two boxes.
        self.offer_tallies = Int64Array(OFFER_SETS)  # By offer set.
        self.offer_bits = Int32Array(STATES)  # `offer_of` for each state.
        weigher.add(RICHNESS_TERM, 1)
        self.richness_tally = weigher.take_tally()
        states = [OUTSIDE]
        for missing in range(1, SIDES + 1):
            for border in range(missing + 1):
                for value in range(1, MAX_VALUE + 1):
                    states.append(missing * PER_SIDE + border * PER_BORDER + value)
        for index, first in enumerate(states):
            for other in range(index + 1):
                second = states[other]
                weigher.add_line(first, second)
                tally = weigher.take_tally() + (
                    SAFE_LINE if is_safe_beside(first) and is_safe_beside(second) else 0
                )
                self.line_tallies[first * STATES + second] = tally
                self.line_tallies[second * STATES + first] = tally
        for state in range(STATES):
            self.offer_bits[state] = offer_of(state)
        for offers in range(OFFER_SETS):
            weigher.add_offers(offers)
            self.offer_tallies[offers] = weigher.take_tally()
