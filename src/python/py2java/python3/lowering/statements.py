"""Statements, and the top levels of modules and classes."""

import ast

from py2java import ir
from py2java.errors import Refusal
from py2java.python3.lowering import assignments, classes, exceptions, functions, loops, variables
from py2java.python3.lowering.conditions import condition
from py2java.python3.lowering.frame import Frame
from py2java.python3.lowering.linked import Arguments
from py2java.python3.scopes import own_nodes
from py2java.python3.sources import source_name
from py2java.python3.symbols import Function, Module, ProgramClass, Variable
from py2java.python3.types import none
from py2java.typesystem import fits

ALWAYS_FINISHED = (
    "_py_is_always_finished"  # Desugaring begins the generator of a context manager with this name.
)


def block(frame: Frame, body: list[ast.stmt]) -> None:
    """Lower statements. Each of the user's is led by its place, from which the host makes a traceback."""
    for node in body:
        if frame.module.is_users:
            frame.program.place = (frame.module.path, node.lineno)
            frame.out.append(ir.Comment(text=f"at {frame.module.name}:{node.lineno}:{frame.name}"))
        statement(frame, node)


def statement(frame: Frame, node: ast.stmt) -> None:
    """Lower one statement."""
    match node:
        case ast.Expr(value=ast.Name(id=name)) if name == ALWAYS_FINISHED:
            frame.is_always_finished = True
        case ast.Pass() | ast.Global() | ast.Nonlocal() | ast.Expr(value=ast.Constant()):
            pass
        case ast.Expr(value=ast.Yield(value=value)):
            loops.suspend(frame, frame.expression(value) if value else none())
        case ast.Expr(value=ast.YieldFrom(value=items)):
            loops.each(frame, items, lambda item: loops.suspend(frame, item))
        case ast.Expr():
            frame.discard(frame.expression(node.value))
        case ast.Assign():
            assignments.assignment(frame, node)
        case ast.AugAssign():
            assignments.augmented(frame, node)
        case ast.Delete():
            for target in node.targets:
                assignments.deletion(frame, target)
        case ast.FunctionDef():
            define_function(frame, node)
        case ast.ClassDef():
            define_class(frame, node)
        case ast.Import() | ast.ImportFrom():
            run_import(frame, node)
        case _:
            control(frame, node)


def control(frame: Frame, node: ast.stmt) -> None:
    """The statements that steer."""
    match node:
        case ast.If():
            if_statement(frame, node)
        case ast.For():
            loops.for_statement(frame, node)
        case ast.While():
            loops.while_statement(frame, node)
        case ast.Break():
            frame.leave(frame.loops[-1])
        case ast.Continue():
            frame.jump(ir.Jump(keyword="continue"))
        case ast.Return():
            functions.give_back(frame, frame.expression(node.value) if node.value else none())
        case ast.Raise():
            exceptions.raise_statement(frame, node)
        case ast.Try():
            check_yields(frame, node)
            exceptions.try_statement(frame, node)
        case _:
            raise Refusal(node, "this statement is not compiled; remove it")


def check_yields(frame: Frame, node: ast.Try) -> None:
    """CPython raises an exception inside a generator that is dropped halfway. The JVM would not."""
    catches_all = any(not each.type or "BaseException" in ast.unparse(each.type) for each in node.handlers)
    if (node.finalbody or catches_all) and not frame.is_always_finished:
        for each in own_nodes([node]):
            if isinstance(each, ast.Yield | ast.YieldFrom):
                raise Refusal(
                    each, "`yield` under `with`, `finally` or a bare `except` is not compiled; return a list"
                )


def if_statement(frame: Frame, node: ast.If) -> None:
    """`if`. Where `isinstance` has held of a parameter that never changes, that has the narrower type."""
    is_negated = isinstance(node.test, ast.UnaryOp) and isinstance(node.test.op, ast.Not)
    facts = {}
    match loops.built_in_call(frame, node.test.operand if isinstance(node.test, ast.UnaryOp) else node.test):
        case "isinstance", [ast.Name(id=name), tested] if (slot := frame.local(name)) and slot.is_fixed:
            if narrower := classes.named_type(frame, tested):
                facts[slot.name] = slot.type if fits(slot.type, narrower) else narrower

    def run(body: list[ast.stmt], holds: bool) -> None:
        """One branch."""
        frame.flow = frame.flow.given(facts if holds else {})
        frame.statements(body)

    frame.branch(
        condition(frame, node.test),
        lambda: run(node.body, not is_negated),
        lambda: run(node.orelse, is_negated),
    )


def define_function(frame: Frame, node: ast.FunctionDef) -> None:
    """`def`. A function with a settled name needs nothing done here."""
    name = ast.copy_location(ast.Name(node.name, ast.Store()), node)
    if isinstance(frame.symbol(name), Function):
        return
    decorators = list(map(frame.keep, frame.values(node.decorator_list)))
    value = functions.closure(frame, node)
    for decorator in reversed(decorators):
        value = frame.keep(functions.call_value(frame, decorator, Arguments([value])))
    assignments.assign(frame, name, value)


def define_class(frame: Frame, node: ast.ClassDef) -> None:
    """`class`: set its variables."""
    cls = frame.symbol(ast.Name(node.name, ast.Store()))
    if not isinstance(cls, ProgramClass) or cls.node is not node:
        raise Refusal(node, "this class is not compiled; define it once, at the top of its module")
    outer = frame.class_body, frame.still_to_come
    frame.class_body, frame.still_to_come = cls, set(cls.names)
    try:
        frame.statements(node.body)
    finally:
        frame.class_body, frame.still_to_come = outer


def run_import(frame: Frame, node: ast.Import | ast.ImportFrom) -> None:
    """Run the user's modules that have not run yet, and copy the variables that are imported from them."""
    sources = frame.program.sources
    if not frame.module.is_users:
        return
    for module in sources.imported(frame.module, node):
        if module.is_users:
            run_module(frame, module)
    for name, original in (
        sources.imported_names(frame.module, node) if isinstance(node, ast.ImportFrom) else ()
    ):
        assert isinstance(node, ast.ImportFrom)
        target = frame.module.names.get(name)
        if isinstance(target, Variable):
            found = sources.member(sources.modules[source_name(frame.module, node)], original)
            assert isinstance(found, Variable)
            variables.write_stored(
                frame, variables.storage(frame, target, name), variables.read_global(frame, found)
            )


def run_module(frame: Frame, module: Module) -> None:
    """Run a module's top level, unless that has begun."""

    def start(own: Frame) -> None:
        """Mark it as begun, and then run it."""
        own.name = "<module>"
        variables.write_stored(own, variables.storage(own, module, module.name), ir.boolean(True))
        own.statements(module.body)

    frame.discard(
        variables.read_stored(frame, variables.lazy_global(frame, module, module.name, module, start))
    )
