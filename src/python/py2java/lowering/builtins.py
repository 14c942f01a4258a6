"""Python's built-in functions."""

import ast

from py2java import ir
from py2java.errors import Refusal
from py2java.lowering import containers, library, loops, sorting
from py2java.lowering.assignments import Out
from py2java.lowering.context import Context, coerce, kept, mismatch
from py2java.lowering.formatting import text_of
from py2java.lowering.operators import as_float
from py2java.typesystem import BOOL, FLOAT, INT, NONE, STR, Type

SUPPORTED = "abs all any bool chr divmod float int isinstance len list max min ord print set sorted str sum"
ADVICE = {
    **dict.fromkeys(["range", "reversed", "enumerate", "zip"], "loop over it, or wrap it in list(...)"),
    **dict.fromkeys(["map", "filter"], "write a comprehension"),
    "round": "Python 2 and 3 round halves differently, so write int(math.floor(x + 0.5))",
    "pow": "write math.pow, or `**` with a constant",
    "tuple": "use a list",
    "xrange": "write range",
    "super": "write Base.method(self, ...)",
}


def built_in_call(context: Context, name: str, node: ast.Call, hint: Type | None) -> ir.Expression:
    """Call a built-in function."""
    match name, node.args:
        case "sorted", _:
            return sorting.sorted_list(context, node)
        case "min" | "max", _:
            return sorting.extreme(context, node, name)
        case _ if name not in SUPPORTED.split() and (name, node.args) != ("dict", []):
            advice = ADVICE.get(name, f"define or import it, or use one of {SUPPORTED.replace(' ', ', ')}")
            raise Refusal(node, f"`{name}` cannot be called here; {advice}")
        case _ if node.keywords:
            raise Refusal(node, f"`{name}` takes no keywords here; pass its arguments by position")
        case "isinstance", _:
            return context.condition(node)[0]
        case "list" | "set" | "dict", []:
            return containers.empty_display(node, hint, name)
        case "divmod", [dividend, divisor]:
            return quotient_and_remainder(context.typed(dividend, INT), context.typed(divisor, INT))
        case "print", [_, _, *_] | []:
            raise Refusal(node, "Jython would print this as a tuple; pass one string")
        case _, [only]:
            return with_one_argument(context, name, only, hint)
    raise Refusal(node, f"`{name}` does not take {len(node.args)} arguments here; pass one value")


def with_one_argument(context: Context, name: str, node: ast.expr, hint: Type | None) -> ir.Expression:
    """The many built-in functions that take one argument."""
    match name:
        case "any" | "all":
            return loops.search(context, node, name == "any")
        case "sum":
            return loops.total(context, node)
        case "bool":
            return context.condition(node)[0]
        case "list":
            items = loops.listed(context, node, hint if loops.is_lazy(context, node) else None)
            return items if isinstance(items, ir.Block) else ir.method(items.type, items, "copy")
        case "set":
            return containers.new_set(loops.listed(context, node), node)
        case "int":
            return to_int(context, node)
    value = context.expression(node)
    match name, value.type.kind:
        case "len", _:
            return containers.length(value, node)
        case "str", _:
            return text_of(value, node)
        case "print", _:
            return ir.helper(NONE, "print", text_of(value, node), effects=True)
        case "abs", "int":
            return ir.arithmetic("abs", value)
        case "abs", "float":
            return ir.helper(FLOAT, "abs", value)
        case "float", "int" | "float":
            return as_float(value)
        case "float", "str":
            return ir.helper(FLOAT, "Floats.parse", value)
        case "ord", _:
            return ir.Helper(INT, [coerce(value, STR, node)], name="Text.ord", is_length=True)
        case "chr", _:
            return ir.helper(STR, "Text.chr", coerce(value, INT, node))
    raise mismatch(node, f"{name}()", value, "pass a number")


def to_int(context: Context, node: ast.expr) -> ir.Expression:
    """`int(node)`."""
    if isinstance(node, ast.Call) and len(node.args) == 1:
        rounding = context.symbol(node.func)
        if rounding in ("math.floor", "math.ceil"):
            number = library.real(context, node.args[0])
            return ir.helper(INT, "Floats.toInt", ir.helper(FLOAT, str(rounding), number))
    value = context.expression(node)
    if value.type == BOOL:
        return ir.Choice(INT, [value, ir.integer(1), ir.integer(0)])
    if value.type in (FLOAT, STR):
        return ir.helper(INT, "Ints.parse" if value.type == STR else "Floats.toInt", value)
    return coerce(value, INT, node)


def quotient_and_remainder(dividend: ir.Expression, divisor: ir.Expression) -> ir.Expression:
    """`divmod`."""
    body: Out = []
    operands = [each if ir.is_atom(each) else kept(each, "operand", body) for each in (dividend, divisor)]
    pair = containers.new_tuple([ir.arithmetic("//", *operands), ir.arithmetic("%", *operands)], (INT, INT))
    return ir.Block(pair.type, body=[*body, ir.Jump([pair], keyword="yield")]) if body else pair
