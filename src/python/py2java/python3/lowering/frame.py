"""The state of lowering one function: where its statements go, its variables, and what is sure at this point.

Lowering an expression may first write statements, and then gives a tree for what is left. That tree has not
been evaluated yet. So it must be used once, and before any later statement, or else be kept in a temporary.
"""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import NoReturn, Self

from py2java import ir
from py2java.flow import Flow, merged
from py2java.python3.inference import Program
from py2java.python3.symbols import Module, ProgramClass, Slot, Symbol
from py2java.python3.types import UNSUPPORTED, convert, join
from py2java.typesystem import NOTHING, Type

Out = list[ir.Statement]
Action = Callable[[], ir.Expression]


class DeadEnd(Exception):
    """Control cannot get past the statement that was written last, so nothing after it is lowered."""


@dataclass
class Exit:
    """The end of a block that can be left early, and what is sure on each way there."""

    label: str
    flows: list[Flow] = field(default_factory=list)


class Frame(ABC):
    """The abstract methods let the modules of this stage call each other."""

    def __init__(self, program: Program, module: Module, name: str, parent: Self | None = None) -> None:
        """Start a function, which can see the variables of its `parent`."""
        self.program = program
        self.module = module
        self.name = name
        self.parent = parent
        self.method_of: ProgramClass | None = parent.method_of if parent else None
        self.receiver: str = parent.receiver if parent else ""  # The name of `self`.
        self.class_body: ProgramClass | None = None
        self.still_to_come: set[str] = set()  # Its members that are not set yet, and so hide no global.
        self.scopes: list[dict[str, Slot]] = []
        self.global_names: set[str] = set()
        self.walrus_names: set[str] = set()
        self.variables: dict[Slot, ir.Variable] = {}
        self.locals: list[ir.Variable] = []
        self.temporaries: list[ir.Variable] = []
        self.captures: Out = []  # For the parent to run: they copy what this function needs of its variables.
        self.result: Slot | None = None  # None in a generator.
        self.is_always_finished = False  # Whether it is a generator that is never dropped halfway.
        self.loops: list[Exit] = []
        self.caught: list[ir.Expression] = []
        self.flow: Flow = parent.flow.given({}) if parent else Flow()
        self.out: Out = []

    @abstractmethod
    def expression(self, node: ast.expr) -> ir.Expression:
        """Lower an expression."""

    @abstractmethod
    def statements(self, body: list[ast.stmt]) -> None:
        """Lower statements."""

    def inner(self, name: str) -> Self:
        """The frame of a function inside this one."""
        return type(self)(self.program, self.module, name, self)

    def separate(self, module: Module, name: str) -> Self:
        """The frame of another routine of the same program."""
        return type(self)(self.program, module, name)

    def local(self, name: str) -> Slot | None:
        """The variable that a name stands for, in this function or in one around it."""
        for scope in reversed(self.scopes):
            if name in scope:
                return scope[name]
        return self.parent.local(name) if self.parent and name not in self.global_names else None

    def symbol(self, node: ast.expr) -> Symbol | None:
        """What a name or a dotted name stands for, unless it is a local or an attribute of a value."""
        sources = self.program.sources
        if isinstance(node, ast.Attribute):
            return sources.inside(self.symbol(node.value), node.attr)
        if not isinstance(node, ast.Name) or self.local(node.id):
            return None
        if self.class_body and not self.scopes and node.id in self.class_body.names:
            if isinstance(node.ctx, ast.Store):
                self.still_to_come.discard(node.id)
            if node.id not in self.still_to_come:
                return sources.inside(self.class_body, node.id)
        return sources.lookup(self.module, node.id)

    def temporary(self, holds: Type) -> ir.Variable:
        """A new variable."""
        self.temporaries.append(ir.Variable(self.program.unique("t"), holds))
        return self.temporaries[-1]

    def copy(self, value: ir.Expression) -> ir.Expression:
        """Evaluate a value now. What this gives stays the same, whatever is assigned later."""
        if isinstance(value, ir.Literal):
            return value
        variable = self.temporary(value.type)
        self.out.append(ir.Assign([value], variable=variable))
        return ir.read(variable)

    def keep(self, value: ir.Expression) -> ir.Expression:
        """Evaluate a value now, so that the rest of this expression can use it any number of times."""
        return value if ir.is_atom(value) else self.copy(value)

    def discard(self, value: ir.Expression) -> None:
        """Evaluate a value for its effects."""
        if not ir.is_atom(value) and not isinstance(value, ir.Global):
            self.out.append(ir.Evaluate([value]))

    def in_order(self, actions: Iterable[Action]) -> list[ir.Expression]:
        """Lower operands. If one needs statements, those before it are evaluated ahead of them."""
        values: list[ir.Expression] = []
        for action in actions:
            start = len(self.out)
            try:
                value = action()
            finally:
                later, self.out[start:] = self.out[start:], []
                if later:
                    values = list(map(self.keep, values))
                    self.out += later
            values.append(value)
        return values

    def values(self, nodes: Iterable[ast.expr]) -> list[ir.Expression]:
        """Lower expressions that are evaluated from left to right."""
        return self.in_order(self.later(node) for node in nodes)

    def later(self, node: ast.expr) -> Action:
        """What lowers an expression, when its turn comes."""
        return lambda: self.expression(node)

    def jump(self, statement: ir.Statement) -> NoReturn:
        """Write a statement after which control does not go on."""
        self.out.append(statement)
        raise DeadEnd

    def unsupported(self, what: str) -> NoReturn:
        """If the program ever gets here, it must move to CPython."""
        self.jump(ir.Jump([ir.New(UNSUPPORTED, [ir.string(what)])], keyword="throw"))

    def live(self, value: ir.Expression) -> ir.Expression:
        """A value, unless none has been found to come from here, as from a call that always raises."""
        if value.type == NOTHING:
            self.discard(value)
            self.unsupported("reading a variable before it is set")
        return value

    @contextmanager
    def block(self, entry: Flow) -> Iterator[Out]:
        """Collect the statements of a branch. Afterwards, `flow` is what is sure at its end."""
        outer, self.out, self.flow = self.out, [], entry.given({})
        try:
            yield self.out
        except DeadEnd:
            self.flow = merged([])
        finally:
            self.out = outer

    def rejoin(self, flows: list[Flow]) -> None:
        """Go on where several ways meet, if any does."""
        self.flow = merged(flows)
        if not self.flow.reachable:
            raise DeadEnd

    def choose(self, test: ir.Expression, first: Action, second: Action) -> ir.Expression:
        """The value of one of two branches."""
        if isinstance(test, ir.Literal):
            return first() if test.value else second()
        entry, blocks, flows = self.flow, [], []
        results: list[tuple[Out, ir.Expression]] = []
        shared = NOTHING
        for action in (first, second):
            with self.block(entry) as block:
                results.append((block, action()))
                shared = join(shared, results[-1][1].type)
            blocks.append(block)
            flows.append(self.flow)
        if not any(blocks):
            return ir.Choice(shared, [test, *(convert(value, shared) for _, value in results)])
        variable = self.temporary(shared)
        for block, value in results:
            block.append(ir.Assign([convert(value, shared)], variable=variable))
        self.out.append(ir.If([test], blocks))
        self.rejoin(flows)
        return ir.read(variable)

    def branch(self, test: ir.Expression, first: Callable[[], object], second: Callable[[], object]) -> None:
        """Run one of two branches."""
        if isinstance(test, ir.Literal):
            (first if test.value else second)()
            return
        entry, blocks, flows = self.flow, [], []
        for action in (first, second):
            with self.block(entry) as block:
                action()
            blocks.append(block)
            flows.append(self.flow)
        self.out.append(ir.If([test], blocks))
        self.rejoin(flows)

    def when(self, test: ir.Expression, action: Callable[[], object]) -> None:
        """Run a branch if a test holds."""
        self.branch(test, action, lambda: None)

    @contextmanager
    def leavable(self) -> Iterator[Exit]:
        """A block that `leave` jumps to the end of."""
        end = Exit(self.program.unique("block"))
        with self.block(self.flow) as block:
            yield end
        self.out += [ir.Labelled([], [block], label=end.label)] if end.flows else block
        self.rejoin([self.flow, *end.flows])

    def leave(self, end: Exit) -> NoReturn:
        """Jump to the end of a block."""
        end.flows.append(self.flow)
        self.jump(ir.Jump(keyword="leave", label=end.label))

    @contextmanager
    def forever(self) -> Iterator[None]:
        """A loop that only `leave` ends."""
        with self.block(self.flow) as block:
            yield
        self.jump(ir.While([ir.boolean(True)], [block]))

    @contextmanager
    def seeing(self, scopes: list[dict[str, Slot]]) -> Iterator[None]:
        """Lower code that sees these scopes."""
        outer, self.scopes = self.scopes, scopes
        try:
            yield
        finally:
            self.scopes = outer

    def finish(self, body: Callable[[], object]) -> Out:
        """Lower the whole function, and give its statements."""
        with suppress(DeadEnd):
            body()
        return self.out
