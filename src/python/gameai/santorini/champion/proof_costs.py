"""Estimates how many nodes a proof will take, to guide proof_search.py.

Costs run from a few nodes to many billions, so they are kept on a logarithmic scale, called *ease*:

    ease = EASIEST - DOUBLING * log2(nodes)

An easier proof has a higher number. So the side that wants the proof maximises ease, just as it would
maximise a value in alpha-beta.
"""

from gameai.natives.bits import highest_bit
from gameai.santorini.board import Board
from gameai.santorini.champion.network import Network
from gameai.santorini.champion.weights import Weights

DOUBLING_BITS = 7
DOUBLING = 1 << DOUBLING_BITS  # The ease that is lost when the cost doubles.
EASIEST = 36 * DOUBLING  # The ease of a proof of one node.
HARDEST = EASIEST - 50 * DOUBLING  # Keeps a sum of costs within 64 bits.

# No proof exists if the attacker is not winning. So for each point by which the champion's evaluation
# falls short of a safe lead, a position loses this many points of ease.
SAFE_LEAD = 200
EASE_PER_POINT = 2


def nodes_for(ease):
    # type: (int) -> int
    """The number of nodes that an ease stands for. Between powers of two it is interpolated linearly."""
    logarithm = EASIEST - max(HARDEST, min(ease, EASIEST))
    # (1 + the logarithm's fraction) * 2 ** (its whole part), in fixed-point arithmetic.
    return (DOUBLING + logarithm % DOUBLING) << (logarithm // DOUBLING & 63) >> DOUBLING_BITS


def ease_for(nodes):
    # type: (int) -> int
    """The ease of a proof of this many nodes, which must be at least 1. The inverse of `nodes_for`."""
    doublings = highest_bit(nodes)  # The logarithm's whole part. The bits that follow give its fraction.
    if doublings < DOUBLING_BITS:
        leading_bits = nodes << DOUBLING_BITS - doublings
    else:
        leading_bits = nodes >> doublings - DOUBLING_BITS
    return EASIEST - doublings * DOUBLING - leading_bits % DOUBLING


def ease_with_lead(ease, lead):
    # type: (int, int) -> int
    """An ease, lowered if the attacker's `lead` in the champion's evaluation is less than SAFE_LEAD."""
    return ease + EASE_PER_POINT * min(0, lead - SAFE_LEAD)


class CostEstimator(object):
    """Estimates ease with two networks: `leads` says who is winning, and `costs` what a proof will cost.

    Its methods are called in the same order as those of a `Network`.
    """

    def __init__(self, weights, cost_weights):
        # type: (Weights, Weights) -> None
        """`weights` are the champion's own."""
        self.leads = Network(weights)
        self.costs = Network(cost_weights)

    def start(self, board):
        # type: (Board) -> tuple[int, int]
        """Make a board the root. Return the ease of proving that its mover wins, and that its mover loses."""
        lead = self.leads.evaluate_afresh(board)
        ease = self.costs.evaluate_afresh(board)
        return ease_with_lead(ease, lead), ease_with_lead(ease, -lead)

    def note_move(self, board, move, ply):
        # type: (Board, int, int) -> None
        """Call this before playing the move that leads to `ply`."""
        self.leads.note_move(board, move, ply)
        self.costs.note_move(board, move, ply)

    def expand(self, ply):
        # type: (int) -> None
        """Call this before estimating a node's children. Ply 0 is ready from the start."""
        if ply > 0:
            self.leads.expand(ply)
            self.costs.expand(ply)

    def ease(self, board, ply, attacker_moves):
        # type: (Board, int, bool) -> int
        """The ease of proving that the attacker wins from a node whose parent has been expanded."""
        lead = self.leads.evaluate(board, ply)
        ease = self.costs.evaluate_seen(board, self.leads.surroundings, ply)
        return ease_with_lead(ease, lead if attacker_moves else -lead)
