"""What the names of a Python 3 program stand for."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from pathlib import Path

from py2java.symbols import Class
from py2java.typesystem import NOTHING, Type


@dataclass(eq=False)
class Slot:
    """A place that holds values: a local, a parameter or a result. Its type widens until it fits them all."""

    name: str
    type: Type = NOTHING
    widenings: int = 0
    is_fixed: bool = False  # A parameter that is never assigned.
    is_shared: bool = False  # A variable that an inner function uses, and that may change meanwhile.


@dataclass(eq=False)
class Variable:
    """A variable of a module or of a class. `statement` is the first in its body that sets it."""

    name: str
    module: Module
    owner: ProgramClass | None
    statement: ast.stmt | None


@dataclass(eq=False)
class Function:
    """A function or method whose name never means anything else, so that calls can go straight to it."""

    node: ast.FunctionDef
    module: Module
    owner: ProgramClass | None = None

    @property
    def kind(self) -> str:
        """One of "property", "staticmethod" and, for a plain function or method, ""."""
        return "".join(map(ast.unparse, self.node.decorator_list))


@dataclass(eq=False)
class ProgramClass:
    """A class that is compiled with the program. Its base and members are settled at its first use."""

    node: ast.ClassDef
    module: Module
    cls: Class
    is_settled: bool = False
    base: ProgramClass | None = None
    names: dict[str, Symbol] = field(default_factory=dict)

    @property
    def type(self) -> Type:
        """The type of its instances."""
        return self.cls.type

    def lineage(self) -> list[ProgramClass]:
        """This class, its base, and so on."""
        return [self, *self.base.lineage()] if self.base else [self]

    def definer(self, name: str) -> ProgramClass | None:
        """The nearest class of its lineage that has a member of this name."""
        return next((each for each in self.lineage() if name in each.names), None)

    def member(self, name: str) -> Symbol | None:
        """Its own or inherited member of this name."""
        definer = self.definer(name)
        return definer.names[name] if definer else None

    def has_mark(self, mark: str) -> bool:
        """Whether desugaring left a decorator of this name on it."""
        return any(ast.unparse(each) == mark for each in self.node.decorator_list)


@dataclass(eq=False)
class Module:
    """One module. A user's runs from top to bottom; of any other, only what is used gets compiled."""

    name: str
    path: Path | None
    body: list[ast.stmt]
    is_users: bool = False
    names: dict[str, Symbol | Import] = field(default_factory=dict)


@dataclass(frozen=True)
class Import:
    """A name for a module, or for something in one, that has yet to be looked up."""

    module: str
    name: str = ""


@dataclass(frozen=True)
class External:
    """Something that is not compiled from source, by its full name: `len`, `math.sqrt` or a linked class."""

    name: str


Symbol = Module | ProgramClass | Function | Variable | External
