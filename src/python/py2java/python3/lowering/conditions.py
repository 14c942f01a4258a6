"""Tests: truth, comparisons, `and` and `or`."""

import ast

from py2java import ir
from py2java.lowering.conditions import ORDERINGS, compare_numbers
from py2java.python3.lowering import classes
from py2java.python3.lowering.frame import Action, Frame
from py2java.python3.lowering.linked import is_none, to_int, truth
from py2java.python3.lowering.operators import EXACT_AS_FLOAT, NUMBERS
from py2java.python3.types import as_any, runtime
from py2java.typesystem import BOOL, INT, STR

COMPARISONS = {"<": "less", "<=": "lessOrEqual", ">": "greater", ">=": "greaterOrEqual", "==": "equal"}


def condition(frame: Frame, node: ast.expr) -> ir.Expression:
    """Whether an expression is true."""
    match node:
        case ast.UnaryOp(op=ast.Not()):
            return negated(condition(frame, node.operand))
        case ast.BoolOp(values=[first, *others]):
            rest = ast.BoolOp(node.op, others) if others[1:] else others[0]
            return connect(
                frame, condition(frame, first), isinstance(node.op, ast.And), lambda: condition(frame, rest)
            )
    return truth(frame.expression(node))


def negated(test: ir.Expression) -> ir.Expression:
    """The opposite of a test."""
    return ir.boolean(not test.value) if isinstance(test, ir.Literal) else ir.negated(test)


def connect(frame: Frame, first: ir.Expression, is_and: bool, second: Action) -> ir.Expression:
    """`first and second`, or `first or second`, on bools."""
    branches = [second, lambda: ir.boolean(not is_and)]
    result = frame.choose(first, *(branches if is_and else reversed(branches)))
    if isinstance(result, ir.Choice) and result.args[0] is first:
        return ir.test(first, "&&" if is_and else "||", result.args[1 if is_and else 2])
    return result


def connective_value(frame: Frame, node: ast.BoolOp) -> ir.Expression:
    """`and` or `or` as a value, which is one of its operands."""
    first, *others = node.values
    left = frame.keep(frame.expression(first))
    branches = [frame.later(ast.BoolOp(node.op, others) if others[1:] else others[0]), lambda: left]
    return frame.choose(truth(left), *(branches if isinstance(node.op, ast.And) else reversed(branches)))


def comparison(frame: Frame, node: ast.Compare) -> ir.Expression:
    """A comparison, or a chain of them in which each operand is evaluated once."""
    match node:
        case ast.Compare(
            ops=[ast.In() | ast.NotIn() as operator], comparators=[ast.Tuple() | ast.List() as options]
        ):
            if not any(
                isinstance(each, ast.Starred) for each in options.elts
            ):  # There is no need to make it.
                value, *values = map(frame.keep, frame.values([node.left, *options.elts]))
                found = classes.any_of([compare(value, "==", each) for each in values])
                return found if isinstance(operator, ast.In) else negated(found)
    return chain(frame, frame.later(node.left), list(zip(node.ops, node.comparators, strict=True)))


def chain(frame: Frame, first: Action, links: list[tuple[ast.cmpop, ast.expr]]) -> ir.Expression:
    """The links of a comparison from one operand on."""
    (operator, operand), *others = links
    left, right = frame.in_order([first, frame.later(operand)])
    if not others:
        return link(left, operator, right)
    left, right = frame.keep(left), frame.keep(right)
    return connect(frame, link(left, operator, right), True, lambda: chain(frame, lambda: right, others))


def link(left: ir.Expression, operator: ast.cmpop, right: ir.Expression) -> ir.Expression:
    """One link of a comparison."""
    match operator:
        case ast.Eq() | ast.NotEq():
            test = compare(left, "==", right)
        case ast.In() | ast.NotIn():
            test = runtime(BOOL, "Containers.contains", left, right)
        case ast.Is() | ast.IsNot() if isinstance(right, ir.Global):
            test = is_none(left) if right.name == "None.VALUE" else ir.test(as_any(left), "==", as_any(right))
        case ast.Is() | ast.IsNot():
            test = runtime(BOOL, "Compare.identical", left, right)
        case _:
            return compare(left, ORDERINGS[type(operator)], right)
    return ir.negated(test) if isinstance(operator, ast.NotEq | ast.NotIn | ast.IsNot) else test


def compare(left: ir.Expression, symbol: str, right: ir.Expression) -> ir.Expression:
    """An ordering, or `==`."""
    if left.type in NUMBERS and right.type in NUMBERS:
        left, right = (to_int(each) if each.type == BOOL else each for each in (left, right))
        is_exact = all(
            each.type != INT or each.type.bounds.is_within(EXACT_AS_FLOAT) for each in (left, right)
        )
        return ir.test(left, symbol, right) if is_exact else compare_numbers(left, symbol, right)
    if left.type == right.type == STR and symbol == "==":
        return ir.method(BOOL, left, "equals", right)
    return runtime(BOOL, f"Compare.{COMPARISONS[symbol]}", left, right)
