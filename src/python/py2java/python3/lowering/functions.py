"""Functions: their bodies, direct calls of them, and functions as values.

A function or method with a settled name becomes a static routine, whose parameters take the types of what its
callers pass. A function that is a value takes and gives values of any type.
"""

import ast
from collections.abc import Callable

from py2java import ir
from py2java.errors import located
from py2java.python3 import scopes, types
from py2java.python3.lowering import variables
from py2java.python3.lowering.frame import Frame
from py2java.python3.lowering.generators import resumable
from py2java.python3.lowering.linked import Arguments
from py2java.python3.symbols import External, Function, ProgramClass, Slot
from py2java.python3.types import as_any, convert, integer, none, null, runtime
from py2java.typesystem import ANY

Definition = ast.FunctionDef | ast.Lambda
Call = Callable[[Frame, list[ir.Expression]], ir.Expression]


def give_back(frame: Frame, value: ir.Expression) -> None:
    """`return value`. A generator just ends."""
    if frame.result:
        frame.jump(ir.Jump([convert(value, frame.program.widen(frame.result, value.type))], keyword="return"))
    frame.discard(value)
    frame.jump(ir.Jump([null()], keyword="return"))


def lower_body(frame: Frame, node: Definition, values: list[ir.Expression]) -> None:
    """Give a function's parameters their values, and lower the rest."""
    body: list[ast.stmt] = (
        node.body if isinstance(node, ast.FunctionDef) else [ast.copy_location(ast.Return(node.body), node)]
    )
    own = list(scopes.own_nodes(body))
    parameters = scopes.parameter_names(node.args)
    frame.global_names = scopes.declared(own, ast.Global)
    walrus_names = {each.target.id for each in own if isinstance(each, ast.NamedExpr)}
    foreign = frame.global_names | scopes.declared(own, ast.Nonlocal)
    assigned = [name for name in dict.fromkeys(scopes.bindings(body)) if name not in foreign]
    changing = {*assigned, *scopes.declared(ast.walk(node), ast.Nonlocal)}
    frame.scopes.append(variables.open_scope(frame, node, parameters))
    for (name, slot), value in zip(frame.scopes[-1].items(), values, strict=True):
        slot.is_fixed = name not in changing
        variables.write_local(frame, slot, value)

    def run(inner: Frame) -> None:
        """The statements, in the function's own frame or in that of its generator."""
        inner.walrus_names = walrus_names
        inner.scopes.append(
            variables.open_scope(inner, node, (each for each in assigned if each not in parameters))
        )
        inner.statements(body)

    if scopes.is_generator(body):
        give_back(frame, generator(frame.inner(frame.name), run))
    run(frame)
    give_back(frame, none())


def generator(inner: Frame, run: Callable[[Frame], None]) -> ir.Expression:
    """A new generator, whose body `run` lowers in the `inner` frame."""
    body = resumable(inner.finish(lambda: run(inner)))
    routine = ir.Routine("resume", [], ANY, body)
    return made(inner, ir.Closure(types.GENERATOR, routine=routine, fields=inner.locals + inner.temporaries))


def made(inner: Frame, closure: ir.Closure) -> ir.Expression:
    """Make a closure, right after the copies that it needs."""
    assert inner.parent
    inner.parent.out += inner.captures
    return inner.parent.copy(closure)


def callable_value(
    inner: Frame,
    spec: ast.arguments,
    defaults: dict[str, ir.Expression],
    run: Callable[[list[ir.Expression]], None],
) -> ir.Expression:
    """A new function with these parameters, whose body `run` lowers in the `inner` frame."""
    names = scopes.parameter_names(spec)
    values = ir.Variable(inner.program.unique("values"), types.ARGUMENTS)
    inner.result = Slot("result", ANY)
    body = inner.finish(
        lambda: run([ir.Item(ANY, [ir.read(values), integer(at)]) for at in range(len(names))])
    )
    shape = [ir.string(inner.name), ir.string(" ".join(names)), integer(len(spec.posonlyargs + spec.args))]
    shape += [ir.boolean(bool(spec.vararg)), ir.boolean(bool(spec.kwarg))]
    key = tuple(map(ir.known_value, shape))
    signature = [variables.computed_once(inner, key, "signature", lambda _: ir.New(types.SIGNATURE, shape))]
    listed = [defaults.get(name) or ir.Cast(ANY, [null()]) for name in names]
    signature.append(runtime(types.TUPLE, "TupleObject.of", *listed) if defaults else null())
    routine = ir.Routine("run", [values], ANY, variables.declarations(inner) + body)
    return made(inner, ir.Closure(types.FUNCTION, signature, routine=routine, fields=[]))


