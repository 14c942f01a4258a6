"""`statistics`: averages."""

import math
from collections.abc import Iterable
from typing import Any

from ._compiled import unsupported
from .math_module import exact_sum


def listed(data: Iterable[Any]) -> list[Any]:
    """The numbers, of which there must be some."""
    numbers = list(data)
    if not numbers:
        unsupported("an average of no numbers")
    return numbers


def mean(data: Iterable[Any]) -> Any:
    """The exact mean, rounded once. That of ints is an int if it is whole."""
    numbers = listed(data)
    total, scale = exact_sum(numbers)
    if total % len(numbers) == 0 and all(isinstance(each, int) for each in numbers):
        return total // len(numbers)
    return total / (scale * len(numbers))


def fmean(data: Iterable[Any]) -> float:
    """The mean as a float."""
    numbers = listed(data)
    return math.fsum(numbers) / len(numbers)


def median(data: Iterable[Any]) -> Any:
    """The middle number, or the mean of the middle two."""
    numbers = sorted(listed(data))
    middle = len(numbers) // 2
    return numbers[middle] if len(numbers) % 2 else (numbers[middle - 1] + numbers[middle]) / 2
