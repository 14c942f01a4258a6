"""Statements, and the flow of control between them."""

import ast

from py2java import ir
from py2java.declarations import is_filler
from py2java.errors import Refusal
from py2java.flow import merged
from py2java.lowering import assignments, loops
from py2java.lowering.assignments import Out
from py2java.lowering.calls import call, construct
from py2java.lowering.context import Context, assigned_paths
from py2java.lowering.formatting import text_of
from py2java.symbols import EXCEPTIONS, Class
from py2java.typesystem import NONE, common_type

UNSUPPORTED: dict[type[ast.stmt], str] = {
    ast.AnnAssign: "Jython has no annotations; write `name = value  # type: T`",
    ast.FunctionDef: "nested functions are not supported; move it to the top of the module",
    ast.ClassDef: "nested classes are not supported; move it to the top of the module",
    ast.Import: "an import cannot stand here; move it to the top of the module",
    ast.ImportFrom: "an import cannot stand here; move it to the top of the module",
    ast.Global: "a module's names are constants; keep changing state in an object's fields",
    ast.With: "`with` is not supported; write try and finally",
    ast.Match: "Jython has no `match`; write if and elif",
}


def block(context: Context, nodes: list[ast.stmt]) -> Out:
    """Lower statements, with their comments. Code that cannot be reached is left out, as Java demands."""
    out: Out = []
    for node in nodes:
        if not context.flow.reachable:
            break
        if is_filler(node) and not isinstance(node, ast.Assign):
            continue
        last = node.lineno if hasattr(node, "body") else node.end_lineno or node.lineno
        lines = range(context.last_line + 1, last + 1)
        if out and any(not context.module.lines[line - 1].strip() for line in lines):
            out.append(ir.Comment(text=""))
        comments = [context.module.comments[line] for line in lines if line in context.module.comments]
        context.last_line, context.comments = last, comments
        lowered: Out = []
        statement(context, node, lowered)
        if hasattr(node, "body") or context.comments:  # A new field takes its comments with it.
            out += [ir.Comment(text=comment) for comment in comments]
        for each in lowered:
            out += flattened(each)
    return out


def flattened(lowered: ir.Statement) -> Out:
    """A statement whose value is a comprehension, as plain loops and then the statement."""
    if not isinstance(lowered, ir.Assign | ir.Jump | ir.Store) or not lowered.args:
        return [lowered]
    *targets, value = lowered.args
    is_own_field = all(isinstance(each, ir.Attribute) and ir.is_atom(each.args[0]) for each in targets)
    if not isinstance(value, ir.Block) or not is_own_field:
        return [lowered]
    *steps, result = value.body
    if any(isinstance(node, ir.Jump) for step in steps for node in ir.walk(step)):
        return [lowered]
    lowered.args[-1] = result.args[0]
    return [*steps, lowered]


def statement(context: Context, node: ast.stmt, out: Out) -> None:
    """Lower one statement."""
    match node:
        case ast.Assign():
            assignments.assignment(context, node, out)
        case ast.AugAssign():
            assignments.augmented(context, node, out)
        case ast.Delete():
            out += [assignments.deletion(context, target) for target in node.targets]
        case ast.Expr(value=ast.Call() as called):
            out.append(ir.Evaluate([call(context, called, None)]))
        case ast.Expr():
            context.expression(node.value)  # If it is not supported at all, that is the better message.
            raise Refusal(node, "this value is not used; assign it, or remove the line")
        case ast.If():
            out.append(branch(context, node))
        case ast.For(orelse=[_, *_]) | ast.While(orelse=[_, *_]) | ast.Try(orelse=[_, *_]):
            raise Refusal(node, "`else` is only supported after `if`; use a flag, or return early")
        case ast.For():
            out += loops.loop(context, node.target, node.iter, node.body, lambda: block(context, node.body))
        case ast.While():
            out += while_loop(context, node)
        case ast.Try():
            out.append(attempt(context, node))
        case ast.Assert():
            out.append(assertion(context, node))
        case ast.Return() | ast.Raise() | ast.Break() | ast.Continue():
            out.append(jump(context, node))
            context.flow = merged([])
        case _:
            raise Refusal(node, UNSUPPORTED.get(type(node), "this statement is not supported; remove it"))


def branch(context: Context, node: ast.If) -> ir.Statement:
    """`if` and `else`."""
    test, if_true, if_false = context.condition(node.test)
    entry = context.flow
    blocks, ends = [], []
    for nodes, facts in ((node.body, if_true), (node.orelse, if_false)):
        context.flow = entry.given(facts)
        blocks.append(block(context, nodes))
        ends.append(context.flow)
    context.flow = merged(ends)
    return ir.If([test], blocks)


def while_loop(context: Context, node: ast.While) -> Out:
    """`while`. Only a `break` leaves `while True`."""
    context.flow.forget(assigned_paths(node.body))
    test, if_true, if_false = context.condition(node.test)
    is_endless = isinstance(node.test, ast.Constant) and bool(node.test.value)
    if not is_endless and all(
        isinstance(part, ir.Literal | ir.Static) for part in ir.walk(test) if not part.args
    ):
        test = ir.Box(test.type, [test])  # Java would find code unreachable.
    entry = context.flow
    context.flow = entry.given(if_true)
    context.breaks.append([] if is_endless else [entry.given(if_false)])
    body = block(context, node.body)
    context.flow = merged(context.breaks.pop())
    return [ir.While([ir.boolean(True) if is_endless else test], [body])]


