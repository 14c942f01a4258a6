"""The numbers that limit an agent, whether they come from an option, a spec or UGI."""

import re
from dataclasses import dataclass

from gameai.errors import BadInput
from gameai.limits import MAX_DEPTH, MAX_TABLE_MEGABYTES, MAX_THREADS, Limits

DEFAULT_MILLIS = 1000  # The time for a move when no depth, time or node limit is given.
LONGEST_MILLIS = 7 * 24 * 60 * 60 * 1000
LARGEST = {
    "depth": MAX_DEPTH,
    "time": LONGEST_MILLIS,
    "nodes": 10**15,
    "threads": MAX_THREADS,
    "table": MAX_TABLE_MEGABYTES,
}
SEARCH_BOUNDS = ("depth", "time", "nodes")  # The limits that end a search.
TABLE_PERCENT = 60  # The share of the heap that a table may take.
MOST_DEFAULT_THREADS = 8

Given = dict[str, int]  # Limits by their names.


def read_limit(name: str, text: str) -> int:
    """The value of a limit, or BadInput with its range."""
    value = int(text.strip()) if re.fullmatch("[0-9]{1,18}", text.strip()) else 0
    if not 1 <= value <= LARGEST[name]:
        raise BadInput(f"{name} must be a whole number from 1 to {LARGEST[name]}, not '{text}'")
    return value


def largest_table(heap_megabytes: int) -> int:
    """The largest table that fits in a heap."""
    return min(MAX_TABLE_MEGABYTES, heap_megabytes * TABLE_PERCENT // 100)


def check_table(megabytes: int, heap_megabytes: int) -> None:
    """Refuse a table that does not fit."""
    if megabytes > largest_table(heap_megabytes):
        advice = f"use at most {largest_table(heap_megabytes)}, or raise the heap with java -Xmx"
        raise BadInput(f"a table of {megabytes} MB does not fit in Java's heap: {advice}")


def bounds_search(given: Given) -> bool:
    """Whether any of these limits ends a search."""
    return any(name in given for name in SEARCH_BOUNDS)


def limits_from(given: Given) -> Limits:
    """These limits, with the defaults for the others."""
    limits = Limits()
    limits.depth = given.get("depth", 0)
    limits.millis = given.get("time", 0)
    limits.nodes = given.get("nodes", 0)
    limits.threads = given.get("threads", limits.threads)
    limits.table_megabytes = given.get("table", limits.table_megabytes)
    return limits


def time_allowed(limits: Limits) -> int:
    """The most that a move may take by its time limit and its clock, or 0 if it has neither."""
    if limits.millis > 0 and limits.clock_millis > 0:
        return min(limits.millis, limits.clock_millis)
    return max(limits.millis, limits.clock_millis)


@dataclass
class SharedLimits:
    """The limits that a command's options give every agent, unless the agent's own spec says otherwise."""

    given: Given
    cores: int
    heap_megabytes: int

    def merged(self, own: Given) -> Given:
        """An agent's own limits over these. One that bounds its own search takes no other bound."""
        merged = {
            name: value
            for name, value in self.given.items()
            if name not in SEARCH_BOUNDS or not bounds_search(own)
        }
        merged.update(own)
        if "table" in merged:
            check_table(merged["table"], self.heap_megabytes)
        return merged

    def for_agent(self, own: Given) -> Limits:
        """An agent's limits. With no bound at all, it gets the default time."""
        merged = self.merged(own)
        if not bounds_search(merged):
            merged["time"] = DEFAULT_MILLIS
        return limits_from(merged)

    def for_sole_agent(self, own: Given) -> Limits:
        """The same for an agent that has the machine to itself: under time alone, it takes the cores."""
        limits = self.for_agent(own)
        if "threads" not in self.merged(own) and limits.depth == 0 and limits.nodes == 0:
            limits.threads = min(MOST_DEFAULT_THREADS, self.cores)
        return limits
