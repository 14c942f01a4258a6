"""Estimates one side's true score, the share of the points that it would win in the long run."""

import math

from gameai.rating.logistic import NORMAL_95, normal_below
from gameai.rating.sample import Sample

# The normal approximation needs about this many results that differ from the commonest one.
ENOUGH_VARIETY = 20
TAIL = 0.025  # The chance left outside each end of a 95% interval.
EDGE_HALVINGS = 30  # The steps of the bisection in `likelihood_edge`.


def has_elo(score):
    # type: (float) -> bool
    """Whether a score stands for a finite lead in Elo."""
    return 0.0 < score < 1.0


class Estimate(object):
    """A score, its 95% confidence interval from `low` to `high`, and its likelihood of superiority.

    The last, `superiority`, is the confidence that the true score is above a half. For example,
    `Estimate([96, 111, 136])` is a score of 0.558, or 40.70 +/- 30.43 Elo.
    """

    def __init__(self, counts):
        # type: (list[int]) -> None
        """Estimate from counts of games or of pairs, worst result first."""
        sample = Sample(counts)
        self.score = sample.mean
        self.low = 0.0
        self.high = 1.0
        self.superiority = 0.5
        if sample.size - sample.commonest >= ENOUGH_VARIETY:
            self.use_normal_approximation(sample)
        elif sample.size > 0:
            self.use_likelihood(sample)

    def use_normal_approximation(self, sample):
        # type: (Sample) -> None
        """The usual interval: 1.96 standard errors to each side."""
        error = sample.standard_error()
        self.low = self.score - NORMAL_95 * error
        self.high = self.score + NORMAL_95 * error
        self.superiority = normal_below((self.score - 0.5) / error)

    def use_likelihood(self, sample):
        # type: (Sample) -> None
        """A likelihood-ratio interval, for short or one-sided matches, where the usual one is too narrow."""
        deviations = math.sqrt(2.0 * sample.likelihood_loss(0.5))
        self.superiority = normal_below(deviations if self.score > 0.5 else -deviations)
        if sample.commonest == sample.size:
            # Every result was the same. If its true share were below `share`, that would happen with a chance
            # of less than TAIL. The other results might then be all losses, or all wins.
            share = math.pow(TAIL, 1.0 / sample.size)
            self.low = share * self.score
            self.high = 1.0 - share * (1.0 - self.score)
        else:
            self.low = likelihood_edge(sample, 0.0)
            self.high = likelihood_edge(sample, 1.0)


def likelihood_edge(sample, outside):
    # type: (Sample, float) -> float
    """One end of the interval: the furthest true score towards `outside`, 0 or 1, that is plausible.

    Plausible means that a likelihood-ratio test at the 95% level does not reject it.
    """
    inside = sample.mean
    for _ in range(EDGE_HALVINGS):
        middle = (inside + outside) / 2.0
        if 2.0 * sample.likelihood_loss(middle) > NORMAL_95 * NORMAL_95:
            outside = middle
        else:
            inside = middle
    return inside