def closure(frame: Frame, node: Definition) -> ir.Expression:
    """The value of a lambda, or of a `def` whose name is a variable."""
    defaults = scopes.defaults_of(node.args)
    values = map(frame.keep, frame.values(defaults.values()))
    inner = frame.inner(node.name if isinstance(node, ast.FunctionDef) else "<lambda>")
    if frame.class_body and node.args.args:
        inner.method_of, inner.receiver = frame.class_body, node.args.args[0].arg
    evaluated = dict(zip(defaults, values, strict=True))
    return callable_value(inner, node.args, evaluated, lambda passed: lower_body(inner, node, passed))


def default_value(frame: Frame, function: Function, node: ast.expr) -> ir.Expression:
    """A default, which desugaring has made a literal or a variable beside the function."""
    home = frame.separate(function.module, frame.name)
    home.class_body, home.out = function.owner, frame.out
    return home.expression(node)


def bound(frame: Frame, function: Function, arguments: Arguments) -> list[ir.Expression]:
    """One value for each parameter of a function."""
    spec = function.node.args
    if arguments.keywords:
        arguments = arguments.kept(frame)
    positional = [each.arg for each in spec.posonlyargs + spec.args]
    given = dict(zip(positional, arguments.positional, strict=False))
    surplus = arguments.positional[len(positional) :]
    named = {each.arg for each in spec.args + spec.kwonlyargs}
    others = {name: value for name, value in arguments.keywords.items() if name not in named}
    is_repeated = any(name in given for name in arguments.keywords if name in named)
    given |= {name: value for name, value in arguments.keywords.items() if name in named}
    if spec.vararg:
        given[spec.vararg.arg] = runtime(types.TUPLE, "TupleObject.of", *surplus)
    if spec.kwarg:
        given[spec.kwarg.arg] = keyword_dict(others)
    names, defaults = scopes.parameter_names(spec), scopes.defaults_of(spec)
    is_short = any(name not in given and name not in defaults for name in names)
    if is_repeated or is_short or (surplus and not spec.vararg) or (others and not spec.kwarg):
        frame.unsupported(f"these arguments for {function.node.name}()")
    return [given.get(name) or default_value(frame, function, defaults[name]) for name in names]


def keyword_dict(keywords: dict[str, ir.Expression]) -> ir.Expression:
    """Keyword arguments as a new dict."""
    pairs = [part for name, value in keywords.items() for part in (ir.string(name), value)]
    return runtime(types.DICT, "DictObject.of", *pairs)


def call_function(frame: Frame, function: Function, arguments: Arguments) -> ir.Expression:
    """A direct call."""
    return call_with(frame, function, bound(frame, function, arguments))


def call_with(frame: Frame, function: Function, values: list[ir.Expression]) -> ir.Expression:
    """A direct call, with one value for each parameter."""
    program, node = frame.program, function.node
    name = program.once((function, "name"), lambda: program.unique(node.name))
    slots = [program.slot((function, "passed"), each) for each in scopes.parameter_names(node.args)]
    result = program.slot(function, "result")
    if program.sources.application:
        annotations = {each.arg: each.annotation for each in node.args.args}
        names = scopes.parameter_names(node.args)
        values = [
            as_annotated(frame, function, annotations.get(each), value)
            for each, value in zip(names, values, strict=True)
        ]
    passed = [
        convert(value, program.widen(slot, value.type)) for slot, value in zip(slots, values, strict=True)
    ]

    def lower() -> ir.Routine:
        """The function's routine."""
        own = frame.separate(function.module, node.name)
        own.result = result
        if function.owner and function.kind != "staticmethod" and node.args.args:
            own.method_of, own.receiver = function.owner, node.args.args[0].arg
        parameters = [ir.Variable(slot.name, program.type_of(slot)) for slot in slots]
        assert function.module.path
        with located(function.module.path, node.lineno):
            body = own.finish(lambda: lower_body(own, node, [ir.read(each) for each in parameters]))
        body = variables.declarations(own) + body
        return ir.Routine(name, parameters, program.type_of(result), body, home=function.module.name)

    program.require(function, lower)
    returned = frame.live(ir.helper(program.type_of(result), name, *passed))
    return as_annotated(frame, function, node.returns, returned) if program.sources.application else returned


