"""Scores that an agent shows to the host. An agent may count in floats, and the host counts in ints."""

import math

INFINITY = 1000001  # Above every value that a position can have.
Score = float  # An int or a float. In the subset it is always an int.
_LARGEST_EXACT_FLOAT = 1 << 53


def whole(score):
    # type: (Score) -> int
    """The nearest int. `math.inf` and other huge scores give INFINITY, with their sign, and NaN gives 0."""
    if abs(score) >= _LARGEST_EXACT_FLOAT:
        return INFINITY if score > 0 else -INFINITY
    if math.isnan(score):
        return 0
    below = int(math.floor(score))
    return below + 1 if score - below >= 0.5 else below
