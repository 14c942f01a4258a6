"""`time`: its clocks."""

from ._compiled import milliseconds, nanoseconds

START_SECONDS = milliseconds() / 1000 - nanoseconds() / 1e9  # When the steady clock showed zero.


def perf_counter() -> float:
    """Seconds on a steady clock."""
    return nanoseconds() / 1e9


def perf_counter_ns() -> int:
    """Nanoseconds on that clock."""
    return nanoseconds()


def time() -> float:
    """Seconds since 1970."""
    return START_SECONDS + perf_counter()


def time_ns() -> int:
    """Nanoseconds since 1970."""
    return int(time() * 1e9)


monotonic = process_time = perf_counter
monotonic_ns = perf_counter_ns
