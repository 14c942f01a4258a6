"""`math`, beyond what `tables.py` has."""

import math
from collections.abc import Iterable
from typing import Any

from ._compiled import c_math, unsupported

# Up to here, the square root of a sum of squares of ints is what CPython's own method gives. A test checks
# that.
LARGEST_CHECKED_SIDE = 64


def exp(x: float) -> float:
    """e to the power x."""
    return c_math("exp", x, 0.0)


def log2(x: float) -> float:
    """The logarithm to base 2."""
    return c_math("log2", x, 0.0)


def log10(x: float) -> float:
    """The logarithm to base 10."""
    return c_math("log10", x, 0.0)


def log1p(x: float) -> float:
    """The natural logarithm of 1 + x."""
    return c_math("log1p", x, 0.0)


def sin(x: float) -> float:
    """The sine."""
    return c_math("sin", x, 0.0)


def cos(x: float) -> float:
    """The cosine."""
    return c_math("cos", x, 0.0)


def tanh(x: float) -> float:
    """The hyperbolic tangent."""
    return c_math("tanh", x, 0.0)


def atan(x: float) -> float:
    """The inverse tangent."""
    return c_math("atan", x, 0.0)


def log(x: float, base: float | None = None) -> float:
    """The natural logarithm, or that to a base."""
    natural = c_math("log", x, 0.0)
    return natural if base is None else natural / c_math("log", base, 0.0)


def pow(x: float, y: float) -> float:
    """A power, as a float."""
    return c_math("pow", x, y)


def hypot(x: float, y: float) -> float:
    """The length of a vector on a board."""
    if x != int(x) or y != int(y) or max(abs(x), abs(y)) > LARGEST_CHECKED_SIDE:
        unsupported("math.hypot of anything but small whole numbers")
    return math.sqrt(x * x + y * y)


def dist(first: tuple[float, float], second: tuple[float, float]) -> float:
    """The distance between two points of a board."""
    if len(first) != 2 or len(second) != 2:
        unsupported("math.dist outside the plane")
    return hypot(first[0] - second[0], first[1] - second[1])


def trunc(x: float) -> int:
    """A number without its fraction."""
    return math.floor(x) if x >= 0 else math.ceil(x)


def isfinite(x: float) -> bool:
    """Whether it is neither infinite nor NaN."""
    return not math.isinf(x) and not math.isnan(x)


def isclose(a: float, b: float, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    """Whether two numbers are within either tolerance."""
    if math.isinf(a) or math.isinf(b):
        return a == b
    return abs(float(a) - float(b)) <= max(abs(rel_tol * a), abs(rel_tol * b), abs_tol)


def prod(iterable: Iterable[Any], *, start: Any = 1) -> Any:
    """The product of some numbers."""
    for item in iterable:
        start = start * item
    return start


def factorial(n: int) -> Any:
    """The product of 1 to n."""
    if n < 0:
        raise ValueError("factorial() not defined for negative values")
    return prod(range(2, n + 1))


def comb(n: int, k: int) -> Any:
    """The number of ways to choose k of n."""
    if n < 0 or k < 0:
        raise ValueError("n and k must be non-negative integers")
    return prod(range(n - k + 1, n + 1)) // factorial(k) if k <= n else 0


def gcd(a: int, b: int) -> int:
    """The greatest common divisor, by Euclid's algorithm."""
    while b:
        a, b = b, a % b
    return abs(a)


def exact_sum(numbers: Iterable[Any]) -> tuple[int, int]:
    """A sum with no rounding, as an int and the power of two that it is to be divided by."""
    total, scale = 0, 1
    for number in numbers:
        if not isfinite(number):
            unsupported("an exact sum of numbers that are not finite")
        own_scale = 1
        while number != int(number):
            number, own_scale = number * 2, own_scale * 2
        common = max(scale, own_scale)
        total, scale = total * (common // scale) + int(number) * (common // own_scale), common
    return total, scale


def fsum(numbers: Iterable[float]) -> float:
    """The exact sum, rounded once."""
    total, scale = exact_sum(float(each) for each in numbers)
    return total / scale
