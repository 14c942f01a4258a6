"""The types that inference works with, and how values pass from one to another.

A place holds a `long`, a `double`, a `boolean` or one class if all that can reach it is of that type. Else it
holds ANY: a Java object, on which each operation looks at the type when it runs.
"""

from py2java import ir
from py2java.intervals import LENGTH, Interval
from py2java.symbols import Class
from py2java.typesystem import ANY, BOXES, NOTHING, Type, common_type, fits

DYNAMIC = "py2java.dynamic"


def runtime_class(name: str, java_name: str, base: Type | None = None) -> Type:
    """A class of the run-time library."""
    return Class(name, DYNAMIC, java_name, base=base.cls if base else None).type


OBJECT = runtime_class("object", "PyObject")
ITEMS = runtime_class("sequence", "Items", OBJECT)
LIST = runtime_class("list", "ListObject", ITEMS)
TUPLE = runtime_class("tuple", "TupleObject", ITEMS)
DICT = runtime_class("dict", "DictObject", OBJECT)
VIEW = runtime_class("view", "DictView", OBJECT)
SET = runtime_class("set", "SetObject", OBJECT)
RANGE = runtime_class("range", "RangeObject", OBJECT)
CURSOR = runtime_class("iterator", "Cursor", OBJECT)
GENERATOR = runtime_class("generator", "Generator", CURSOR)
FUNCTION = runtime_class("function", "Function", OBJECT)
BOUND_METHOD = runtime_class("method", "BoundMethod", FUNCTION)
SIGNATURE = runtime_class("signature", "Signature")
RAISED = runtime_class("raised", "Raised")
UNSUPPORTED = runtime_class("unsupported", "Unsupported")
ARGUMENTS = Type("array", (ANY,))

# An int stays unboxed while its bounds are within these. The margin up to 64 bits is so wide that no run is
# long enough to cross it in small steps, so `count += 1` needs no bound of its own.
UNBOXED = Interval(-(1 << 62), 1 << 62)
SMALL_STEP = Interval(-(1 << 16), 1 << 16)


def int_type(bounds: Interval) -> Type:
    """The type of ints within these bounds."""
    return Type("int", bounds=bounds)


SIZE = int_type(LENGTH)


def integer(value: int) -> ir.Expression:
    """A literal that fits in 64 bits."""
    return ir.Literal(int_type(Interval(value, value)), value=value)


def none() -> ir.Expression:
    """Python's None."""
    return ir.Global(ANY, name="None.VALUE")


def null() -> ir.Expression:
    """No value at all: what a variable holds before it is set."""
    return ir.Literal(ANY, value=None)


def join(first: Type, second: Type) -> Type:
    """The narrowest type that holds the values of both."""
    if NOTHING in (first, second):
        return second if first == NOTHING else first
    if first.kind == second.kind == "int":
        return int_type(first.bounds.join(second.bounds))
    shared = common_type(first, second)
    return shared if shared and shared != OBJECT else ANY


def may_be(known: Type, tested: Type) -> bool:
    """Whether a value of a known type could also be of another."""
    return known == ANY or fits(known, tested) or fits(tested, known)


def as_any(value: ir.Expression) -> ir.Expression:
    """A value as a Java object."""
    if value.type == ANY:
        return value
    return ir.Cast(ANY, [ir.Box(ANY, [value]) if value.type in BOXES else value])


def convert(value: ir.Expression, wanted: Type) -> ir.Expression:
    """A value as a type that it has, or that a test has shown it to have."""
    if wanted in (ANY, NOTHING):
        return as_any(value)
    return value if fits(value.type, wanted) else ir.Cast(wanted, [as_any(value)])


def runtime(result: Type, name: str, *values: ir.Expression) -> ir.Expression:
    """Call a function of the run-time library that takes values of any type."""
    return ir.helper(result, name, *map(as_any, values))
