"""`functools`. Desugaring deals with `cached_property`, `total_ordering` and `wraps`."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ._compiled import type_name

ABSENT = object()
USUAL_SIZE = 128


class CacheInfo(NamedTuple):
    """What `cache_info` gives."""

    hits: int
    misses: int
    maxsize: int | None
    currsize: int


class Cached:
    """A function that remembers its results.

    If it has too many, it forgets the one that was used longest ago.
    """

    def __init__(self, function: Callable[..., Any], maxsize: int | None) -> None:
        """Start with none remembered."""
        self.function = function
        self.maxsize = maxsize
        self.results: dict[object, Any] = {}
        self.hits = 0
        self.misses = 0

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        """The function's result.

        As in CPython, a lone int or str is its own key, so 1 is not taken for 1.0.
        """
        key: object = args
        if keywords:
            key = (args, ABSENT, tuple(keywords.items()))
        elif len(args) == 1 and type_name(args[0]) in ("int", "str"):
            key = args[0]
        result = self.results.get(key, ABSENT) if self.maxsize is None else self.results.pop(key, ABSENT)
        if result is ABSENT:
            self.misses += 1
            result = self.function(*args, **keywords)
        else:
            self.hits += 1
            if self.maxsize is None:
                return result
        self.results[key] = result
        if self.maxsize is not None and len(self.results) > self.maxsize:
            del self.results[next(iter(self.results))]
        return result

    def cache_info(self) -> CacheInfo:
        """How well the cache is doing."""
        return CacheInfo(self.hits, self.misses, self.maxsize, len(self.results))

    def cache_clear(self) -> None:
        """Forget everything."""
        self.results.clear()
        self.hits = self.misses = 0


def cache(function: Callable[..., Any]) -> Cached:
    """Remember every result."""
    return Cached(function, None)


def lru_cache(maxsize: Any = USUAL_SIZE) -> Any:
    """Remember the latest results. Without brackets, its argument is the function."""
    if maxsize is None or isinstance(maxsize, int):
        return lambda function: Cached(function, maxsize and max(0, maxsize))
    return Cached(maxsize, USUAL_SIZE)


def partial(function: Callable[..., Any], /, *first: Any, **fixed: Any) -> Callable[..., Any]:
    """A function with some of its arguments given."""
    return lambda *rest, **keywords: function(*first, *rest, **{**fixed, **keywords})


def reduce(function: Callable[[Any, Any], Any], iterable: Iterable[Any], initial: Any = ABSENT) -> Any:
    """Combine the items from left to right."""
    for item in iterable:
        initial = item if initial is ABSENT else function(initial, item)
    if initial is ABSENT:
        raise TypeError("reduce() of empty iterable with no initial value")
    return initial
