"""`raise` and `try`. An exception is an ordinary object of the program, which travels inside a Java one."""

import ast
from functools import partial
from typing import NoReturn

from py2java import ir
from py2java.errors import Refusal
from py2java.python3 import types
from py2java.python3.lowering import classes, functions, variables
from py2java.python3.lowering.assignments import assign
from py2java.python3.lowering.frame import Frame
from py2java.python3.lowering.linked import Arguments, is_none
from py2java.python3.scopes import own_nodes
from py2java.python3.symbols import ProgramClass, Slot
from py2java.python3.types import as_any, convert, null
from py2java.symbols import EXCEPTIONS
from py2java.typesystem import ANY, BOOL, STR

THROWN = EXCEPTIONS["Exception"].type
# The errors that the run-time library raises. For any other, the program moves to CPython.
RAISED_BY_LIBRARY = [
    "AssertionError",
    "IndexError",
    "KeyError",
    "OverflowError",
    "StopIteration",
    "ValueError",
]
RAISED_BY_LIBRARY += ["NotImplementedError", "OSError", "RuntimeError", "TypeError", "ZeroDivisionError"]
# Compiled code leaves these to CPython, so a program that expects them had better start there.
LEFT_TO_CPYTHON = ("AttributeError", "NameError", "RecursionError", "TypeError")


def throw(frame: Frame, thrown: ir.Expression) -> NoReturn:
    """Throw a Java exception."""
    frame.jump(ir.Jump([thrown], keyword="throw"))


def built_in_class(frame: Frame, name: str) -> ProgramClass:
    """An exception of the built-ins, or of a library by its full name."""
    cls = frame.program.sources.lookup(frame.module, f"_py_{name}")
    assert isinstance(cls, ProgramClass)
    return cls


def raise_statement(frame: Frame, node: ast.Raise) -> NoReturn:
    """`raise`."""
    if not node.exc:
        if not frame.caught:
            raise Refusal(node, "a bare `raise` outside `except` is not compiled; name the exception")
        throw(frame, frame.caught[-1])
    cls = frame.symbol(node.exc)
    value = (
        classes.construct(frame, cls, Arguments([]))
        if isinstance(cls, ProgramClass)
        else frame.expression(node.exc)
    )
    checked = convert(value, frame.program.mention(built_in_class(frame, "BaseException")))
    throw(frame, ir.New(types.RAISED, [as_any(checked)]))


def exception_in(frame: Frame, thrown: ir.Expression) -> ir.Expression:
    """The Python exception that a Java one stands for."""
    base = frame.program.mention(built_in_class(frame, "BaseException"))

    def lower() -> ir.Routine:
        """The routine that unwraps an exception of the program, or makes one for an error of the library."""
        inner, parameter = frame.separate(frame.module, "caught"), ir.Variable("thrown", THROWN)
        inner.result = Slot("result", base)
        body = inner.finish(lambda: unwrap(inner, ir.read(parameter)))
        return ir.Routine(name, [parameter], base, variables.declarations(inner) + body, home="builtins")

    name = frame.program.once("caught", lambda: frame.program.unique("caught"))
    frame.program.require("caught", lower)
    return ir.helper(base, name, thrown)


def unwrap(frame: Frame, thrown: ir.Expression) -> NoReturn:
    """The body of that routine. What Python would not have raised goes on up, past every `except`."""
    assert frame.result
    base = frame.result.type
    exception = frame.copy(ir.helper(ANY, "Raised.exception", thrown))
    frame.when(ir.negated(is_none(exception)), lambda: functions.give_back(frame, convert(exception, base)))
    kind = frame.copy(ir.helper(STR, "Raised.kind", thrown))

    def make(cls: ProgramClass, describer: str = "Raised.arguments") -> None:
        """Give an instance for the library's error."""
        made = classes.allocate(frame, cls)
        arguments = ir.helper(types.TUPLE, describer, thrown)
        variables.write_stored(frame, classes.field(frame, cls, "args"), arguments, made)
        functions.give_back(frame, made)

    for name in RAISED_BY_LIBRARY + frame.program.sources.library.errors:
        cls = built_in_class(frame, name)
        frame.when(ir.method(BOOL, kind, "equals", ir.string(cls.node.name)), partial(make, cls))
    if frame.program.sources.application:  # It has no CPython to move to, so it may catch Java's own errors.
        make(built_in_class(frame, "RuntimeError"), "Raised.stackTrace")
    throw(frame, thrown)


def try_statement(frame: Frame, node: ast.Try) -> None:
    """`try`. The `finally` may start from any point of the rest."""
    if not node.finalbody:
        guarded(frame, node)
        return
    for each in own_nodes(node.finalbody):
        if isinstance(each, ast.Return | ast.Break | ast.Continue | ast.Yield | ast.YieldFrom):
            raise Refusal(each, "this is not compiled inside `finally`; move it after the `try`")
    entry = frame.flow
    with frame.block(entry) as body:
        guarded(frame, node)
    after = frame.flow
    with frame.block(entry) as final:
        frame.statements(node.finalbody)
    if not frame.flow.reachable:  # Java would take this for the end of every way out, `break` too.
        final = [ir.If([ir.boolean(True)], [final, []])]
    after.assigned |= frame.flow.assigned
    frame.out.append(ir.Try([], [body, final], handlers=[]))
    frame.rejoin([after])


def guarded(frame: Frame, node: ast.Try) -> None:
    """The body, the handlers and the `else`.

    The last two stand after Java's `catch`, so that they may yield.
    """
    if not node.handlers:
        frame.statements(node.body)
        return
    thrown, caught = frame.temporary(THROWN), ir.Variable(frame.program.unique("thrown"), THROWN)
    frame.out.append(ir.Assign([null()], variable=thrown))
    entry = frame.flow
    with frame.block(entry) as body:
        frame.statements(node.body)
    finished = frame.flow
    assert THROWN.cls
    handler: list[ir.Statement] = [ir.Assign([ir.read(caught)], variable=thrown)]
    frame.out.append(ir.Try([], [body, handler, []], handlers=[([THROWN.cls], caught)]))
    frame.flow = entry

    def handle() -> None:
        """Find the handler for what was thrown."""
        exception = frame.copy(exception_in(frame, ir.read(thrown)))
        frame.caught.append(ir.read(thrown))
        try:
            first_handler(frame, node.handlers, exception)
        finally:
            frame.caught.pop()

    def go_on() -> None:
        """Run the `else`."""
        frame.flow = finished
        frame.statements(node.orelse)

    frame.branch(
        ir.test(ir.read(thrown), "==", null()) if finished.reachable else ir.boolean(False), go_on, handle
    )


def first_handler(frame: Frame, handlers: list[ast.ExceptHandler], exception: ir.Expression) -> None:
    """Run the first handler that names the exception's class, or throw it on."""
    if not handlers:
        throw(frame, frame.caught[-1])
    handler, *others = handlers
    for name in ast.walk(handler.type) if handler.type else ():
        if isinstance(name, ast.Name) and name.id in LEFT_TO_CPYTHON:
            raise Refusal(handler, f"catching {name.id} is not compiled; test with `if` beforehand")

    def run() -> None:
        """Run this one."""
        if handler.name:
            assign(frame, ast.Name(handler.name, ast.Store()), exception)
        frame.statements(handler.body)

    matches = classes.is_instance(frame, exception, handler.type) if handler.type else ir.boolean(True)
    frame.branch(matches, run, lambda: first_handler(frame, others, exception))
