"""The features of the learned evaluation, which is linear: a sum of features, each times a weight.

The features are local, so the same weights serve every board size. A *term* is a feature's index among the
weights. There are three groups:

- Each free line adds terms for the two boxes that it lies between, according to their *shapes*: how many
  sides a box is missing, and how many of those lie on the border.
- Four terms are for the boxes *on offer*: those that lack only one side, and so can be taken at once.
- One term is the board's *richness*, the mean value of a box.

Who moves last matters greatly, so there are two sets of weights: for an even and an odd number of turns left.
"""

from gameai.dots.board import MAX_VALUE, SIDES, Board
from gameai.natives.bits import bit_count, highest_bit

# A box's *state* packs its shape and its value into one number:
#     missing sides * PER_SIDE + missing border sides * PER_BORDER + value
PER_BORDER = MAX_VALUE + 1
PER_SIDE = PER_BORDER * (SIDES + 1)
STATES = PER_SIDE * (SIDES + 1)
OUTSIDE = 0  # The state of the imaginary box beyond the border.
WALLED_OFF = 1  # Stands for the state of a neighbour behind a drawn line. It adds no terms.

SHAPES = 15  # The outside, and the 14 possible pairs of missing sides and missing border sides.
TERMS_PER_PAIR = 3  # For each pair of shapes: see `Terms.add_end`.
OFFER_TERMS = 4  # See `Terms.add_offers`.
FIRST_OFFER_TERM = SHAPES * SHAPES * TERMS_PER_PAIR
RICHNESS_TERM = FIRST_OFFER_TERM + OFFER_TERMS
TERMS = RICHNESS_TERM + 1
# An *offer set* has bit `v` set if an odd number of the boxes on offer are worth `v`. Two boxes of the same
# value cancel, as each side can take one.
OFFER_SETS = 1 << (MAX_VALUE + 1)
RICHNESS_STEPS = 4  # Richness is measured in quarters of a point.


def shape_of(state):
    # type: (int) -> int
    """The number of a state's shape, from 0 to SHAPES - 1."""
    missing = state // PER_SIDE
    return missing * (missing + 1) // 2 + state % PER_SIDE // PER_BORDER


def offer_of(state):
    # type: (int) -> int
    """A box's bit in an offer set, or 0 if the box is not on offer."""
    return 1 << state % PER_BORDER if state // PER_SIDE == 1 else 0


def richness_of(board):
    # type: (Board) -> int
    """The mean value of a box, in quarter points. The higher it is, the more the last line is worth."""
    total = 0
    for value in board.values:
        total += value
    return RICHNESS_STEPS * total // board.box_count


class Terms(object):
    """Breaks a position into features. A subclass weighs them for play, or counts them for training."""

    def add(self, term, amount):
        # type: (int, int) -> None
        """Take note of one feature."""
        raise NotImplementedError

    def add_line(self, first, second):
        # type: (int, int) -> None
        """Add the features of a free line between boxes in these states."""
        self.add_end(first, second)
        self.add_end(second, first)

    def add_end(self, near, far):
        # type: (int, int) -> None
        """Add the features of the box in state `near`, on a free line whose other box is in state `far`.

        They are a count of 1, the box's value, and by how much that exceeds the other box's value.
        """
        if near == OUTSIDE:
            return
        term = (shape_of(near) * SHAPES + shape_of(far)) * TERMS_PER_PAIR
        self.add(term, 1)
        self.add(term + 1, near % PER_BORDER)
        if far != OUTSIDE:
            self.add(term + 2, max(0, near % PER_BORDER - far % PER_BORDER))

    def add_offers(self, offers):
        # type: (int) -> None
        """Add the features of an offer set.

        They are a constant 1, whether its size is odd, its highest value, and the mover's lead if the sides
        take turns at taking the best box that is left.
        """
        self.add(FIRST_OFFER_TERM, 1)
        self.add(FIRST_OFFER_TERM + 1, bit_count(offers) & 1)
        self.add(FIRST_OFFER_TERM + 2, max(0, highest_bit(offers)))
        lead = 0
        for value in range(1, MAX_VALUE + 1):
            if offers >> value & 1 != 0:
                lead = value - lead
        self.add(FIRST_OFFER_TERM + 3, lead)
