"""Java's names for Python's names and types, and the imports that they need."""

import re

from py2java.symbols import Class
from py2java.typesystem import BOXES, FLOAT, INT, Type

TUPLE_PACKAGE = "py2java.tuples"
RUNTIME_CLASSES = "Py Ints Floats Text Packed Order Slice IntList FloatList PyList PyDict PySet"
LANGUAGE_CLASSES = "Boolean Double Long Math Object Override String System"
KEYWORDS = """_ abstract boolean byte case catch char const default do double enum extends false final float
    goto implements instanceof int interface long native new null package private protected public short
    static strictfp super switch synchronized this throw throws transient true void volatile"""
INHERITED_METHODS = "clone equals finalize getClass getMessage hashCode notify notifyAll toString wait"

LIBRARY = {name: f"py2java.runtime.{name}" for name in RUNTIME_CLASSES.split()}
LIBRARY["Objects"] = "java.util.Objects"
LIBRARY_NAME = re.compile(rf"\b({'|'.join(LIBRARY)})\b")
RESERVED_CLASSES = {*LIBRARY, *LANGUAGE_CLASSES.split()}
RESERVED_WORDS = {*RESERVED_CLASSES, *KEYWORDS.split(), *INHERITED_METHODS.split()}
PRIMITIVES = {"int": "long", "float": "double", "bool": "boolean", "str": "String", "None": "void"}
PRIMITIVES |= dict.fromkeys(["any", "nothing"], "Object")
ELEMENTS = {8: "byte", 16: "short", 32: "int", 64: "long"}

Shape = tuple[str, ...]  # Of a tuple: "int", "float", "bool" or "object" for each item.


def identifier(name: str) -> str:
    """A Python name as a Java one. Reserved words, and names that could collide with them, gain a `_`."""
    if name == "_":
        return "unused"
    return name + "_" if name.rstrip("_") in RESERVED_WORDS else name.replace(" ", "_")


def tuple_class(shape: Shape) -> str:
    """The record for tuples of one shape."""
    return "".join(kind.capitalize() for kind in shape) + "Tuple"


class Names:
    """The class names of one Java file."""

    def __init__(self, owner: Class, neighbours: set[str], shapes: set[Shape]) -> None:
        """`neighbours` are the classes of the same package. Tuples that are used are added to `shapes`."""
        self.owner = owner
        self.shapes = shapes
        self.meanings = {name: f"{owner.package}.{name}" for name in neighbours}
        self.members: dict[str, str] = {}  # The static imports.

    def imported(self, qualified: str) -> str:
        """A class's simple name, unless that stands for another class here."""
        simple = qualified.rpartition(".")[2]
        return simple if self.meanings.setdefault(simple, qualified) == qualified else qualified

    def imports(self) -> list[str]:
        """The classes to import."""
        implicit = (self.owner.package, "java.lang")
        return sorted(name for name in self.meanings.values() if name.rpartition(".")[0] not in implicit)

    def using(self, code: str) -> str:
        """Import the runtime's classes that a fixed piece of Java names."""
        for name in LIBRARY_NAME.findall(code):
            self.imported(LIBRARY[name])
        return code

    def of_class(self, cls: Class) -> str:
        """The name of a class."""
        return self.imported(f"{cls.package}.{cls.java_name}")

    def of_member(self, holder: Class, name: str, is_hidden: bool = False) -> str:
        """The name of a static: bare as in Python, unless a local (if `is_hidden`) or a member has it too."""
        java_name = identifier(name)
        if not is_hidden and holder is self.owner:
            return java_name
        lineage = self.owner.lineage()
        is_taken = any(
            cls.is_native or name in (*cls.methods, *cls.constants, *cls.fields) for cls in lineage
        )
        if not is_hidden and not is_taken and holder.name.endswith("Module"):
            qualified = f"{holder.package}.{holder.java_name}.{java_name}"
            if self.members.setdefault(java_name, qualified) == qualified:
                return java_name
        return f"{self.of_class(holder)}.{java_name}"

    def of_type(self, named: Type) -> str:
        """The name of a type."""
        if named.cls:
            return self.of_class(named.cls)
        if named.kind in PRIMITIVES:
            return PRIMITIVES[named.kind]
        if named.kind == "array":
            return self.of_item(named) + "[]"
        if named.kind == "optional":
            return self.boxed(named.item)
        if named.kind == "tuple":
            shape = tuple(item.kind if item in BOXES else "object" for item in named.args)
            self.shapes.add(shape)
            objects = [self.of_type(item) for item in named.args if item not in BOXES]
            record = self.imported(f"{TUPLE_PACKAGE}.{tuple_class(shape)}")
            return f"{record}<{', '.join(objects)}>" if objects else record
        if named.kind == "list" and named.item in (INT, FLOAT):
            return self.using("IntList" if named.item == INT else "FloatList")
        return f"{self.using('Py' + named.kind.capitalize())}<{', '.join(map(self.boxed, named.args))}>"

    def of_item(self, array: Type) -> str:
        """The name of what an array holds: packed ints, or values of one type."""
        return ELEMENTS[array.bits] if array.bits else self.of_type(array.item)

    def boxed(self, named: Type) -> str:
        """The name of a type as a type argument."""
        return BOXES.get(named) or self.of_type(named)
