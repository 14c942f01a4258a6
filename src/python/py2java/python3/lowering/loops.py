"""Loops and comprehensions.

`range`, `enumerate`, `zip` and generator expressions make no object when looped over.
"""

import ast
from collections.abc import Callable
from typing import NoReturn

from py2java import ir
from py2java.intervals import LONG, Interval, result_of
from py2java.python3 import types
from py2java.python3.lowering import containers, functions, variables
from py2java.python3.lowering.assignments import assign
from py2java.python3.lowering.conditions import condition, negated
from py2java.python3.lowering.frame import Exit, Frame
from py2java.python3.lowering.linked import to_int
from py2java.python3.scopes import bindings
from py2java.python3.symbols import External
from py2java.python3.types import UNBOXED, as_any, int_type, integer, null, runtime
from py2java.typesystem import ANY, BOOL, INT, NONE, Type, fits, list_of

ROUNDS = Interval(0, 1 << 48)  # No loop that ends within days goes round more often.
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
COLLECTED: dict[type, tuple[Type, str]] = {
    ast.DictComp: (types.DICT, "setItem"),
    ast.SetComp: (types.SET, "add"),
}
Stop = Callable[[], NoReturn]
Source = Callable[[Stop], ir.Expression]  # Writes the code that takes the next item, or stops.
Consumer = Callable[[ir.Expression], object]


def built_in_call(frame: Frame, node: ast.expr) -> tuple[str, list[ast.expr]]:
    """The name and the arguments of a plain call of a built-in function; else no name."""
    if isinstance(node, ast.Call) and not any(isinstance(each, ast.Starred) for each in node.args):
        symbol = frame.symbol(node.func)
        if isinstance(symbol, External) and all(each.arg == "start" for each in node.keywords):
            return symbol.name, node.args + [each.value for each in node.keywords]
    return "", []


def source_of(frame: Frame, node: ast.expr) -> Source:
    """Evaluate something to loop over."""
    match built_in_call(frame, node):
        case "range", ([_] | [_, _] | [_, _, _]) as arguments:
            return counting(frame, *range_bounds(frame, arguments))
        case "enumerate", [items, *first] if len(first) < 2:
            inner = source_of(frame, items)
            start = frame.copy(to_int(frame.expression(first[0]))) if first else integer(0)
            numbers = counter(frame, start, integer(1), result_of("+", start.type.bounds, ROUNDS).meet(LONG))
            return lambda stop: numbered(frame.keep(inner(stop)), numbers())
        case "zip", [_, *_] as arguments:
            sources = [source_of(frame, each) for each in arguments]
            return lambda stop: containers.new_tuple([frame.keep(each(stop)) for each in sources])
    return items_of(frame, frame.expression(node))


def numbered(item: ir.Expression, number: ir.Expression) -> ir.Expression:
    """A pair of `enumerate`."""
    return containers.new_tuple([number, item])


def range_bounds(frame: Frame, arguments: list[ast.expr]) -> list[ir.Expression]:
    """The start, the stop and the step of a range."""
    values = [frame.copy(to_int(each)) for each in frame.values(arguments)]
    return [integer(0), *values, integer(1)] if len(values) == 1 else [*values, integer(1)][:3]


def counter(
    frame: Frame, start: ir.Expression, step: ir.Expression, bounds: Interval
) -> Callable[[], ir.Expression]:
    """What gives a number, and the next one each time after that."""
    variable = frame.temporary(int_type(bounds))
    frame.out.append(ir.Assign([start], variable=variable))

    def advance() -> ir.Expression:
        """Take one number."""
        value = frame.copy(ir.read(variable))
        is_safe = bounds.is_within(UNBOXED) and step.type.bounds.is_within(UNBOXED)
        frame.out.append(
            ir.Assign([ir.Arithmetic(INT, [value, step], operator="+", plain=is_safe)], variable=variable)
        )
        return value

    return advance


def counting(frame: Frame, start: ir.Expression, stop: ir.Expression, step: ir.Expression) -> Source:
    """The numbers of a range."""
    first, last, stride = start.type.bounds, stop.type.bounds, step.type.bounds
    bounds = first.join(last)
    if stride.low > 0:
        bounds = Interval(first.low, max(first.low, last.high - 1))
    elif stride.high < 0:
        bounds = Interval(min(first.high, last.low + 1), first.high)
    numbers = counter(frame, start, step, bounds)

    def take(end: Stop) -> ir.Expression:
        """Take a number, and stop if it is past the end."""
        value = numbers()
        if stride.low > 0 or stride.high < 0:
            frame.when(ir.test(value, ">=" if stride.low > 0 else "<=", stop), end)
        else:
            frame.when(ir.negated(ir.helper(BOOL, "Ints.isBefore", value, stop, step)), end)
        return value

    return take


def items_of(frame: Frame, value: ir.Expression) -> Source:
    """The items of a value. A list's length is read on each round, as the list may change meanwhile."""
    if isinstance(value, ir.Helper) and value.name == "Linked.adoptInts":  # The ints need no boxes.
        value = value.args[0]
    if value.type != list_of(INT) and not fits(value.type, types.ITEMS):
        return cursor_items(frame, frame.copy(runtime(types.CURSOR, "Containers.cursor", value)))
    items = frame.copy(value)
    item_type, length = (INT, "size") if value.type == list_of(INT) else (ANY, "length")
    indexes = counter(frame, integer(0), integer(1), types.SIZE.bounds)

    def take(stop: Stop) -> ir.Expression:
        """Take the item at the next index."""
        index = indexes()
        frame.when(ir.test(index, ">=", ir.method(INT, items, length)), stop)
        return ir.method(item_type, items, "at", index)

    return take


