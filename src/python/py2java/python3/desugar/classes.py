"""Class statements: their decorators, their bases, and their special kinds of method."""

import ast
import copy

from py2java.errors import Refusal
from py2java.python3.desugar import records
from py2java.python3.desugar.templates import Filler, Origins, expression, statements

EMPTY_BASES = ("object", "abc.ABC", "typing.Generic", "typing.Protocol")
ENUMS = ("enum.Enum", "enum.IntEnum")
DERIVED_ORDERINGS = [
    "def __le__(self, other): return self < other or self == other",
    "def __gt__(self, other): return not self < other and self != other",
    "def __ge__(self, other): return not self < other",
]
CACHED_PROPERTY = """
    @property
    def {name}(self):
        if not _py_hasattr(self, "_py_kept_{name}"):
            self._py_kept_{name} = self._py_compute_{name}()
        return self._py_kept_{name}
"""


class ClassRewriter:
    """Rewrites the classes of one module, from top to bottom."""

    def __init__(self, origins: Origins) -> None:
        """Start with no class seen."""
        self.origins = origins
        self.fields: dict[str, list[records.Field]] = {}  # Those that each class hands down to a dataclass.
        self.with_post_init: set[str] = set()

    def rewrite(self, node: ast.ClassDef) -> None:
        """Leave a class with at most one base, and with no decorators but the compiler's own marks."""
        if any(self.origins.of(keyword.value) != "abc.ABCMeta" for keyword in node.keywords):
            raise Refusal(node, "a metaclass is not compiled; remove it")
        bases = [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]
        node.bases = [base for base in bases if self.origins.of(base) not in EMPTY_BASES]
        if node.bases[1:]:
            raise Refusal(node, "a class with several bases is not compiled; keep one, and hold the others")
        base = self.origins.of(node.bases[0]) if node.bases else ""
        self.fields[node.name] = self.fields.get(base, [])
        methods = {each.name for each in node.body if isinstance(each, ast.FunctionDef)}
        if "__post_init__" in methods or base in self.with_post_init:
            self.with_post_init.add(node.name)
        decorators, node.decorator_list = node.decorator_list, []
        node.body = [each for member in node.body for each in self.rewritten_member(node, member)]
        if base == "typing.NamedTuple":
            records.as_named_tuple(node, records.take_fields(node, self.origins, "_py_default_"))
        elif base in ENUMS:
            records.as_enum(node, self.origins)
        for decorator in decorators:
            match self.origins.of_callee(decorator):
                case "dataclasses.dataclass" if not base or base in self.fields or base.startswith("gameai."):
                    self.add_fields(node, decorator)
                case "functools.total_ordering" if "__lt__" in methods:
                    records.add_methods(node, DERIVED_ORDERINGS)
                case "enum.unique" | "typing.final" | "typing.runtime_checkable":
                    pass
                case _:
                    raise Refusal(
                        decorator, "this class decorator is not compiled; write its methods yourself"
                    )
        hide_private_names(node)

    def add_fields(self, node: ast.ClassDef, decorator: ast.expr) -> None:
        """Apply `@dataclass`. A field that is declared again keeps its first place."""
        fields = self.fields[node.name] + records.take_fields(node, self.origins)
        self.fields[node.name] = list({field.name: field for field in fields}.values())
        records.as_dataclass(node, decorator, self.fields[node.name], node.name in self.with_post_init)

    def rewritten_member(self, owner: ast.ClassDef, member: ast.stmt) -> list[ast.stmt]:
        """What stands in the place of one statement of a class's body."""
        methods = {each.name: each for each in owner.body if isinstance(each, ast.FunctionDef)}
        match member:
            case ast.Assign(targets=[ast.Name(id="__slots__")]):
                return []
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Name(id=original)) if original in methods:
                alias = copy.deepcopy(methods[original])
                alias.name = name
                return [alias]
            case ast.FunctionDef(decorator_list=[decorator, *_]):
                if self.origins.of(decorator) == "classmethod":
                    make_static(owner, member)
                elif self.origins.of(decorator) == "functools.cached_property":
                    getter = statements(CACHED_PROPERTY.format(name=member.name), member)
                    member.name, member.decorator_list = f"_py_compute_{member.name}", []
                    return [member, *getter]
                elif isinstance(decorator, ast.Attribute) and decorator.attr == "setter":
                    member.name, member.decorator_list = f"_py_set_{member.name}", []
        return [member]


def make_static(owner: ast.ClassDef, method: ast.FunctionDef) -> None:
    """Turn a class method into a static one.

    If it uses `cls`, that is right only while nothing extends it.
    """
    cls = method.args.args.pop(0).arg
    if any(isinstance(node, ast.Name) and node.id == cls for node in ast.walk(method)):
        Filler({cls: expression(owner.name, method)}).visit(method)
        owner.decorator_list.append(expression("_py_final", method))
    method.decorator_list[0] = expression("staticmethod", method)


def hide_private_names(owner: ast.ClassDef) -> None:
    """Python's name mangling: inside a class, `self.__x` means `self._Class__x`."""
    members = [(each, "name") for each in owner.body if isinstance(each, ast.FunctionDef)]
    uses = [(node, "attr" if isinstance(node, ast.Attribute) else "id") for node in ast.walk(owner)]
    for node, part in [*members, *uses]:
        name = getattr(node, part, "")
        if name.startswith("__") and not name.endswith("__"):
            setattr(node, part, f"_{owner.name.lstrip('_')}{name}")
