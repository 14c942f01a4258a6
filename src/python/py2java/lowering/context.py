"""What is known at one point of a function: its variables, which are set, and what they are narrowed to."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from py2java import ir
from py2java.annotations import find_symbol
from py2java.errors import Refusal
from py2java.flow import Facts, Flow
from py2java.symbols import Class, Constant, Field, Function, Module, Parameter, Symbol
from py2java.typesystem import BOOL, BOXES, FLOAT, INT, Type, fits


def path_of(node: ast.AST) -> str:
    """A name or dotted name as text, or "" for any other expression."""
    if isinstance(node, ast.Attribute):
        start = path_of(node.value)
        return start and f"{start}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def assigned_paths(nodes: Iterable[ast.AST]) -> set[str]:
    """The names and dotted names that this code may set. A comprehension's own variables do not count."""
    paths = set()
    pending = list(nodes)
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store):
            paths.add(path_of(node))
        elif isinstance(node, ast.ExceptHandler) and node.name:
            paths.add(node.name)
        if not isinstance(node, ast.comprehension):
            pending += ast.iter_child_nodes(node)
    return paths - {""}


def coerce(value: ir.Expression, wanted: Type, node: ast.AST) -> ir.Expression:
    """A value as the type that its place needs."""
    if fits(value.type, wanted):
        return boxed(value) if wanted.kind == "optional" else value
    if (value.type, wanted) == (INT, FLOAT):
        advice = "write float(...), or a literal like 1.0"
    elif wanted == INT and value.type in (BOOL, FLOAT):
        advice = "write int(...)"
    elif value.type.kind == "optional":
        advice = "check `is not None` first"
    elif fits(wanted, value.type):
        advice = f"check `isinstance(..., {wanted})` first"
    else:
        advice = "convert the value, or change the type comment"
    raise Refusal(node, f"expected {wanted}, but this is {value.type}; {advice}")


def boxed(value: ir.Expression) -> ir.Expression:
    """A value as a Java object."""
    if value.type not in BOXES:
        return value
    return ir.Box(Type("optional", (value.type,)), [value])


def unboxed(value: ir.Expression) -> ir.Expression:
    """A value that Java gives as an object, as a primitive if its type is one."""
    return cast(value, value.type) if value.type in BOXES else value


def cast(value: ir.Expression, target: Type) -> ir.Expression:
    """A value converted to a type, or checked to have it."""
    return ir.Cast(target, [value])


def mismatch(node: ast.AST, what: str, value: ir.Expression, advice: str) -> Refusal:
    """The refusal of an operation on a type that lacks it."""
    if value.type.kind == "optional":
        return Refusal(node, f"this {value.type} may be None; check `is not None` first")
    return Refusal(node, f"{what} is not supported for {value.type}; {advice}")


class Context(ABC):
    """The state of lowering one body. The abstract methods let the modules of this stage call each other."""

    def __init__(self, module: Module, owner: Class, function: Function | None) -> None:
        """Start at the top of a function, or of a constant's value."""
        self.module = module
        self.owner = owner
        self.function = function
        self.local_names = assigned_paths(function.node.body) if function else set()
        self.variables: dict[str, ir.Variable] = {}
        self.flow = Flow()
        self.breaks: list[list[Flow]] = []  # For each open loop, the flows that leave it early.
        self.caught: list[ir.Variable] = []  # The exception of each open handler.
        self.comments: list[str] = []  # Those of the statement in hand.
        self.last_line = function.node.lineno if function else 0  # Comments up to here are used.

    @property
    def has_self(self) -> bool:
        """Whether this is a method."""
        return self.function is not None and not self.function.static

    @property
    def is_constructor(self) -> bool:
        """Whether this is an `__init__`."""
        return self.function is not None and self.function.name == "__init__"

    def is_local(self, name: str) -> bool:
        """Whether a name hides the module's names."""
        return name in self.local_names or name in self.variables or (name == "self" and self.has_self)

    def symbol(self, node: ast.expr) -> Symbol | None:
        """The declaration that a name or dotted name stands for, if it is no local."""
        path = path_of(node)
        if not path or self.is_local(path.partition(".")[0]):
            return None
        if not self.function and path in self.owner.constants:
            return self.owner.constants[path]
        return find_symbol(self.module, node)

    def built_in(self, node: ast.expr) -> str:
        """The name of the built-in function that this calls, or ""."""
        match node:
            case ast.Call(func=ast.Name(id=name)) if not self.is_local(name) and not self.symbol(node.func):
                return name
        return ""

    def typed(self, node: ast.expr, wanted: Type) -> ir.Expression:
        """Lower an expression that must have this type."""
        return coerce(self.expression(node, wanted), wanted, node)

    @contextmanager
    def assuming(self, facts: Facts) -> Iterator[None]:
        """Lower part of an expression with more facts."""
        outer = self.flow
        self.flow = outer.given(facts)
        yield
        self.flow = outer

    @contextmanager
    def own_variables(self, names: set[str]) -> Iterator[None]:
        """Let a loop or a handler have new variables of these names, which end with it."""
        hidden = {name: self.variables.pop(name) for name in names if name in self.variables}
        yield
        self.variables = {name: each for name, each in self.variables.items() if name not in names} | hidden
        self.flow.assigned -= names

    @abstractmethod
    def expression(self, node: ast.expr, hint: Type | None = None) -> ir.Expression:
        """Lower an expression. The hint gives a type to such values as `[]`."""

    @abstractmethod
    def condition(self, node: ast.expr) -> tuple[ir.Expression, Facts, Facts]:
        """Lower a test, and give the facts that hold if it is true and if it is false."""

    @abstractmethod
    def constant(self, constant: Constant) -> ir.Expression:
        """Read a constant, lowering it first if need be."""

    @abstractmethod
    def default(self, function: Function | None, parameter: Parameter) -> ir.Expression:
        """A parameter's default value."""

    @abstractmethod
    def find_field(self, cls: Class, name: str) -> Field | None:
        """A field of a class or its bases, lowering their constructors first if need be."""


def kept(value: ir.Expression, name: str, out: list[ir.Statement]) -> ir.Expression:
    """Evaluate a value now, into a new temporary."""
    variable = ir.Variable(name, value.type)
    out.append(ir.Assign([value], variable=variable))
    return ir.read(variable)


def twice(value: ir.Expression) -> tuple[ir.Expression, ir.Expression]:
    """An expression that evaluates a value, and one that gives the same value again."""
    if ir.is_atom(value):
        return value, value
    variable = ir.Variable("operand", value.type)
    return ir.Bind(value.type, [value], variable=variable), ir.read(variable)