def cursor_items(frame: Frame, cursor: ir.Expression) -> Source:
    """The items of an iterator that is kept."""

    def take(stop: Stop) -> ir.Expression:
        """Ask for the next."""
        item = frame.copy(ir.method(ANY, cursor, "next"))
        frame.when(ir.test(item, "==", null()), stop)
        return item

    return take


def repeat(frame: Frame, source: Source, consume: Consumer) -> None:
    """A loop that hands on each item."""
    with frame.leavable() as end, frame.forever():
        consume(source(lambda: frame.leave(end)))


def each(frame: Frame, node: ast.expr, consume: Consumer) -> None:
    """Loop over any expression."""
    if not isinstance(node, ast.GeneratorExp):
        repeat(frame, source_of(frame, node), consume)
        return
    outer = frame.scopes

    def hand_on() -> None:
        """What takes the item does not see the generator's variables."""
        value = frame.expression(node.elt)
        with frame.seeing(outer):
            consume(value)

    comprehend(frame, node, source_of(frame, node.generators[0].iter), hand_on)


def comprehend(frame: Frame, node: Comprehension, first: Source, body: Callable[[], object]) -> None:
    """The loops and tests of a comprehension, whose first iterable was evaluated outside its scope."""

    def clause(index: int, source: Source) -> None:
        """One `for`, and all that is inside it."""
        own, is_last = node.generators[index], index + 1 == len(node.generators)

        def inside(item: ir.Expression) -> None:
            """One round."""
            assign(frame, own.target, item)
            for test in own.ifs:
                frame.when(negated(condition(frame, test)), lambda: frame.jump(ir.Jump(keyword="continue")))
            if is_last:
                body()
            else:
                clause(index + 1, source_of(frame, node.generators[index + 1].iter))

        repeat(frame, source, inside)

    names = dict.fromkeys(bindings(each.target for each in node.generators))
    with frame.seeing([*frame.scopes, variables.open_scope(frame, node, names)]):
        clause(0, first)


def collect(frame: Frame, node: Comprehension) -> ir.Expression:
    """The list, set or dict of a comprehension. A generator expression gives a list."""
    parts = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
    made_type, method = COLLECTED.get(type(node), (types.LIST, "append"))
    first = source_of(frame, node.generators[0].iter)
    made = frame.copy(ir.New(made_type))
    comprehend(
        frame,
        node,
        first,
        lambda: frame.discard(ir.method(NONE, made, method, *map(as_any, frame.values(parts)))),
    )
    return made


def new_list(frame: Frame, node: ast.expr) -> ir.Expression:
    """`list(node)`."""
    if isinstance(node, ast.GeneratorExp):
        return collect(frame, node)
    if built_in_call(frame, node)[0] not in ("enumerate", "range", "zip"):
        value = frame.expression(node)
        is_new = isinstance(value, ir.Helper) and value.name == "Linked.adoptInts"
        return value if is_new else runtime(types.LIST, "ListObject.from", value)
    source = source_of(frame, node)
    made = frame.copy(ir.New(types.LIST))
    repeat(frame, source, lambda item: frame.discard(ir.method(NONE, made, "append", as_any(item))))
    return made


def generator_expression(frame: Frame, node: ast.GeneratorExp) -> ir.Expression:
    """A generator expression as a value."""
    cursor = frame.copy(runtime(types.CURSOR, "Containers.cursor", frame.expression(node.generators[0].iter)))

    def run(inner: Frame) -> None:
        """Yield each item."""
        first = cursor_items(inner, ir.read(variables.capture(inner, cursor)))
        comprehend(inner, node, first, lambda: suspend(inner, inner.expression(node.elt)))

    return functions.generator(frame.inner(frame.name), run)


def suspend(frame: Frame, value: ir.Expression) -> None:
    """`yield value`."""
    frame.out.append(ir.Suspend([as_any(value)]))


def for_statement(frame: Frame, node: ast.For) -> None:
    """`for`. A `break` skips the `else`."""

    def body(item: ir.Expression) -> None:
        """One round."""
        assign(frame, node.target, item)
        loop_body(frame, node.body, end)

    with frame.leavable() as end:
        each(frame, node.iter, body)
        frame.statements(node.orelse)


def while_statement(frame: Frame, node: ast.While) -> None:
    """`while`."""
    with frame.leavable() as end:
        with frame.leavable() as finished, frame.forever():
            frame.when(negated(condition(frame, node.test)), lambda: frame.leave(finished))
            loop_body(frame, node.body, end)
        frame.statements(node.orelse)


def loop_body(frame: Frame, body: list[ast.stmt], end: Exit) -> None:
    """The statements of a loop, in which `break` goes to `end`."""
    frame.loops.append(end)
    try:
        frame.statements(body)
    finally:
        frame.loops.pop()
