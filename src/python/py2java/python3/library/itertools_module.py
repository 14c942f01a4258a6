"""`itertools`."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

ABSENT = object()
Items = Iterable[Any]
Tuples = Iterator[tuple[Any, ...]]


def count(start: Any = 0, step: Any = 1) -> Iterator[Any]:
    """Numbers without end."""
    while True:
        yield start
        start += step


def repeat(item: object, times: int | None = None) -> Iterator[Any]:
    """One item again and again."""
    return (item for _ in (count() if times is None else range(times)))


def cycle(iterable: Items) -> Iterator[Any]:
    """The items, over and over."""
    seen = []
    for item in iterable:
        seen.append(item)
        yield item
    while seen:
        yield from seen


def chain(*iterables: Items) -> Iterator[Any]:
    """The items of each in turn."""
    return chain_from_iterable(iterables)


def chain_from_iterable(iterables: Iterable[Items]) -> Iterator[Any]:
    """`chain.from_iterable`."""
    return (item for items in iterables for item in items)


def islice(iterable: Items, first: int | None, stop: Any = ABSENT, step: int | None = None) -> Iterator[Any]:
    """A slice of an iterator. It takes no item beyond the slice's end."""
    start, stop = (0, first) if stop is ABSENT else (first or 0, stop)
    if start < 0 or (stop or 0) < 0 or (step is not None and step < 1):
        raise ValueError("the indices of islice() must not be negative")
    numbered = zip(count() if stop is None else range(max(start, stop)), iterable, strict=False)
    return (item for index, item in numbered if index >= start and (index - start) % (step or 1) == 0)


def takewhile(test: Callable[[Any], object], iterable: Items) -> Iterator[Any]:
    """The items before the first that fails a test."""
    for item in iterable:
        if not test(item):
            return
        yield item


def accumulate(
    iterable: Items, func: Callable[[Any, Any], Any] | None = None, *, initial: Any = None
) -> Iterator[Any]:
    """The running totals."""
    total = ABSENT if initial is None else initial
    if initial is not None:
        yield initial
    for item in iterable:
        total = item if total is ABSENT else func(total, item) if func else total + item
        yield total


def pairwise(iterable: Items) -> Tuples:
    """Each item with the next."""
    previous = ABSENT
    for item in iterable:
        if previous is not ABSENT:
            yield previous, item
        previous = item


def starmap(function: Callable[..., Any], iterable: Items) -> Iterator[Any]:
    """A function's value for each tuple of arguments."""
    return (function(*arguments) for arguments in iterable)


def product(*iterables: Items, repeat: int = 1) -> Tuples:
    """Every way to take one item of each."""
    return extended((), [tuple(each) for each in iterables] * repeat)


def extended(chosen: tuple[Any, ...], pools: list[tuple[Any, ...]]) -> Tuples:
    """Every way to go on from what is chosen, with one item of each pool that is left."""
    if len(chosen) == len(pools):
        yield chosen
        return
    for item in pools[len(chosen)]:
        if len(chosen) + 1 == len(pools):
            yield (*chosen, item)
        else:
            yield from extended((*chosen, item), pools)


def combinations(iterable: Items, r: int) -> Tuples:
    """Every way to take r items, in their order."""
    return selections((), tuple(iterable), r, False)


def permutations(iterable: Items, r: int | None = None) -> Tuples:
    """Every way to take r items, in any order."""
    pool = tuple(iterable)
    return selections((), pool, len(pool) if r is None else r, True)


def selections(chosen: tuple[Any, ...], pool: tuple[Any, ...], size: int, any_order: bool) -> Tuples:
    """Every way to bring what is chosen up to a size, from a pool."""
    if size < 0:
        raise ValueError("r must be non-negative")
    if len(chosen) == size:
        yield chosen
        return
    for index in range(len(pool) if any_order else len(pool) + len(chosen) - size + 1):
        rest = pool[:index] + pool[index + 1 :] if any_order else pool[index + 1 :]
        yield from selections((*chosen, pool[index]), rest, size, any_order)


def zip_longest(*iterables: Items, fillvalue: object = None) -> Tuples:
    """The items side by side, until all have run out."""
    cursors = [iter(each) for each in iterables]
    while True:
        items = [next(cursor, ABSENT) for cursor in cursors]
        if all(item is ABSENT for item in items):
            return
        yield tuple(fillvalue if item is ABSENT else item for item in items)


def groupby(iterable: Items, key: Callable[[Any], Any] | None = None) -> Iterator[tuple[Any, Iterator[Any]]]:
    """Each run of items with equal keys, as the key and an iterator that lasts until the next run."""
    return Runs(iterable, key).each()


class Runs:
    """The state that `groupby` shares with its groups: one item that has been read and not yet handed out."""

    def __init__(self, iterable: Items, key: Callable[[Any], Any] | None) -> None:
        """Start before the first item."""
        self.keyed = ((key(item) if key else item, item) for item in iterable)
        self.waiting: tuple[Any, Any] | None = None
        self.number = 0  # Of the run in hand.

    def peek(self) -> tuple[Any, Any] | None:
        """The next item after its key, or None at the end."""
        self.waiting = self.waiting or next(self.keyed, None)
        return self.waiting

    def each(self) -> Iterator[tuple[Any, Iterator[Any]]]:
        """The runs. What is left of one is skipped on the way to the next."""
        while first := self.peek():
            yield first[0], self.items(first[0], self.number)
            self.number += 1
            while (pair := self.peek()) and pair[0] == first[0]:
                self.waiting = None

    def items(self, key: Any, number: int) -> Iterator[Any]:
        """The items of one run."""
        while self.number == number and (pair := self.peek()) and pair[0] == key:
            self.waiting = None
            yield pair[1]
