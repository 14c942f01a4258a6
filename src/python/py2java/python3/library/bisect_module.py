"""`bisect`: binary search in a sorted list."""

from collections.abc import Callable
from typing import Any

Key = Callable[[Any], Any] | None


def bisect_left(a: list[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: Key = None) -> int:
    """The first place at which x could go."""
    end = len(a) if hi is None else hi
    while lo < end:
        middle = (lo + end) // 2
        if (key(a[middle]) if key else a[middle]) < x:
            lo = middle + 1
        else:
            end = middle
    return lo


def bisect_right(a: list[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: Key = None) -> int:
    """The last place at which x could go."""
    end = len(a) if hi is None else hi
    while lo < end:
        middle = (lo + end) // 2
        if x < (key(a[middle]) if key else a[middle]):
            end = middle
        else:
            lo = middle + 1
    return lo


def insort_right(a: list[Any], x: Any, *, key: Key = None) -> None:
    """Put x into a sorted list, after its equals."""
    a.insert(bisect_right(a, key(x) if key else x, key=key), x)


bisect = bisect_right
insort = insort_right
