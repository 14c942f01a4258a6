"""Wald's sequential probability ratio test (SPRT), which ends a match as soon as its answer is clear.

The test weighs two hypotheses about one side's lead by their log-likelihood ratio (LLR). The match goes on
while that lies between a lower and an upper bound, which follow from the error rates that are allowed.
"""

import math

from gameai.errors import BadInput
from gameai.rating.logistic import score_of_elo
from gameai.rating.sample import Sample

WIDEST_BOUND = 1000.0  # In Elo.
FEWEST_PAIRS = 5  # However far apart the hypotheses are, one lucky start must not decide.


class Sprt(object):
    """Decides between H0, a lead of `elo0`, and H1, a lead of `elo1`, in logistic Elo."""

    def __init__(self, elo0, elo1, alpha, beta):
        # type: (float, float, float, float) -> None
        """`alpha` is the chance of accepting H1 when H0 is true, and `beta` the reverse."""
        if not (-WIDEST_BOUND <= elo0 < elo1 <= WIDEST_BOUND):
            raise BadInput("the sequential test needs ELO0 below ELO1, both from -1000 to 1000")
        if not (0.0 < alpha < 0.5 and 0.0 < beta < 0.5):
            raise BadInput("the sequential test needs error rates above 0 and below 0.5")
        self.elo0 = elo0
        self.elo1 = elo1
        self.alpha = alpha
        self.beta = beta
        self.lower = math.log(beta / (1.0 - alpha))
        self.upper = math.log((1.0 - beta) / alpha)

    def llr(self, pairs):
        # type: (list[int]) -> float
        """The log of the ratio between the likelihoods of H1 and H0, given the five counts of pairs."""
        sample = Sample(pairs)
        return sample.likelihood_loss(score_of_elo(self.elo0)) - sample.likelihood_loss(
            score_of_elo(self.elo1)
        )

    def accepted(self, pairs):
        # type: (list[int]) -> str
        """The hypothesis that the pairs establish, "H0" or "H1", or "" if the match must go on."""
        if Sample(pairs).size < FEWEST_PAIRS:
            return ""
        ratio = self.llr(pairs)
        if ratio >= self.upper:
            return "H1"
        return "H0" if ratio <= self.lower else ""
