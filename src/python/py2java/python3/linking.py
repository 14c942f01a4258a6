"""What a Python 3 program can use that is already Java: the subset's classes and functions.

The build describes them with `describe`, so that compiling a program need not read all of the subset.
"""

import ast
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from py2java import ir, symbols
from py2java.intervals import Interval
from py2java.java.names import identifier
from py2java.optimise.ranges import Results
from py2java.symbols import Class
from py2java.typesystem import NONE, Type

DESCRIPTION = "library.json"
Json = Any


@dataclass
class Signature:
    """One way to call Java.

    A `target` with a dot is a function, which takes any receiver as its first argument.
    """

    target: str
    parameters: list[Type]
    result: Type
    names: list[str] = field(default_factory=list)  # If the parameters can be passed by keyword.
    defaults: dict[str, ir.Value] = field(default_factory=dict)


@dataclass
class Linked:
    """A type whose fields and methods are Java already."""

    type: Type
    methods: dict[str, list[Signature]]
    fields: dict[str, Type] = field(default_factory=dict)


class Library:
    """The classes and functions of the subset that a program links to. All else of it is compiled again."""

    def __init__(self, description: str, packages: list[str]) -> None:
        """Read what `describe` wrote. A program may import the modules of these packages."""
        read = json.loads(description)
        self.packages = packages
        self.errors: list[str] = read["errors"]  # The exceptions that linked code may raise.
        self.constants: dict[str, int] = read["constants"]  # Those of the native modules.
        self.java_classes = {name: Class(*each["java"]) for name, each in read["classes"].items()}
        self.functions = {name: self.signature(each) for name, each in read["functions"].items()}
        self.classes: dict[str, Linked] = {}
        for name, each in read["classes"].items():
            cls = self.java_classes[name]
            cls.base = self.java_classes.get(each["base"])
            methods = {method: [self.signature(found)] for method, found in each["methods"].items()}
            methods.setdefault("__init__", [Signature("__init__", [], NONE)])
            fields = {field_name: self.type(found) for field_name, found in each["fields"].items()}
            self.classes[name] = Linked(cls.type, methods, fields)

    def is_native(self, module: str) -> bool:
        """Whether a module has a hand-written twin in the place of its source."""
        return "natives" in module.split(".")[:-1]

    def has(self, name: str) -> bool:
        """Whether the class or function with this full name is Java already."""
        return name in self.classes or name in self.functions

    def type(self, read: Json) -> Type:
        """A type from its description."""
        kind, args, cls, bits, bounds, rounds = read
        return Type(
            kind, tuple(map(self.type, args)), self.java_classes.get(cls), bits, Interval(*bounds), rounds
        )

    def signature(self, read: Json) -> Signature:
        """A signature from its description."""
        target, parameters, result, defaults = read
        types = list(map(self.type, parameters.values()))
        return Signature(target, types, self.type(result), list(parameters), defaults)


def describe(modules: list[symbols.Module], results: Results, roots: Sequence[str] | None) -> str:
    """The classes that are named in `roots`, all that can be reached from them, and the native functions.

    If `roots` is None, then every class and every function.
    """
    names = {cls: f"{module.name}.{cls.name}" for module in modules for cls in module.classes}
    offered = [module for module in modules if module.native or roots is None]
    linked = [cls for cls in names if not cls.is_exception()]
    if roots is not None:
        linked = reachable([cls for cls in linked if names[cls] in roots], linked)

    def of_type(named: Type, bounds: Interval | None = None) -> Json:
        """A type's description."""
        args = [of_type(each) for each in named.args]
        cls = named.cls and names[named.cls]
        return [named.kind, args, cls, named.bits, bounds or named.bounds, named.rounds]

    def of_function(function: symbols.Function) -> Json:
        """A function's description. Bounds are known only of what nothing overrides."""
        holder = f"{function.owner.package}.{function.owner.java_name}." if function.static else ""
        is_settled = function not in results.overridable and not function.module.native
        defaults = {each.name: each.default for each in function.parameters}
        return [
            holder + identifier(function.name),
            {each.name: of_type(each.type) for each in function.parameters},
            of_type(function.result, results.of(function) if is_settled else None),
            {name: default.value for name, default in defaults.items() if isinstance(default, ast.Constant)},
        ]

    classes = {
        names[cls]: {
            "java": [cls.name, cls.package, cls.java_name],
            "base": cls.base and names[cls.base],
            "fields": {name: of_type(each.type) for name, each in cls.fields.items()},
            "methods": {name: of_function(each) for name, each in cls.methods.items() if not each.static},
        }
        for cls in linked
    }
    functions = {
        f"{module.name}.{each.name}": of_function(each)
        for module in offered
        for each in module.statics.methods.values()
        if all(cls in linked for cls in classes_in(signature_types(each)))
    }
    errors = [name for cls, name in names.items() if cls.is_exception()]
    constants = {
        f"{module.name}.{each.name}": each.node.value.value
        for module in modules
        for each in module.constants()
        if module.native and isinstance(each.node.value, ast.Constant)
    }
    return json.dumps({"classes": classes, "functions": functions, "errors": errors, "constants": constants})


def signature_types(function: symbols.Function) -> list[Type]:
    """The types that a function takes and gives."""
    return [function.result, *(each.type for each in function.parameters)]


def classes_in(types: list[Type]) -> list[Class]:
    """The classes that these types mention."""
    return [cls for each in types for cls in ([each.cls] if each.cls else classes_in(list(each.args)))]


def reachable(roots: list[Class], everything: list[Class]) -> list[Class]:
    """These classes, their bases and subclasses, the classes of their members, and so on."""
    found = list(roots)
    for cls in found:
        types = [each.type for each in cls.fields.values()]
        types += [each for method in cls.methods.values() for each in signature_types(method)]
        related = [*cls.lineage(), *classes_in(types), *(other for other in everything if other.base is cls)]
        found += [other for other in dict.fromkeys(related) if other not in found]
    return found
