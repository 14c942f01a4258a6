"""`operator`: the operators as functions.

Desugaring writes `attrgetter` and most of `itemgetter` as lambdas.
"""

from collections.abc import Callable
from typing import Any


def add(left: Any, right: Any) -> Any:
    """`left + right`."""
    return left + right


def sub(left: Any, right: Any) -> Any:
    """`left - right`."""
    return left - right


def mul(left: Any, right: Any) -> Any:
    """`left * right`."""
    return left * right


def and_(left: Any, right: Any) -> Any:
    """`left & right`."""
    return left & right


def or_(left: Any, right: Any) -> Any:
    """`left | right`."""
    return left | right


def xor(left: Any, right: Any) -> Any:
    """`left ^ right`."""
    return left ^ right


def eq(left: Any, right: Any) -> Any:
    """`left == right`."""
    return left == right


def lt(left: Any, right: Any) -> Any:
    """`left < right`."""
    return left < right


def le(left: Any, right: Any) -> Any:
    """`left <= right`."""
    return left <= right


def gt(left: Any, right: Any) -> Any:
    """`left > right`."""
    return left > right


def ge(left: Any, right: Any) -> Any:
    """`left >= right`."""
    return left >= right


def neg(value: Any) -> Any:
    """`-value`."""
    return -value


def itemgetter(key: Any) -> Callable[[Any], Any]:
    """A function that gives one item of its argument."""
    return lambda holder: holder[key]
