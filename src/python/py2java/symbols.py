"""What a program declares: modules, classes, functions and constants."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from pathlib import Path

from py2java.typesystem import STR, Type

RUNTIME = "py2java.runtime"
PLAIN_EXCEPTIONS = ("KeyError", "TypeError", "ValueError", "ZeroDivisionError")


@dataclass(eq=False)
class Parameter:
    """A default is a constant, which each call passes for itself."""

    name: str
    type: Type
    default: ast.expr | None = None


@dataclass(eq=False)
class Function:
    """A function, method or constructor."""

    node: ast.FunctionDef
    module: Module
    owner: Class
    static: bool
    parameters: list[Parameter]
    result: Type

    @property
    def name(self) -> str:
        """The name in Python."""
        return self.node.name

    @property
    def is_bit_operation(self) -> bool:
        """Whether it is from `natives/bits.py`, whose functions have no effects and known bounds."""
        return self.module.name.endswith(".natives.bits")


@dataclass(eq=False)
class Constant:
    """A name that a module or a class body sets once. Lowering finds out whether it `is_literal`."""

    name: str
    node: ast.Assign
    module: Module
    owner: Class
    is_literal: bool = False
    comments: list[str] = field(default_factory=list)

    @property
    def java_owner(self) -> Class:
        """A class's computed constants go with the module's, so that Java sets them all in Python's order."""
        return self.owner if self.is_literal else self.module.statics

    @property
    def java_name(self) -> str:
        """Its name in `java_owner`."""
        return self.name if self.java_owner is self.owner else f"{self.owner.name}_{self.name}"


@dataclass(eq=False)
class Field:
    """An attribute that `__init__` sets."""

    type: Type
    comments: list[str] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Class:
    """A Java class: a Python class, a built-in exception, or the holder of a module's statics."""

    name: str
    package: str
    java_name: str
    doc: str = ""
    base: Class | None = None
    methods: dict[str, Function] = field(default_factory=dict)
    constants: dict[str, Constant] = field(default_factory=dict)
    fields: dict[str, Field] = field(default_factory=dict)

    @property
    def type(self) -> Type:
        """The type of its instances."""
        return Type("object", cls=self)

    @property
    def is_native(self) -> bool:
        """Whether its Java is hand-written."""
        return "natives" in self.package.split(".")

    def lineage(self) -> list[Class]:
        """This class, its base, and so on."""
        return [self, *self.base.lineage()] if self.base else [self]

    def method(self, name: str) -> Function | None:
        """Its own method of this name, or the one that it inherits."""
        return next((cls.methods[name] for cls in self.lineage() if name in cls.methods), None)

    def constant(self, name: str) -> Constant | None:
        """Its own constant of this name, or the one that it inherits."""
        return next((cls.constants[name] for cls in self.lineage() if name in cls.constants), None)

    def is_exception(self) -> bool:
        """Whether it can be raised."""
        return EXCEPTIONS["Exception"] in self.lineage()


@dataclass(eq=False, repr=False)
class Module:
    """One Python file. A native one is not translated, as it has a hand-written twin."""

    name: str
    path: Path
    tree: ast.Module
    lines: list[str]
    comments: dict[int, str]
    native: bool
    statics: Class
    classes: list[Class] = field(default_factory=list)
    names: dict[str, Symbol] = field(default_factory=dict)

    def functions(self) -> list[Function]:
        """All its functions and methods."""
        return [function for cls in (self.statics, *self.classes) for function in cls.methods.values()]

    def constants(self) -> list[Constant]:
        """Its own constants and those of its classes, from top to bottom."""
        found = [constant for cls in (self.statics, *self.classes) for constant in cls.constants.values()]
        return sorted(found, key=lambda constant: constant.node.lineno)


# A Type is a packed array's class. A str is the `math` module, or a dotted name in it.
Symbol = Module | Class | Function | Constant | Type | str

MESSAGE = Parameter("message", STR, ast.Constant(""))  # What a built-in exception's constructor takes.


def built_in_exceptions() -> dict[str, Class]:
    """Where the JVM itself raises the error, as for an index or an overflow, its class is used."""
    root = Class("Exception", "java.lang", "RuntimeException")
    runtime_error = Class("RuntimeError", RUNTIME, "RuntimeError", base=root)
    classes = [
        root,
        runtime_error,
        Class("NotImplementedError", RUNTIME, "NotImplementedError", base=runtime_error),
        Class("IndexError", "java.lang", "IndexOutOfBoundsException", base=root),
        Class("OverflowError", "java.lang", "ArithmeticException", base=root),
        Class("AssertionError", RUNTIME, "AssertionFailure", base=root),
        *(Class(name, RUNTIME, name, base=root) for name in PLAIN_EXCEPTIONS),
    ]
    return {cls.name: cls for cls in classes}


EXCEPTIONS = built_in_exceptions()
SLICE = Class("slice", RUNTIME, "Slice").type
