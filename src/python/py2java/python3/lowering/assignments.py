"""Assignment of every form. Python evaluates the value first, and then each target from left to right."""

import ast

from py2java import ir
from py2java.errors import Refusal
from py2java.lowering.operators import SYMBOLS
from py2java.python3 import types
from py2java.python3.lowering import attributes, containers, operators, variables
from py2java.python3.lowering.frame import Frame
from py2java.python3.symbols import External, Function, Module, ProgramClass, Variable
from py2java.python3.types import as_any, integer
from py2java.typesystem import ANY


def assign(frame: Frame, target: ast.expr, value: ir.Expression) -> None:
    """Give a value to any target."""
    match target:
        case ast.Name() if slot := frame.local(target.id):
            variables.write_local(frame, slot, value)
        case ast.Tuple() | ast.List():
            unpack(frame, target.elts, value)
        case ast.Subscript():
            value = frame.keep(value)
            holder, key = containers.holder_and_key(frame, target)
            containers.put_item(frame, holder, key, value)
        case ast.Attribute() if not isinstance(
            frame.symbol(target.value), Module | ProgramClass | Function | External
        ):
            value = frame.keep(value)
            attributes.put(frame, frame.keep(frame.expression(target.value)), target, value)
        case _:
            variable = own_variable(frame, target)
            variables.write_stored(frame, variables.storage(frame, variable, variable.name), value)


def own_variable(frame: Frame, target: ast.expr) -> Variable:
    """The variable of a module or a class that a target names."""
    variable = frame.symbol(target)
    if isinstance(variable, Variable):
        holder = frame.symbol(target.value) if isinstance(target, ast.Attribute) else None
        if holder is None or (variable.module.is_users and holder is (variable.owner or variable.module)):
            return variable
    advice = "first give it a value in the body of your own module or class"
    raise Refusal(target, f"assigning to `{ast.unparse(target)}` is not compiled; {advice}")


def unpack(frame: Frame, targets: list[ast.expr], value: ir.Expression) -> None:
    """`a, *b = value`."""
    stars = [integer(index) for index, each in enumerate(targets) if isinstance(each, ast.Starred)]
    parts = containers.parts_of(value)
    if parts is None or stars or len(parts) != len(targets):
        items = frame.copy(
            ir.helper(types.ITEMS, "Containers.unpack", as_any(value), integer(len(targets)), *stars)
        )
        parts = [ir.method(ANY, items, "at", integer(index)) for index in range(len(targets))]
    for target, part in zip(targets, list(map(frame.copy, parts)), strict=True):
        assign(frame, target.value if isinstance(target, ast.Starred) else target, part)


def assignment(frame: Frame, node: ast.Assign) -> None:
    """`a = b = value`."""
    value = frame.expression(node.value)
    value = frame.copy(value) if node.targets[1:] else value
    for target in node.targets:
        assign(frame, target, value)


def augmented(frame: Frame, node: ast.AugAssign) -> None:
    """`target += value`. The target's parts are evaluated once, and before the value."""

    def result(current: ir.Expression) -> ir.Expression:
        """What the target is to hold."""
        left, right = frame.in_order([lambda: current, frame.later(node.value)])
        return operators.in_place(frame, left, SYMBOLS[type(node.op)], right)

    target = node.target
    if isinstance(target, ast.Subscript):
        holder, key = map(frame.keep, containers.holder_and_key(frame, target))
        containers.put_item(frame, holder, key, result(containers.item(holder, key)))
    elif isinstance(target, ast.Attribute) and not frame.symbol(target):
        owner = frame.keep(frame.expression(target.value))
        attributes.put(frame, owner, target, frame.keep(result(attributes.get(frame, owner, target))))
    else:
        assign(frame, target, result(frame.expression(target)))


def deletion(frame: Frame, target: ast.expr) -> None:
    """`del holder[key]`."""
    if not isinstance(target, ast.Subscript):
        raise Refusal(target, "`del` of a name or an attribute is not compiled; set it to None")
    holder, key = containers.holder_and_key(frame, target)
    containers.delete_item(frame, holder, key)
