from __future__ import annotations

from collections import OrderedDict
from dataclasses import dataclass
from enum import Enum, auto


class Bound(Enum):
    EXACT = auto()
    LOWER = auto()
    UPPER = auto()


@dataclass(frozen=True, slots=True)
class Entry:
    depth: int
    score: int
    bound: Bound
    move: int | None = None


class TranspositionTable:
    """Depth-preferred, with least-recently-written eviction."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._entries: OrderedDict[int, Entry] = OrderedDict()

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, key: int) -> Entry | None:
        return self._entries.get(key)

    def put(self, key: int, entry: Entry) -> None:
        old = self._entries.get(key)
        if old is None or entry.depth >= old.depth:
            self._entries[key] = entry
            self._entries.move_to_end(key)
        if len(self) > self._capacity:
            self._entries.popitem(last=False)
