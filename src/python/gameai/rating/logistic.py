"""The logistic Elo model: a lead of 400 points means odds of ten to one, and a draw is half a win."""

import math

NORMAL_95 = 1.959963984540054  # 95% of a normal distribution lies within this many deviations.
TWO_PI = 6.283185307179586


def elo_of_score(score):
    # type: (float) -> float
    """The lead in Elo that earns this share of the points, which must be above 0 and below 1."""
    return 400.0 * math.log10(score / (1.0 - score))


def score_of_elo(elo):
    # type: (float) -> float
    """The share of the points that a lead in Elo earns."""
    return 1.0 / (1.0 + math.pow(10.0, -elo / 400.0))


def normal_below(deviations):
    # type: (float) -> float
    """The standard normal distribution's cumulative probability, by a series: Jython has no `math.erf`."""
    if abs(deviations) > 8.0:
        return 1.0 if deviations > 0.0 else 0.0
    # The integral of the density from 0 to x is the density at x times x + x^3/3 + x^5/(3*5) + ...
    square = deviations * deviations
    term = deviations
    total = 0.0
    for odd in range(3, 400, 2):
        total += term
        term *= square / odd
    return min(1.0, max(0.0, 0.5 + total * math.exp(-square / 2.0) / math.sqrt(TWO_PI)))
