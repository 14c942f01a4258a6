"""Gives a function that returns tuples from several places a single place that makes one.

HotSpot keeps an inlined function's tuple in registers, but not if two allocations meet at the exit.
"""

from py2java import ir
from py2java.lowering.containers import new_tuple, tuple_item
from py2java.lowering.context import kept


def merge_tuple_returns(code: ir.Lowered) -> None:
    """Rewrite each function that needs it."""
    for function in code.routines.values():
        values = [node.args[0] for each in function.body for node in ir.walk(each) if returns_value(node)]
        if function.result.kind == "tuple" and (
            values[1:] or any(isinstance(each, ir.Choice) for each in values)
        ):
            merge(function)


def returns_value(node: ir.Expression | ir.Statement) -> bool:
    """Whether this is `return value`."""
    return isinstance(node, ir.Jump) and node.keyword == "return" and bool(node.args)


def merge(function: ir.Routine) -> None:
    """Make each `return` set one variable for each item, and leave for the end."""
    types = function.result.args
    items = [ir.Variable(f"result{index}", item) for index, item in enumerate(types)]
    rewrite(function.body, items)
    made = new_tuple([ir.read(item) for item in items], types)
    function.body = [ir.Labelled([], [function.body]), ir.Jump([made], keyword="return")]


def rewrite(body: list[ir.Statement], items: list[ir.Variable]) -> None:
    """Replace the returns in a block, and in the blocks inside it."""
    for statement in body:
        for block in statement.blocks:
            rewrite(block, items)
    if body and returns_value(body[-1]):
        body[-1:] = [*assignments(body[-1].args[0], items), ir.Jump(keyword="leave")]


def assignments(value: ir.Expression, items: list[ir.Variable]) -> list[ir.Statement]:
    """Statements that put a tuple's items into the variables."""
    if isinstance(value, ir.Choice):
        return [ir.If(value.args[:1], [assignments(branch, items) for branch in value.args[1:]])]
    out: list[ir.Statement] = []
    if isinstance(value, ir.New):
        parts = value.args
    else:
        whole = kept(value, "tuple", out)
        parts = [tuple_item(whole, index) for index in range(len(items))]
    return out + [ir.Assign([part], variable=item) for item, part in zip(items, parts, strict=True)]
