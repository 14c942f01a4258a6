"""Literals, names and f-strings, and the way in to every other kind of expression."""

import ast

from py2java import ir
from py2java.errors import Refusal
from py2java.lowering.operators import SYMBOLS
from py2java.python3.lowering import (
    attributes,
    builtins,
    calls,
    classes,
    conditions,
    containers,
    functions,
    loops,
    operators,
    variables,
)
from py2java.python3.lowering.assignments import assign
from py2java.python3.lowering.frame import Frame
from py2java.python3.symbols import External, Function, ProgramClass, Symbol, Variable
from py2java.python3.types import as_any, integer, none, runtime
from py2java.typesystem import STR


def expression(frame: Frame, node: ast.expr) -> ir.Expression:
    """Lower any expression."""
    match node:
        case ast.Constant():
            return literal(frame, node)
        case ast.Name() if slot := frame.local(node.id):
            return variables.read_local(frame, slot, node.id)
        case ast.Name() | ast.Attribute() if symbol := frame.symbol(node):
            return symbol_value(frame, symbol, node)
        case ast.Attribute():
            return attributes.get(frame, frame.expression(node.value), node)
        case ast.Call():
            return calls.call(frame, node)
        case ast.Subscript():
            return containers.item(*containers.holder_and_key(frame, node))
        case ast.BinOp():
            left, right = frame.values([node.left, node.right])
            return operators.binary(frame, left, SYMBOLS[type(node.op)], right)
        case ast.UnaryOp(op=ast.Not()):
            return conditions.condition(frame, node)
        case ast.UnaryOp(op=ast.UAdd()):
            return operators.binary(frame, frame.expression(node.operand), "*", integer(1))
        case ast.UnaryOp():
            return operators.unary(
                "~" if isinstance(node.op, ast.Invert) else "neg", frame.expression(node.operand)
            )
        case ast.BoolOp():
            return conditions.connective_value(frame, node)
        case ast.Compare():
            return conditions.comparison(frame, node)
        case ast.IfExp():
            return frame.choose(
                conditions.condition(frame, node.test), frame.later(node.body), frame.later(node.orelse)
            )
        case ast.NamedExpr():
            value = frame.copy(frame.expression(node.value))
            assign(frame, node.target, value)
            return value
    return new_object(frame, node)


def new_object(frame: Frame, node: ast.expr) -> ir.Expression:
    """The expressions that make a container, a string or a function."""
    match node:
        case ast.List():
            return containers.list_display(frame, node.elts)
        case ast.Tuple():
            return containers.tuple_display(frame, node.elts)
        case ast.Set():
            return containers.set_display(frame, node)
        case ast.Dict():
            return containers.dict_display(frame, node)
        case ast.ListComp() | ast.SetComp() | ast.DictComp():
            return loops.collect(frame, node)
        case ast.GeneratorExp():
            return loops.generator_expression(frame, node)
        case ast.Lambda():
            return functions.closure(frame, node)
        case ast.JoinedStr():
            text, *pieces = frame.values(node.values) or [ir.string("")]
            for piece in pieces:
                text = ir.Infix(STR, [text, piece], operator="+")
            return text
        case ast.FormattedValue():
            value, spec = frame.values([node.value, node.format_spec or ast.Constant("")])
            if node.conversion != -1:
                value = runtime(STR, "Strings.str" if node.conversion == ord("s") else "Strings.repr", value)
            return ir.helper(STR, "Formats.format", as_any(value), spec)
        case ast.Yield() | ast.YieldFrom():
            raise Refusal(node, "the value of a `yield` is not compiled; put `yield` on a line of its own")
    raise Refusal(node, "this expression is not compiled; write it with lists, loops and plain functions")


def literal(frame: Frame, node: ast.Constant) -> ir.Expression:
    """A literal."""
    match node.value:
        case None:
            return none()
        case bool(flag):
            return ir.boolean(flag)
        case str(text):
            return ir.string(text)
        case int(number) | float(number):
            return operators.number(frame, number)
    raise Refusal(node, "this literal is not compiled; use a number, a str or a tuple")


def symbol_value(frame: Frame, symbol: Symbol, node: ast.expr) -> ir.Expression:
    """The value of a name that is no local."""
    match symbol:
        case Variable():
            return variables.read_global(frame, symbol)
        case Function():
            return functions.function_value(frame, symbol)
        case ProgramClass():
            return classes.class_value(frame, symbol)
        case External():
            return builtins.external_value(frame, symbol.name, node)
    raise Refusal(node, "a module as a value is not compiled; name what you need of it")
