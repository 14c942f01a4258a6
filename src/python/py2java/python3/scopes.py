"""Python's rules of scope: which names a block of code binds."""

import ast
from collections.abc import Iterable, Iterator

Definition = ast.FunctionDef | ast.Lambda | ast.ClassDef


def own_nodes(body: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """The nodes of a block in order, less the insides of definitions and comprehensions' targets."""
    for node in body:
        yield node
        if isinstance(node, ast.comprehension):
            yield from own_nodes([node.iter, *node.ifs])
        elif not isinstance(node, Definition):
            yield from own_nodes(ast.iter_child_nodes(node))


def bindings(body: Iterable[ast.AST]) -> list[str]:
    """The names that a block assigns or defines, once for each place that does. Imports are not counted."""
    names = []
    for node in own_nodes(body):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.ExceptHandler(name=str(name)):
                names.append(name)
            case ast.FunctionDef() | ast.ClassDef():
                names.append(node.name)
    return names


def declared(nodes: Iterable[ast.AST], kind: type[ast.Global | ast.Nonlocal]) -> set[str]:
    """The names in the `global` or the `nonlocal` statements among these nodes."""
    return {name for node in nodes if isinstance(node, kind) for name in node.names}


def parameter_names(arguments: ast.arguments) -> list[str]:
    """All the parameters of a function, in the order of its `def`."""
    listed = [
        *arguments.posonlyargs,
        *arguments.args,
        arguments.vararg,
        *arguments.kwonlyargs,
        arguments.kwarg,
    ]
    return [each.arg for each in listed if each]


def defaults_of(arguments: ast.arguments) -> dict[str, ast.expr]:
    """The default of each parameter that has one."""
    positional = zip(
        reversed(arguments.posonlyargs + arguments.args), reversed(arguments.defaults), strict=False
    )
    pairs = [*reversed(list(positional)), *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)]
    return {parameter.arg: default for parameter, default in pairs if default}


def is_generator(body: Iterable[ast.AST]) -> bool:
    """Whether a function's body has a `yield`."""
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own_nodes(body))