def jump(context: Context, node: ast.Return | ast.Raise | ast.Break | ast.Continue) -> ir.Statement:
    """A statement after which control does not go on."""
    if isinstance(node, ast.Raise):
        return ir.Jump([raised(context, node)], keyword="throw")
    if isinstance(node, ast.Return):
        return returned(context, node)
    if not context.breaks:
        raise Refusal(node, "this is outside any loop; remove it")
    if isinstance(node, ast.Break):
        context.breaks[-1].append(context.flow)
    return ir.Jump(keyword="break" if isinstance(node, ast.Break) else "continue")


def returned(context: Context, node: ast.Return) -> ir.Statement:
    """`return`."""
    assert context.function
    check_fields(context, node)
    result = context.function.result
    value = context.typed(node.value or ast.copy_location(ast.Constant(None), node), result)
    return ir.Jump([] if result == NONE else [value], keyword="return")


def check_fields(context: Context, node: ast.AST) -> None:
    """A constructor must set all its fields, as Java would leave a zero where Python has nothing."""
    for name in context.owner.fields if context.is_constructor else ():
        if f"self.{name}" not in context.flow.assigned:
            raise Refusal(node, f"`self.{name}` is not set on every path; give it a value before the branch")


def raised(context: Context, node: ast.Raise) -> ir.Expression:
    """The exception of a `raise`."""
    if node.cause:
        raise Refusal(node, "Jython has no `raise ... from`; remove the `from`")
    if not node.exc:
        if not context.caught:
            raise Refusal(node, "a bare `raise` needs an `except` around it; name the exception")
        return ir.read(context.caught[-1])
    cls = context.symbol(node.exc)
    if isinstance(cls, Class):
        value = construct(context, cls, ast.copy_location(ast.Call(node.exc, [], []), node))
    else:
        value = context.expression(node.exc)
    if not (value.type.cls and value.type.cls.is_exception()):
        raise Refusal(node, f"{value.type} is not an exception; raise a subclass of Exception")
    return value


def assertion(context: Context, node: ast.Assert) -> ir.Statement:
    """`assert`, which is always on."""
    test, if_true, if_false = context.condition(node.test)
    with context.assuming(if_false):
        message = text_of(context.expression(node.msg), node) if node.msg else ir.string("")
    failure = EXCEPTIONS["AssertionError"].type
    throw = ir.Jump([ir.New(failure, [message])], keyword="throw")
    if isinstance(node.test, ast.Constant) and not node.test.value:
        context.flow = merged([])
        return throw
    context.flow.facts |= if_true
    return ir.If([ir.negated(test)], [[throw], []])


def attempt(context: Context, node: ast.Try) -> ir.Statement:
    """`try`. A handler may start from any point of the body, and `finally` from any point at all."""
    unsure = context.flow.given({})
    unsure.forget(assigned_paths([node]))
    blocks = [block(context, node.body)]
    ends = [context.flow]
    handlers: list[tuple[list[Class], ir.Variable]] = []
    for handler in node.handlers:
        classes = caught_classes(context, handler, [cls for earlier, _ in handlers for cls in earlier])
        shared = classes[0].type
        for cls in classes:
            shared = common_type(shared, cls.type) or shared
        variable = ir.Variable(handler.name or "failure", shared)
        handlers.append((classes, variable))
        context.flow = unsure.given({})
        blocks.append(handler_body(context, handler, variable))
        ends.append(context.flow)
    after = merged(ends)
    context.flow = unsure
    for leaving in (each for part in node.finalbody for each in ast.walk(part)):
        if isinstance(leaving, ast.Return | ast.Break | ast.Continue):
            raise Refusal(leaving, "this would swallow an exception; move it out of `finally`")
    blocks.append(block(context, node.finalbody))
    for flow in [after, *(context.breaks[-1] if context.breaks else [])]:
        flow.forget(assigned_paths(node.finalbody))
    after.assigned |= context.flow.assigned
    after.reachable &= context.flow.reachable
    context.flow = after
    return ir.Try([], blocks, handlers=handlers)


def handler_body(context: Context, handler: ast.ExceptHandler, variable: ir.Variable) -> Out:
    """The statements of an `except`, whose name for the exception ends with them."""
    names = {handler.name} if handler.name else set()
    if names & (context.flow.assigned | assigned_paths(handler.body)):
        raise Refusal(handler, f"`{handler.name}` has another use, and Python 3 would unset it; rename it")
    context.caught.append(variable)
    with context.own_variables(names):
        context.variables |= dict.fromkeys(names, variable)
        context.flow.assigned |= names
        body = block(context, handler.body)
    context.caught.pop()
    return body


def caught_classes(context: Context, handler: ast.ExceptHandler, earlier: list[Class]) -> list[Class]:
    """The classes that an `except` names, less those that another of them covers."""
    if not handler.type:
        raise Refusal(handler, "a bare `except` is not supported; write `except Exception`")
    classes = []
    for name in handler.type.elts if isinstance(handler.type, ast.Tuple) else [handler.type]:
        cls = context.symbol(name)
        if not isinstance(cls, Class) or not cls.is_exception():
            known = ", ".join(sorted(EXCEPTIONS))
            raise Refusal(
                handler, f"cannot catch `{ast.unparse(name)}`; use your own class or one of {known}"
            )
        if any(base in earlier for base in cls.lineage()):
            raise Refusal(handler, f"an earlier handler catches every {cls.name}; put this one first")
        classes.append(cls)
    return [cls for cls in dict.fromkeys(classes) if not any(base in classes for base in cls.lineage()[1:])]
