"""The built-in names that are written in Python, and the helpers of desugared code."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from enum import Members  # type: ignore[attr-defined]  # noqa: F401 (desugared enums use it)
from typing import Any

from ._compiled import in_base, power_modulo, type_name, write

MISSING: Any = object()  # The default of a parameter for which None is a value like any other.


class BaseException:
    """The base of all that can be raised."""

    def __init__(self, *args: object) -> None:
        """Keep the arguments."""
        self.args = args

    def __str__(self) -> str:
        """The only argument, or all of them."""
        if len(self.args) == 1:
            return repr(self.args[0]) if isinstance(self, KeyError) else str(self.args[0])
        return str(self.args) if self.args else ""

    def __repr__(self) -> str:
        """The call that would make it."""
        return f"{type_name(self)}({', '.join(repr(each) for each in self.args)})"


class KeyboardInterrupt(BaseException):
    """The user pressed Ctrl-C."""


class Exception(BaseException):
    """The base of ordinary errors."""


class ArithmeticError(Exception):
    """A calculation has no result."""


class OverflowError(ArithmeticError):
    """A float is too large."""


class ZeroDivisionError(ArithmeticError):
    """A divisor is zero."""


class AssertionError(Exception):
    """An `assert` failed."""


class LookupError(Exception):
    """A container lacks an item."""


class IndexError(LookupError):
    """An index is out of range."""


class KeyError(LookupError):
    """A key is absent."""


class OSError(Exception):
    """The system refused."""


class TimeoutError(OSError):
    """Time is up."""


class RuntimeError(Exception):
    """An error of no other kind."""


class NotImplementedError(RuntimeError):
    """A subclass was meant to define this."""


class StopIteration(Exception):
    """An iterator has no more items."""


class AttributeError(Exception):
    """An object lacks an attribute."""


class TypeError(Exception):
    """A value is of the wrong type."""


class ValueError(Exception):
    """A value is of the right type, and still wrong."""


def print(
    *values: object, sep: str | None = " ", end: str | None = "\n", file: Any = None, flush: bool = False
) -> None:
    """Write values as text."""
    text = (" " if sep is None else sep).join(str(each) for each in values) + ("\n" if end is None else end)
    if file is None:
        write(text)
    else:
        file.write(text)


def enumerated(iterable: Iterable[Any], start: int = 0) -> Iterator[tuple[int, Any]]:
    """`enumerate`."""
    for pair in enumerate(iterable, start):  # noqa: UP028 (`yield from` would come back here)
        yield pair


def zipped(*iterables: Iterable[Any], strict: bool = False) -> Iterator[tuple[Any, ...]]:
    """`zip`."""
    cursors = [iter(each) for each in iterables]
    while cursors:
        items: list[Any] = []
        for cursor in cursors:
            item = next(cursor, MISSING)
            if item is MISSING:
                if strict and (items or any(next(each, MISSING) is not MISSING for each in cursors[1:])):
                    raise ValueError("zip() arguments have different lengths")  # type: ignore[misc]
                return
            items.append(item)
        yield tuple(items)


def map(function: Callable[..., Any], first: Iterable[Any], *others: Iterable[Any]) -> Iterator[Any]:
    """A function's value for each item."""
    if others:
        return (function(*items) for items in zipped(first, *others))
    return (function(item) for item in first)


def filter(test: Callable[[Any], object] | None, iterable: Iterable[Any]) -> Iterator[Any]:
    """The items that pass a test, or that are true."""
    return (item for item in iterable if (item if test is None else test(item)))


def pow(base: Any, exp: Any, mod: int | None = None) -> Any:
    """A power, or its remainder."""
    return base**exp if mod is None else power_modulo(base, exp, mod)


def bin(number: int) -> str:
    """An int in binary."""
    return in_base(number, "0b", 2)


def hex(number: int) -> str:
    """An int in hexadecimal."""
    return in_base(number, "0x", 16)


def dict_from_keys(keys: Iterable[Any], value: object = None) -> dict[Any, object]:
    """`dict.fromkeys`."""
    return {key: value for key in keys}  # noqa: C420 (that would come back here)


def is_sequence(value: object) -> bool:
    """Whether a sequence pattern can match."""
    return isinstance(value, list | tuple | range | deque)
