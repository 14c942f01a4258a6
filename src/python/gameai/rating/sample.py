"""A sample of results, counted by score, and how well a supposed true score explains it."""

import math

HALVINGS = 50  # Enough for a bisection to reach the precision of a float.


class Sample(object):
    """Counts of evenly spaced scores from 0 to 1.

    Games have three: losses, draws and wins. Pairs of games have five: 0, 1/2, 1, 1 1/2 and 2 points.
    """

    def __init__(self, counts):
        # type: (list[int]) -> None
        """Summarise the counts. With no results at all, the mean is even."""
        self.counts = counts
        self.size = 0
        self.commonest = 0  # The largest of the counts.
        weighted_total = 0
        for index in range(len(counts)):
            self.size += counts[index]
            self.commonest = max(self.commonest, counts[index])
            weighted_total += index * counts[index]
        self.mean = float(weighted_total) / (self.size * (len(counts) - 1)) if self.size > 0 else 0.5

    def score(self, index):
        # type: (int) -> float
        """The score that `counts[index]` counts."""
        return float(index) / (len(self.counts) - 1)

    def standard_error(self):
        # type: () -> float
        """The standard deviation of the mean."""
        squares = 0.0
        for index in range(len(self.counts)):
            gap = self.score(index) - self.mean
            squares += self.counts[index] * gap * gap
        return math.sqrt(squares) / self.size

    def likelihood_loss(self, true_score):
        # type: (float) -> float
        """How much lower the sample's log-likelihood is if the true score is this, and not the sample's mean.

        `true_score` must be above 0 and below 1. The method is known as empirical likelihood. Of all the
        distributions with that mean, the likeliest divides each observed frequency by 1 + tilt * (score -
        true_score). The tilt is a Lagrange multiplier: the right one makes the loss greatest, and is found by
        bisection.

        A tilt at either end of its range gives weight to a score of 0 or 1 that was never seen, so a few
        equal results are not mistaken for certainty.
        """
        low = -1.0 / (1.0 - true_score)
        high = 1.0 / true_score
        tilt = 0.0
        for _ in range(HALVINGS):
            tilt = (low + high) / 2.0
            if self.slope(true_score, tilt) > 0.0:
                low = tilt
            else:
                high = tilt
        loss = 0.0
        for index in range(len(self.counts)):
            if self.counts[index] > 0:
                loss += self.counts[index] * math.log(1.0 + tilt * (self.score(index) - true_score))
        return max(0.0, loss)

    def slope(self, true_score, tilt):
        # type: (float, float) -> float
        """The derivative of the loss in `likelihood_loss` with respect to the tilt."""
        total = 0.0
        for index in range(len(self.counts)):
            if self.counts[index] > 0:
                gap = self.score(index) - true_score
                total += self.counts[index] * gap / (1.0 + tilt * gap)
        return total
