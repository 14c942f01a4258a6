"""Truth, comparisons, and what a test reveals about types."""

import ast
from functools import reduce

from py2java import ir
from py2java.errors import Refusal
from py2java.flow import Facts
from py2java.lowering.containers import as_list, length, list_display, shared_type
from py2java.lowering.context import Context, boxed, coerce, mismatch, path_of, twice, unboxed
from py2java.symbols import Class
from py2java.typesystem import (
    ANY,
    BOOL,
    FLOAT,
    INT,
    NONE,
    NUMBERS,
    STR,
    Type,
    common_type,
    fits,
    has_equality,
    has_order,
    without_none,
)

Test = tuple[ir.Expression, Facts, Facts]
ORDERINGS: dict[type[ast.cmpop], str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
LARGEST_EXACT_FLOAT = 1 << 53


def condition(context: Context, node: ast.expr) -> Test:
    """Lower a test, and give the facts that hold if it is true and if it is false."""
    match node:
        case ast.UnaryOp(op=ast.Not()):
            inner, if_true, if_false = condition(context, node.operand)
            return ir.negated(inner), if_false, if_true
        case ast.BoolOp():
            return connective(context, node)
        case ast.Call() if context.built_in(node) == "isinstance":
            return instance_test(context, node)
        case ast.Compare(ops=[ast.Is() | ast.IsNot() as operator], comparators=[ast.Constant(value=None)]):
            with context.assuming({}):  # A call may have set an attribute to None since its last test.
                context.flow.facts.pop(
                    path_of(node.left) if isinstance(node.left, ast.Attribute) else "", None
                )
                value = context.expression(node.left)
            present = ir.test(boxed(value), "!=", ir.Literal(NONE, value=None))
            facts = fact(node.left, without_none(value.type))
            return (ir.negated(present), {}, facts) if isinstance(operator, ast.Is) else (present, facts, {})
    value = context.expression(node)
    return truth(value, node), fact(node, value.type.item) if value.type.kind == "optional" else {}, {}


def fact(node: ast.expr, narrowed: Type) -> Facts:
    """That a name or dotted name has this type. Nothing is learned of other expressions."""
    return {path_of(node): narrowed} if path_of(node) else {}


def truth(value: ir.Expression, node: ast.AST) -> ir.Expression:
    """`bool(value)`."""
    match value.type.kind:
        case "bool":
            return value
        case "int" | "float":
            return ir.test(value, "!=", ir.integer(0))
        case "str" | "list" | "dict" | "set":
            return ir.negated(ir.method(BOOL, value, "isEmpty"))
        case "array":
            return ir.test(length(value, node), "!=", ir.integer(0))
        case "object" | "tuple":
            return ir.test(value, "!=", ir.Literal(NONE, value=None))
        case "optional":
            first, again = twice(value)
            present = ir.test(first, "!=", ir.Literal(NONE, value=None))
            if value.type.item.kind in ("object", "tuple"):
                return present
            return ir.test(present, "&&", truth(unboxed(ir.Retype(value.type.item, [again])), node))
    raise mismatch(node, "a test", value, "test a value")


def connective(context: Context, node: ast.BoolOp) -> Test:
    """`and` or `or` as a test. Each operand knows how those before it came out."""
    is_and = isinstance(node.op, ast.And)
    known: Facts = {}
    tests = []
    for operand in node.values:
        with context.assuming(known):
            lowered, if_true, if_false = condition(context, operand)
        tests.append(lowered)
        known |= if_true if is_and else if_false
    return (joined("&&", tests), known, {}) if is_and else (joined("||", tests), {}, known)


def joined(operator: str, tests: list[ir.Expression]) -> ir.Expression:
    """Tests with `&&` or `||` between them."""
    return reduce(lambda left, right: ir.test(left, operator, right), tests)


def connective_value(context: Context, node: ast.BoolOp, hint: Type | None) -> ir.Expression:
    """`and` or `or` as a value, which is one of its operands."""
    is_and = isinstance(node.op, ast.And)
    first, *others = node.values
    left = context.expression(first, hint)
    _, if_true, if_false = condition(context, first)
    with context.assuming(if_true if is_and else if_false):
        rest = ast.copy_location(ast.BoolOp(node.op, others), node) if others[1:] else others[0]
        right = context.expression(rest, hint or left.type)
    if left.type == right.type == BOOL:
        return connective(context, node)[0]
    if BOOL in (left.type, right.type):
        raise Refusal(node, f"this may give {left.type} or {right.type}; compare each side, or use bool(...)")
    evaluated, again = twice(left)
    if not is_and and left.type.kind == "optional":
        again = unboxed(ir.Retype(left.type.item, [again]))
    shared = shared_type([again, right], node)
    outcomes = [coerce(value, shared, node) for value in ((right, again) if is_and else (again, right))]
    return ir.Choice(shared, [truth(evaluated, node), *outcomes])


def instance_test(context: Context, node: ast.Call) -> Test:
    """`isinstance(value, Class)`."""
    cls = context.symbol(node.args[1]) if len(node.args) == 2 else None
    if not isinstance(cls, Class):
        raise Refusal(node, "isinstance takes a value and one of your classes; join several tests with `or`")
    value = context.expression(node.args[0])
    known = without_none(value.type)
    if not fits(cls.type, known) and not fits(known, cls.type):
        raise Refusal(node, f"a {value.type} is never a {cls.name}; remove the test")
    lowered = ir.Infix(BOOL, [value, ir.TypeName(cls.type)], operator="instanceof")
    return lowered, fact(node.args[0], known if fits(known, cls.type) else cls.type), {}


def comparison(context: Context, node: ast.Compare) -> ir.Expression:
    """A comparison, or a chain of them in which each operand is evaluated once."""
    left = context.expression(node.left)
    tests = []
    for operator, operand in zip(node.ops, node.comparators, strict=True):
        if isinstance(operator, ast.In | ast.NotIn):
            if len(node.ops) > 1:
                raise Refusal(node, "`in` cannot be chained; join the tests with `and`")
            found = membership(context, left, operand)
            return found if isinstance(operator, ast.In) else ir.negated(found)
        right = again = context.expression(operand, left.type)
        if operand is not node.comparators[-1]:
            right, again = twice(right)
        tests.append(compare(left, operator, right, node))
        left = again
    return joined("&&", tests)


def compare(left: ir.Expression, operator: ast.cmpop, right: ir.Expression, node: ast.AST) -> ir.Expression:
    """One link of a comparison."""
    if isinstance(operator, ast.Eq | ast.NotEq):
        same = equality(left, right, node)
        return same if isinstance(operator, ast.Eq) else ir.negated(same)
    if isinstance(operator, ast.Is | ast.IsNot):
        shared = without_none(shared_type([left, right], node))
        if NONE not in (left.type, right.type) and shared.kind in ("int", "float", "str", "tuple"):
            raise Refusal(node, f"`is` on {shared} depends on the runtime; write `==`")
        symbol = "==" if isinstance(operator, ast.Is) else "!="
        return ir.test(left, symbol, right) if left.type == right.type else identity(left, symbol, right)
    symbol = ORDERINGS[type(operator)]
    if left.type in NUMBERS and right.type in NUMBERS:
        return compare_numbers(left, symbol, right)
    if not has_order(left.type):
        raise mismatch(node, f"`{symbol}`", left, "compare numbers or strings")
    order = ir.helper(INT, "Order.compare", boxed(left), boxed(coerce(right, left.type, node)))
    return ir.test(order, symbol, ir.integer(0))


def identity(left: ir.Expression, symbol: str, right: ir.Expression) -> ir.Expression:
    """`is` between values of different types, which Java may think unrelated."""
    return ir.test(ir.Cast(ANY, [boxed(left)]), symbol, boxed(right))


def compare_numbers(left: ir.Expression, symbol: str, right: ir.Expression) -> ir.Expression:
    """Python compares an int with a float exactly, where Java would round the int first."""
    known = [ir.known_value(side) for side in (left, right)]
    is_small = any(isinstance(value, int | float) and abs(value) < LARGEST_EXACT_FLOAT for value in known)
    if left.type == right.type or is_small:
        return ir.test(left, symbol, right)
    return ir.test(ir.helper(FLOAT, "Floats.compare", left, right), symbol, ir.integer(0))


def equality(left: ir.Expression, right: ir.Expression, node: ast.AST) -> ir.Expression:
    """`left == right`."""
    if left.type in NUMBERS and right.type in NUMBERS:
        return compare_numbers(left, "==", right)
    shared = common_type(left.type, right.type)
    if not shared:
        raise Refusal(node, f"this compares {left.type} with {right.type}; convert one to the other")
    if shared in (BOOL, NONE):
        return ir.test(left, "==", right)
    if not has_equality(shared):
        raise Refusal(node, f"`==` is not supported for {shared}; compare the floats one by one")
    if shared.kind == "optional":
        return ir.helper(BOOL, "equals", boxed(left), boxed(right))
    return ir.method(BOOL, left, "equals", right)


def membership(context: Context, value: ir.Expression, node: ast.expr) -> ir.Expression:
    """`value in node`."""
    if isinstance(node, ast.List | ast.Tuple | ast.Set) and node.elts:
        options = [context.expression(option, value.type) for option in node.elts]
        if not any(map(ir.has_effects, options)):  # A few comparisons, and nothing to allocate.
            first, again = twice(value)
            tests = [equality(again if at else first, option, node) for at, option in enumerate(options)]
            return joined("||", tests)
    if isinstance(node, ast.Call) and context.built_in(node) == "range":
        raise Refusal(node, "Jython would make the whole list; write `start <= value < stop`")
    holder = list_display(context, node, None) if isinstance(node, ast.Tuple) else context.expression(node)
    if holder.type == STR:
        return ir.helper(BOOL, "Text.isIn", coerce(value, STR, node), holder)
    if holder.type.kind not in ("dict", "set"):
        holder = as_list(holder, node)
    wanted = holder.type.item
    if not has_equality(wanted):
        raise Refusal(node, f"`in` is not supported for {holder.type}; use any(...) with `==`")
    value = coerce(value, wanted, node)
    if wanted == INT and holder.type.kind == "list":
        return ir.helper(BOOL, "IntList.isIn", value, holder)
    keys = ir.method(ANY, holder, "keySet") if holder.type.kind == "dict" else holder
    return ir.helper(BOOL, "Py.isIn", boxed(value), keys)
