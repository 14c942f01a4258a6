"""Arithmetic, and the operators of strings and lists."""

import ast

from py2java import ir
from py2java.errors import Refusal
from py2java.lowering.context import Context, cast, coerce, mismatch
from py2java.lowering.formatting import formatted
from py2java.typesystem import BOOL, FLOAT, INT, NUMBERS, STR, Type

SYMBOLS: dict[type[ast.operator], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.MatMult: "@",
}


def as_float(value: ir.Expression) -> ir.Expression:
    """A number as a float."""
    if isinstance(value, ir.Literal) and isinstance(value.value, int):
        return ir.Literal(FLOAT, value=float(value.value))
    return value if value.type == FLOAT else cast(value, FLOAT)


def binary(context: Context, node: ast.BinOp, hint: Type | None) -> ir.Expression:
    """`left operator right`."""
    left = context.expression(node.left, hint)
    if left.type == STR and isinstance(node.op, ast.Mod):
        return formatted(context, left, node)
    right = context.expression(node.right, left.type if left.type.kind == "list" else hint)
    return operate(left, SYMBOLS[type(node.op)], right, node)


def operate(left: ir.Expression, symbol: str, right: ir.Expression, node: ast.AST) -> ir.Expression:
    """Apply an operator to two lowered values."""
    if left.type == right.type == INT and symbol != "@":
        return on_ints(left, symbol, right, node)
    if left.type in NUMBERS and right.type in NUMBERS:
        return on_floats(left, symbol, right, node)
    if left.type == right.type == BOOL and symbol in ("&", "|", "^"):
        return ir.test(left, symbol, right)
    if BOOL in (left.type, right.type):
        raise Refusal(node, "a bool is not a number here; write int(...)")
    if symbol == "*" and left.type == INT and right.type.kind in ("str", "list"):
        raise Refusal(node, f"the count comes second; write the {right.type.kind} before the `*`")
    match left.type.kind, symbol:
        case "str", "+":
            return ir.Infix(STR, [left, coerce(right, STR, node)], operator="+")
        case "str", "*":
            return ir.helper(STR, "Text.repeat", left, coerce(right, INT, node))
        case "list", "+":
            return ir.method(left.type, left, "plus", coerce(right, left.type, node))
        case "list", "*":
            return ir.method(left.type, left, "repeat", coerce(right, INT, node))
    raise mismatch(
        node, f"`{symbol}`", right if left.type in NUMBERS else left, "convert it, or use a method"
    )


def on_ints(left: ir.Expression, symbol: str, right: ir.Expression, node: ast.AST) -> ir.Expression:
    """Integer arithmetic."""
    if symbol == "/":
        raise Refusal(node, "`/` on two ints differs between Python 2 and 3; write `//`, or float(a) / b")
    if symbol == "**":
        exponent = ir.known_value(right)
        if not isinstance(exponent, int) or exponent < 0:
            raise Refusal(node, "a negative power of an int is a float; use a constant, `<<` or math.pow")
        return ir.helper(INT, "Ints.power", left, right)
    return ir.arithmetic(symbol, left, right)


def on_floats(left: ir.Expression, symbol: str, right: ir.Expression, node: ast.AST) -> ir.Expression:
    """Arithmetic in which at least one operand is a float."""
    if symbol in ("+", "-", "*") or (symbol == "/" and ir.known_value(right)):
        return ir.Infix(FLOAT, [left, right], operator=symbol)
    if symbol == "/":
        return ir.helper(FLOAT, "Floats.divide", left, right)
    raise Refusal(node, f"`{symbol}` is not supported for floats; use math.pow, math.fmod or int(...)")


def unary(context: Context, node: ast.UnaryOp) -> ir.Expression:
    """`-x`, `+x` or `~x`."""
    value = context.expression(node.operand)
    if value.type not in NUMBERS or (value.type == FLOAT and isinstance(node.op, ast.Invert)):
        raise mismatch(node, "this operator", value, "write int(...)")
    if isinstance(node.op, ast.UAdd):
        return value
    if value.type == FLOAT:
        return ir.Negate(FLOAT, [value])
    return ir.arithmetic("~" if isinstance(node.op, ast.Invert) else "neg", value)
