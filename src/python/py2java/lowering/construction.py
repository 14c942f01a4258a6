"""Checks that no constructor calls a method which reads a field too early.

Python would raise AttributeError there, and Java would quietly read a zero.
"""

from collections.abc import Iterator

from py2java import ir
from py2java.errors import Refusal
from py2java.symbols import Class, Function


def check_construction(code: ir.Lowered, cls: Class) -> None:
    """Follow the making of one instance, through the constructors of its bases and then its own."""
    unset = [name for holder in cls.lineage() if not holder.is_native for name in holder.fields]
    for holder in reversed(cls.lineage()):
        constructor = holder.methods.get("__init__")
        for statement in body_of(code, constructor) if constructor else ():
            assert constructor
            for name in fields_read(code, cls, called(cls, [statement]), set()):
                if name in unset:
                    cause = f"`__init__` calls a method that reads {cls.name}'s `{name}` before it is set"
                    raise Refusal(constructor.node, f"{cause}; set it earlier", constructor.module.path)
            for name in fields_set(statement):
                if name in unset:
                    unset.remove(name)
    for holder in cls.lineage()[1:]:
        for name in sorted(cls.fields.keys() & holder.fields.keys()):
            cause = f"{holder.name} uses {cls.name} before it has set `{name}`"
            raise Refusal(cls.methods["__init__"].node, f"{cause}; set that field first in {holder.name}")


def body_of(code: ir.Lowered, function: Function) -> list[ir.Statement]:
    """A function's statements. A native one has none."""
    return code.routines[function].body if function in code.routines else []


def own_field(node: ir.Expression | ir.Statement) -> str:
    """The name of the field of `self` that a node is, or ""."""
    return node.name if isinstance(node, ir.Attribute) and isinstance(node.args[0], ir.This) else ""


def fields_set(statement: ir.Statement) -> list[str]:
    """The fields of `self` that a statement sets. Lowering has seen to it that every path sets them."""
    return [own_field(node.args[0]) for node in ir.walk(statement) if isinstance(node, ir.Store)]


def called(cls: Class, body: list[ir.Statement]) -> Iterator[Function]:
    """The methods that statements call on `self`, when that is an instance of `cls`."""
    for node in (each for statement in body for each in ir.walk(statement)):
        if isinstance(node, ir.Call) and not node.function.static:
            if node.to_base:
                yield node.function
            elif isinstance(node.args[0], ir.This):
                yield cls.method(node.function.name) or node.function


def fields_read(
    code: ir.Lowered, cls: Class, methods: Iterator[Function], visited: set[Function]
) -> Iterator[str]:
    """The fields of `self` that methods may read before they set them, themselves or through others."""
    for method in methods:
        if method in visited:
            continue
        visited.add(method)
        written = {""}
        for statement in body_of(code, method):
            is_store = isinstance(statement, ir.Store) and own_field(statement.args[0])
            names = [own_field(node) for node in ir.walk(statement.args[1] if is_store else statement)]
            names += fields_read(code, cls, called(cls, [statement]), visited)
            yield from (name for name in names if name not in written)
            if is_store:
                written.add(own_field(statement.args[0]))
