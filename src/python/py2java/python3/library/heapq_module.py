"""`heapq`: a binary heap in a list.

Equal items must end up where CPython puts them, so the method is the same.
"""

from collections.abc import Callable, Iterable
from typing import Any

Key = Callable[[Any], Any] | None


def rise(heap: list[Any], item: Any, index: int, top: int) -> None:
    """Put an item at an index, or as far above it as it belongs, but not above `top`."""
    while index > top and item < heap[(index - 1) // 2]:
        heap[index] = heap[(index - 1) // 2]
        index = (index - 1) // 2
    heap[index] = item


def sink(heap: list[Any], item: Any, top: int) -> None:
    """Fill the gap at `top`: move the gap down to a leaf, and let the item rise from there (Floyd)."""
    gap = top
    while (child := 2 * gap + 1) < len(heap):
        if child + 1 < len(heap) and not heap[child] < heap[child + 1]:
            child += 1
        heap[gap] = heap[child]
        gap = child
    rise(heap, item, gap, top)


def heappush(heap: list[Any], item: Any) -> None:
    """Add an item."""
    heap.append(item)
    rise(heap, item, len(heap) - 1, 0)


def heappop(heap: list[Any]) -> Any:
    """Take the least item."""
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


def heapreplace(heap: list[Any], item: Any) -> Any:
    """Take the least item, and then add one."""
    least = heap[0]
    sink(heap, item, 0)
    return least


def heappushpop(heap: list[Any], item: Any) -> Any:
    """Add an item, and then take the least."""
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify(heap: list[Any]) -> None:
    """Make a list a heap."""
    for index in range(len(heap) // 2 - 1, -1, -1):
        sink(heap, heap[index], index)


def first_sorted(count: int, iterable: Iterable[Any], key: Key, reverse: bool) -> list[Any]:
    """The first items in sorted order. Each key is computed as its item arrives."""
    if count <= 0:
        return []
    ranked = [(key(item) if key else item, item) for item in iterable]
    ranked.sort(key=lambda pair: pair[0], reverse=reverse)
    return [pair[1] for pair in ranked[:count]]


def nlargest(n: int, iterable: Iterable[Any], key: Key = None) -> list[Any]:
    """The n greatest items, greatest first."""
    return first_sorted(n, iterable, key, True)


def nsmallest(n: int, iterable: Iterable[Any], key: Key = None) -> list[Any]:
    """The n least items, least first."""
    return first_sorted(n, iterable, key, False)
