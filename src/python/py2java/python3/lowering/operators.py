"""Arithmetic.

Ints stay in 64 bits while their bounds allow it; beyond that the run-time library takes over.
"""

import ast

from py2java import intervals, ir
from py2java.intervals import LONG, Interval
from py2java.lowering.operators import on_floats
from py2java.python3 import types
from py2java.python3.lowering import classes, variables
from py2java.python3.lowering.frame import Frame
from py2java.python3.lowering.linked import to_float, to_int
from py2java.python3.types import SMALL_STEP, UNBOXED, as_any, convert, int_type, integer, runtime
from py2java.typesystem import ANY, BOOL, FLOAT, INT, STR

NAMES = dict(
    zip(["+", "-", "*", "/", "//", "%", "**", "<<", ">>", "&", "|", "^"], classes.OPERATORS, strict=True)
)
NEVER_GROWING = ("&", "|", "^", "~", ">>", "//", "%", "neg", "abs", "min", "max")
NUMBERS = (INT, FLOAT, BOOL)
EXACT_AS_FLOAT = Interval(-(1 << 53), 1 << 53)
LARGEST_EXPONENT = 62


def number(frame: Frame, value: int | float) -> ir.Expression:
    """A literal. An int near the end of 64 bits, or past it, is an object."""
    if isinstance(value, float):
        return ir.Literal(FLOAT, value=value)
    if UNBOXED.low < value < UNBOXED.high:
        return integer(value)
    large = ir.helper(ANY, "Numbers.literal", ir.string(str(value)))
    return variables.computed_once(frame, value, "large", lambda _: large)


def on_ints(operator: str, *operands: ir.Expression) -> ir.Expression | None:
    """An operation on unboxed ints, unless its result might not fit."""
    left, right = operands[0].type.bounds, operands[-1].type.bounds
    if operator == "**":
        if not right.is_within(Interval(0, LARGEST_EXPONENT)):
            return None
        largest = max(1, -left.low, left.high) ** right.high
        bounds = Interval(0 if left.low >= 0 else -largest, largest)
        return ir.helper(int_type(bounds), "Ints.power", *operands) if bounds.is_within(UNBOXED) else None
    bounds = intervals.result_of(operator, left, right)
    is_unbounded = not (left.is_within(UNBOXED) and right.is_within(UNBOXED))
    is_step = operator in ("+", "-") and (left.is_within(SMALL_STEP) or right.is_within(SMALL_STEP))
    if not (bounds.is_within(UNBOXED) or operator in NEVER_GROWING or (is_unbounded and is_step)):
        return None
    is_plain = bounds.is_within(LONG) and intervals.java_agrees(operator, left, right)
    if is_plain and bounds.low == bounds.high and all(isinstance(each, ir.Literal) for each in operands):
        return integer(bounds.low)
    return ir.Arithmetic(int_type(bounds.meet(LONG)), list(operands), operator=operator, plain=is_plain)


def on_numbers(left: ir.Expression, symbol: str, right: ir.Expression) -> ir.Expression | None:
    """An operation on unboxed numbers, if it needs no object."""
    if left.type == right.type == BOOL and symbol in ("&", "|", "^"):
        return ir.test(left, symbol, right)
    left, right = (to_int(each) if each.type == BOOL else each for each in (left, right))
    if left.type == right.type == INT and symbol != "/":
        return on_ints(symbol, left, right)
    if left.type == right.type == INT and not all(
        each.type.bounds.is_within(EXACT_AS_FLOAT) for each in (left, right)
    ):
        return runtime(FLOAT, "Reals.divide", left, right)
    if symbol in ("+", "-", "*", "/"):
        return on_floats(to_float(left), symbol, to_float(right), ast.Pass())
    if symbol in ("//", "%", "**"):
        return ir.helper(FLOAT, f"Reals.{NAMES[symbol]}", to_float(left), to_float(right))
    return None


def on_a_number(left: ir.Expression, symbol: str, right: ir.Expression) -> ir.Expression | None:
    """An operation whose result's type one operand settles, given that the other must be a number too."""
    if symbol in ("+", "-", "*", "/") and FLOAT in (left.type, right.type):
        return on_numbers(to_float(left), symbol, to_float(right))
    if symbol == "/":
        return runtime(FLOAT, "Reals.divide", left, right)
    if symbol == "&" and any(each.type == INT and each.type.bounds.low >= 0 for each in (left, right)):
        low = [each if each.type == INT else runtime(INT, "Numbers.lowBits", each) for each in (left, right)]
        return on_ints(symbol, *low)
    return None


def binary(frame: Frame, left: ir.Expression, symbol: str, right: ir.Expression) -> ir.Expression:
    """`left symbol right`."""
    result = None
    if symbol not in NAMES:
        frame.unsupported(f"the operator {symbol}")
    if left.type in NUMBERS and right.type in NUMBERS:
        result = on_numbers(left, symbol, right)
    elif left.type == STR and symbol == "%":
        return ir.helper(STR, "Templates.percent", left, as_any(right))
    elif left.type == right.type == STR and symbol == "+":
        return ir.Infix(STR, [left, right], operator="+")
    elif left.type == types.LIST and right.type == INT and symbol == "*":
        return convert(ir.method(types.ITEMS, left, "times", right), types.LIST)
    elif not classes.is_defined(frame, NAMES[symbol]):
        result = on_a_number(left, symbol, right)
        if symbol == "+" and left.type in (STR, types.LIST, types.TUPLE):
            return convert(runtime(ANY, "Operators.add", left, right), left.type)
    return result or runtime(ANY, f"Operators.{NAMES[symbol]}", left, right)


def in_place(frame: Frame, left: ir.Expression, symbol: str, right: ir.Expression) -> ir.Expression:
    """What the target of `left symbol= right` is to hold."""
    is_own = symbol in NAMES and classes.is_defined(frame, NAMES[symbol])
    is_immutable = left.type in (*NUMBERS, STR, types.TUPLE) or (
        right.type in NUMBERS and symbol != "*" and not is_own
    )
    if is_immutable or symbol not in NAMES:
        return binary(frame, left, symbol, right)
    left, right = frame.keep(left), frame.keep(right)
    changed = ir.helper(
        ANY, "Operators.inPlace", as_any(left), ir.string(NAMES[symbol].upper()), as_any(right)
    )
    if left.type in (types.LIST, types.SET) and not is_own:
        return convert(changed, left.type)
    is_object = runtime(BOOL, "Operators.isObject", left)
    return frame.choose(is_object, lambda: changed, lambda: binary(frame, left, symbol, right))


def unary(operator: str, value: ir.Expression) -> ir.Expression:
    """`-value`, `~value` or `abs(value)`, by the names "neg", "~" and "abs"."""
    if value.type in (INT, BOOL):
        result = on_ints(operator, to_int(value))
        assert result
        return result
    if value.type == FLOAT and operator != "~":
        return ir.Negate(FLOAT, [value]) if operator == "neg" else ir.helper(FLOAT, "abs", value)
    return runtime(ANY, f"Operators.{'invert' if operator == '~' else operator}", value)