def as_annotated(
    frame: Frame, function: Function, annotation: ast.expr | None, value: ir.Expression
) -> ir.Expression:
    """A value of unknown type, as the class that a function's annotation names.

    An application's annotations can be trusted, as mypy checks them. Its code is then shorter and quicker.
    """
    if value.type != ANY or not isinstance(annotation, ast.Name):
        return value
    sources = frame.program.sources
    match sources.lookup(function.module, annotation.id):
        case ProgramClass() as cls:
            return convert(value, frame.program.mention(cls))
        case External(name) if name in sources.library.classes:
            frame.program.meet(sources.library.classes[name].type)
            return convert(value, sources.library.classes[name].type)
    return value


def forwarding_value(
    frame: Frame, name: str, function: Function | None, skipped: int, call: Call
) -> ir.Expression:
    """A new function that runs `call`. It has the parameters of `function`, less the first `skipped`."""
    spec = function.node.args if function else ast.arguments([], [], None, [], [], None, [])
    defaults = scopes.defaults_of(spec).items()
    evaluated = {
        each: frame.keep(default_value(frame, function, node)) for each, node in defaults if function
    }
    rest = (spec.posonlyargs + spec.args)[skipped:]
    spec = ast.arguments([], rest, spec.vararg, spec.kwonlyargs, [], spec.kwarg, [])
    inner = frame.inner(name)
    return callable_value(inner, spec, evaluated, lambda values: give_back(inner, call(inner, values)))


def function_value(frame: Frame, function: Function) -> ir.Expression:
    """A function with a settled name, as a value."""

    def call(inner: Frame, values: list[ir.Expression]) -> ir.Expression:
        """Pass the arguments on. A method's first must be of its class."""
        if function.owner and function.kind != "staticmethod" and function.node.args.args:
            values[0] = convert(values[0], inner.program.mention(function.owner))
        return call_with(inner, function, values)

    name = function.node.name
    return variables.computed_once(
        frame, ("as a value", function), name, lambda own: forwarding_value(own, name, function, 0, call)
    )


def call_value(frame: Frame, callee: ir.Expression, arguments: Arguments) -> ir.Expression:
    """Call whatever a value turns out to be."""
    if arguments.keywords:
        positional = runtime(types.TUPLE, "TupleObject.of", *arguments.positional)
        return call_packed(frame, callee, positional, keyword_dict(arguments.keywords))
    return run_value(frame, callee, "bind", list(map(as_any, arguments.positional)))


def call_packed(
    frame: Frame, callee: ir.Expression, positional: ir.Expression, keywords: ir.Expression
) -> ir.Expression:
    """`callee(*positional, **keywords)`."""
    return run_value(frame, callee, "bindAll", [positional, keywords])


def run_value(frame: Frame, callee: ir.Expression, binder: str, values: list[ir.Expression]) -> ir.Expression:
    """Bind and run at the call itself, where the JIT can see which function it usually is."""
    function = frame.keep(
        callee if callee.type == types.FUNCTION else runtime(types.FUNCTION, "Function.of", callee)
    )
    return ir.method(ANY, function, "run", ir.method(types.ARGUMENTS, function, binder, *values))


def bound_method(method: ir.Expression, receiver: ir.Expression) -> ir.Expression:
    """A function with its first argument fixed."""
    return ir.Retype(types.FUNCTION, [ir.New(types.BOUND_METHOD, [as_any(method), as_any(receiver)])])
