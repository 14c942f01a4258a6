"""Literals, names and attributes, and the way in to every other kind of expression."""

import ast

from py2java import ir
from py2java.errors import Refusal
from py2java.lowering import conditions, containers, loops, operators
from py2java.lowering.calls import call
from py2java.lowering.context import Context, cast, coerce, mismatch, path_of
from py2java.lowering.library import MATH_CONSTANTS
from py2java.symbols import Constant
from py2java.typesystem import BOOL, BOXES, FLOAT, INT, NONE, Type, without_none

UNSUPPORTED: dict[type[ast.expr], str] = {
    ast.JoinedStr: 'Jython has no f-strings; write "%s" % value',
    ast.Lambda: "a lambda can only be the `key=` of sorted, sort, min or max; write a class with a method",
    ast.NamedExpr: "Jython has no `:=`; assign on a line of its own",
    ast.GeneratorExp: "a generator cannot be kept; write a list comprehension",
    ast.DictComp: "dict comprehensions are not supported; fill the dict in a loop",
    ast.SetComp: "set comprehensions are not supported; write set([... for ...])",
    ast.Yield: "generators are not supported; return a list",
    ast.YieldFrom: "generators are not supported; return a list",
    ast.Starred: "Jython has no `*` here; join lists with `+`",
}


def expression(context: Context, node: ast.expr, hint: Type | None) -> ir.Expression:
    """Lower any expression."""
    match node:
        case ast.Constant():
            return literal(context, node, 1)
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float()) as number):
            return literal(context, number, -1)
        case ast.Name() | ast.Attribute():
            return narrowed(context, node, reference(context, node))
        case (
            ast.UnaryOp(op=ast.Not())
            | ast.Compare(ops=[ast.Is() | ast.IsNot()], comparators=[ast.Constant(None)])
        ):
            return context.condition(node)[0]
        case ast.UnaryOp():
            return operators.unary(context, node)
        case ast.BinOp():
            return operators.binary(context, node, hint)
        case ast.BoolOp():
            return conditions.connective_value(context, node, hint)
        case ast.Compare():
            return conditions.comparison(context, node)
        case ast.IfExp():
            return choice(context, node, hint)
        case ast.Call():
            value = call(context, node, hint)
            if value.type == NONE:
                raise Refusal(node, "this call gives no value; put it on a line of its own")
            return value
        case ast.Subscript():
            return containers.subscript(context, node)
        case ast.List():
            return containers.list_display(context, node, hint)
        case ast.Tuple():
            return containers.tuple_display(context, node, hint)
        case ast.Set():
            return containers.set_display(context, node, hint)
        case ast.Dict():
            return containers.dict_display(context, node, hint)
        case ast.ListComp():
            return loops.collect(context, node, hint)
    raise Refusal(node, UNSUPPORTED.get(type(node), "this expression is not supported; see docs/subset.md"))


def literal(context: Context, node: ast.Constant, sign: int) -> ir.Expression:
    """A literal, or a number with a minus before it."""
    value = node.value
    if value is None or (isinstance(value, bool) and sign > 0):
        return ir.Literal(NONE if value is None else BOOL, value=value)
    if isinstance(value, str):
        if not value.isascii() and node.kind != "u":
            raise Refusal(node, 'Jython would read this string as bytes; write u"..."')
        return ir.string(value)
    if not isinstance(value, int | float) or isinstance(value, bool):
        raise Refusal(node, "this literal is not supported; use an int, float, bool or str")
    spelling = context.module.lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset].lower()
    if b"_" in spelling:
        raise Refusal(node, "Jython has no `_` in numbers; remove it")
    if isinstance(value, float):
        return ir.Literal(FLOAT, value=sign * value)
    if not -(1 << 63) <= sign * value < 1 << 63:
        raise Refusal(node, "this int does not fit in 64 signed bits; write it as a negative number")
    return ir.Literal(INT, value=sign * value, radix={b"0x": 16, b"0b": 2}.get(spelling[:2], 10))


def reference(context: Context, node: ast.Name | ast.Attribute) -> ir.Expression:
    """A variable, constant or field, with its declared type."""
    symbol = context.symbol(node)
    if isinstance(symbol, Constant):
        return context.constant(symbol)
    if isinstance(symbol, str) and symbol in MATH_CONSTANTS:
        return ir.Literal(FLOAT, value=MATH_CONSTANTS[symbol])
    if symbol:
        raise Refusal(node, f"`{ast.unparse(node)}` is not a value here; call it, or pass an object")
    if isinstance(node, ast.Attribute):
        return attribute(context, node)
    if node.id == "self" and context.has_self:
        return ir.This(context.owner.type)
    if node.id in context.flow.assigned:
        return ir.read(context.variables[node.id])
    if context.is_local(node.id):
        raise Refusal(node, f"`{node.id}` may not be set here; give it a value before the branch or loop")
    raise Refusal(node, f"unknown name `{node.id}`; define or import it")


def attribute(context: Context, node: ast.Attribute) -> ir.Expression:
    """A field, or a class's constant read through an instance."""
    holder, name = context.expression(node.value), node.attr
    cls = holder.type.cls
    if not cls:
        raise mismatch(node, f"`.{name}`", holder, "call a method, or use an object")
    constant, found = cls.constant(name), context.find_field(cls, name)
    if constant and not found:
        if ir.has_effects(holder):
            raise Refusal(node, f"`{name}` is a constant; write {constant.owner.name}.{name}")
        return context.constant(constant)
    if not found:
        advice = "call it" if cls.method(name) else "set it in `__init__`, or check `isinstance` first"
        raise Refusal(node, f"{cls.name} has no field `{name}`; {advice}")
    is_own = context.is_constructor and isinstance(holder, ir.This) and name in cls.fields
    if is_own and path_of(node) not in context.flow.assigned:
        raise Refusal(node, f"`self.{name}` may not be set here; give it a value first")
    return ir.Attribute(found.type, [holder], name=name)


def narrowed(context: Context, node: ast.expr, value: ir.Expression) -> ir.Expression:
    """A value with the type that tests have shown it to have."""
    known = context.flow.facts.get(path_of(node), value.type)
    if known == value.type:
        return value
    if known == without_none(value.type) and known not in BOXES:
        return ir.Retype(known, [value])
    return cast(value, known)


def choice(context: Context, node: ast.IfExp, hint: Type | None) -> ir.Expression:
    """`a if test else b`."""
    test, if_true, if_false = context.condition(node.test)
    if not hint and isinstance(node.body, ast.List) and not node.body.elts:
        with context.assuming(if_false):
            hint = context.expression(node.orelse).type
    with context.assuming(if_true):
        first = context.expression(node.body, hint)
    with context.assuming(if_false):
        second = context.expression(node.orelse, hint or first.type)
    shared = containers.shared_type([first, second], node)
    return ir.Choice(shared, [test, coerce(first, shared, node), coerce(second, shared, node)])
