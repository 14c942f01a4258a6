"""The types of values, and how they relate."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from py2java.intervals import LONG, Interval

if TYPE_CHECKING:
    from py2java.symbols import Class


@dataclass(frozen=True)
class Type:
    """`kind` is a Python type's name, or "optional", "array", "object", "any" or "nothing"."""

    kind: str
    args: tuple[Type, ...] = ()
    cls: Class | None = None  # Of an object.
    bits: int = 0  # Of a packed array's items.
    bounds: Interval = field(default=LONG, compare=False)  # Of an int, as far as they are known.
    rounds: bool = field(default=False, compare=False)  # Whether it is an int that a float may stand for.

    @property
    def item(self) -> Type:
        """What a list or set holds, a dict's key, or what an optional is when it is not None."""
        return self.args[0]

    def __str__(self) -> str:
        """The type as a type comment spells it."""
        if self.cls:
            return self.cls.name
        if self.kind == "array":
            return f"Int{self.bits}Array"
        if self.kind == "optional":
            return f"{self.item} | None"
        return f"{self.kind}[{', '.join(map(str, self.args))}]" if self.args else self.kind


INT = Type("int")
FLOAT = Type("float")
BOOL = Type("bool")
STR = Type("str")
NONE = Type("None")
SCORE = Type("int", rounds=True)
ANY = Type("any")  # In Python 3: a value whose type is only known when the program runs.
NOTHING = Type("nothing")  # In Python 3: the type of a place that no value reaches.
NUMBERS = (INT, FLOAT)
BOXES = {INT: "Long", FLOAT: "Double", BOOL: "Boolean"}  # The primitives, and Java's classes for them.
ARRAYS = {f"Int{bits}Array": Type("array", bits=bits) for bits in (8, 16, 32, 64)}
NATIVE_TYPES = ARRAYS | {"Score": SCORE}  # The names in `natives` that stand for types.


def list_of(item: Type) -> Type:
    """The type `list[item]`."""
    return Type("list", (item,))


def optional(present: Type) -> Type:
    """The type `present | None`."""
    return present if present.kind in ("optional", "None") else Type("optional", (present,))


def without_none(full: Type) -> Type:
    """What a value of this type is when it is not None."""
    return full.item if full.kind == "optional" else full


def fits(given: Type, wanted: Type) -> bool:
    """Whether every value of one type is a value of the other. An int is no float, and a bool no int."""
    if wanted.kind == "optional":
        return given == NONE or fits(without_none(given), wanted.item)
    if given.cls and wanted.cls:
        return wanted.cls in given.cls.lineage()
    return given == wanted


def common_type(first: Type, second: Type) -> Type | None:
    """The narrowest type that holds both, if there is one."""
    if NONE in (first, second):
        return optional(second if first == NONE else first)
    if "optional" in (first.kind, second.kind):
        present = common_type(without_none(first), without_none(second))
        return present and optional(present)
    if first.cls and second.cls:
        return next((cls.type for cls in first.cls.lineage() if cls in second.cls.lineage()), None)
    return first if first == second else None


def has_equality(checked: Type) -> bool:
    """Whether Java's `equals` agrees with Python's `==`. For floats it does not: think of -0.0."""
    return checked != FLOAT and all(map(has_equality, checked.args))


def has_order(checked: Type) -> bool:
    """Whether values of this type can be sorted."""
    if checked.kind in ("list", "tuple"):
        return all(map(has_order, checked.args))
    return checked in (INT, FLOAT, BOOL, STR)


def is_hashable(checked: Type) -> bool:
    """Whether this type can be a dict's key or a set's item."""
    return checked.kind not in ("float", "list", "dict", "set") and all(map(is_hashable, checked.args))
