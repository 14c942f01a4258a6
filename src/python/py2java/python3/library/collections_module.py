"""`collections`. Desugaring deals with `namedtuple`."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ._compiled import unsupported


class defaultdict(dict[Any, Any]):  # noqa: N801
    """A dict that makes the value of a key that is absent."""

    def __init__(self, default_factory: Callable[[], Any] | None = None, items: Any = ()) -> None:
        """Keep what makes the values."""
        self.default_factory = default_factory
        self.update(items)

    def __missing__(self, key: object) -> Any:
        """Make a value, and keep it."""
        if self.default_factory is None:
            raise KeyError(key)
        value = self[key] = self.default_factory()
        return value


class OrderedDict(dict[Any, Any]):
    """A dict whose keys can be moved to its end, and taken from either end."""

    def __init__(self, items: Any = ()) -> None:
        """Start with these items."""
        self.update(items)

    def move_to_end(self, key: object) -> None:
        """Make a key the last."""
        self[key] = self.pop(key)

    def popitem(self, last: bool = True) -> tuple[Any, Any]:
        """Take the last item, or the first."""
        if not self:
            raise KeyError("dictionary is empty")
        key = next(reversed(self) if last else iter(self))
        return key, self.pop(key)

    def __eq__(self, other: object) -> bool:
        """Order counts only against another OrderedDict."""
        if isinstance(other, OrderedDict):
            return list(self.items()) == list(other.items())
        return NotImplemented


class Counter(dict[Any, Any]):
    """A dict of counts, in which an absent key counts 0."""

    def __init__(self, items: Any = ()) -> None:
        """Count some items."""
        self.update(items)

    def __missing__(self, key: object) -> int:
        """It has not been seen."""
        return 0

    def __eq__(self, other: object) -> bool:
        """Against another Counter, a count of 0 is the same as none."""
        if isinstance(other, Counter):
            return all(self[key] == other[key] for keys in (self, other) for key in keys)
        return NotImplemented

    def update(self, items: Any = ()) -> None:  # type: ignore[override]
        """Count more items, or add the counts of a dict."""
        if isinstance(items, dict):
            for key, number in items.items():
                self[key] += number
        else:
            for key in items:
                self[key] += 1

    def most_common(self, n: int | None = None) -> list[tuple[Any, Any]]:
        """The items and their counts, commonest first."""
        ranked = sorted(self.items(), key=lambda pair: pair[1], reverse=True)
        return ranked if n is None else ranked[: max(0, n)]

    def total(self) -> Any:
        """The sum of the counts."""
        return sum(self.values())


class deque:  # noqa: N801
    """A queue with two ends, as two stacks that stand back to back."""

    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        """Start with these items. Past `maxlen`, an item that comes in pushes one out at the other end."""
        self.left: list[Any] = []  # Its top is the first item.
        self.right: list[Any] = []  # Its top is the last.
        self.maxlen = maxlen
        self.changes = 0
        self.extend(iterable)

    def append(self, item: object) -> None:
        """Add an item at the right."""
        self.push(item, self.right, self.left)

    def appendleft(self, item: object) -> None:
        """Add an item at the left."""
        self.push(item, self.left, self.right)

    def pop(self) -> Any:
        """Take the item at the right."""
        return self.take(self.right, self.left)

    def popleft(self) -> Any:
        """Take the item at the left."""
        return self.take(self.left, self.right)

    def push(self, item: object, near: list[Any], far: list[Any]) -> None:
        """Add an item to one stack."""
        self.changes += 1
        near.append(item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.take(far, near)

    def take(self, near: list[Any], far: list[Any]) -> Any:
        """Take the top of one stack. If that is empty, it first gets the bottom half of the other."""
        self.changes += 1
        if not near:
            half = (len(far) + 1) // 2
            near.extend(reversed(far[:half]))
            del far[:half]
        return near.pop()

    def extend(self, iterable: Iterable[Any]) -> None:
        """Add items at the right."""
        for item in list(self) if iterable is self else iterable:
            self.append(item)

    def clear(self) -> None:
        """Drop every item."""
        self.changes += 1
        self.left, self.right = [], []

    def __len__(self) -> int:
        """Count the items."""
        return len(self.left) + len(self.right)

    def __getitem__(self, index: int) -> Any:
        """An item, counted from either end."""
        place = index + len(self) if index < 0 else index
        if not 0 <= place < len(self):
            raise IndexError("deque index out of range")
        return self.left[-1 - place] if place < len(self.left) else self.right[place - len(self.left)]

    def __iter__(self) -> Iterator[Any]:
        """Go through the items from the left."""
        changes = self.changes
        for index in range(len(self)):
            yield self[index]
            if self.changes != changes:
                unsupported("a deque that changes while a loop goes through it")

    def __reversed__(self) -> Iterator[Any]:
        """Go through the items from the right."""
        return iter(list(self)[::-1])

    def __eq__(self, other: object) -> bool:
        """Whether another deque has the same items."""
        return isinstance(other, deque) and list(self) == list(other)

    def __repr__(self) -> str:
        """The call that would make it."""
        return f"deque({list(self)}{'' if self.maxlen is None else f', maxlen={self.maxlen}'})"
