"""Stage 2: finds what each module declares and imports, and settles every class and signature."""

import ast
from collections.abc import Iterator

from py2java.annotations import declared_type, find_symbol, read_signature
from py2java.errors import Refusal, Refusals
from py2java.java.names import RESERVED_CLASSES
from py2java.symbols import Class, Constant, Field, Function, Module, Symbol
from py2java.typesystem import NATIVE_TYPES, NONE, fits

HARMLESS_FUTURES = ("absolute_import", "division", "print_function")
SPECIAL_METHODS = ("__init__", "__str__", "__hash__")
IGNORED_NAMES = ("MYPY", "TYPE_CHECKING", "__all__", "__slots__")


def declare(modules: dict[str, Module]) -> None:
    """Fill in each module's names. Each step needs the one before it to be done everywhere."""
    declarer = Declarer(modules)
    refusals = Refusals()
    for step in (declarer.define, declarer.resolve_import, declarer.inherit, declarer.sign, declarer.check):
        for module in modules.values():
            for node in top_level(module):
                with refusals.collecting(module.path):
                    step(module, node)
        refusals.raise_any()


def top_level(module: Module) -> Iterator[ast.stmt]:
    """The statements that matter. Of a native module, that is only what it offers to others."""
    for node in module.tree.body:
        if isinstance(node, ast.If) and ast.unparse(node.test) in IGNORED_NAMES:
            yield from node.body  # Imports that only type comments need.
        elif module.native:
            if not getattr(node, "name", "").startswith("_"):
                yield node
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"):
            yield node


def is_filler(node: ast.stmt) -> bool:
    """Whether a statement does nothing: a docstring, `pass`, or a setting for a tool."""
    if isinstance(node, ast.Assign):
        return ast.unparse(node.targets[0]) in IGNORED_NAMES
    return isinstance(node, ast.Pass) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))


class Declarer:
    """The steps of this stage, each for one top-level statement."""

    def __init__(self, modules: dict[str, Module]) -> None:
        """Start with only the modules' own Java classes taken."""
        self.modules = modules
        self.taken = {(each.statics.package, each.statics.name.lower()): each for each in modules.values()}
        self.classes: dict[ast.stmt, Class] = {}

    def define(self, module: Module, node: ast.stmt) -> None:
        """Give a class, function or constant its name."""
        name = ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else getattr(node, "name", "")
        if module.native and name in NATIVE_TYPES:
            bind(module, name, NATIVE_TYPES[name], node)
        elif isinstance(node, ast.ClassDef):
            bind(module, name, self.new_class(module, node), node)
        elif not isinstance(node, ast.Import | ast.ImportFrom):
            member = add_member(module, module.statics, node)
            if member:
                bind(module, member.name, member, node)

    def new_class(self, module: Module, node: ast.ClassDef) -> Class:
        """A class and its members, whose types are not known yet."""
        key = (module.statics.package, node.name.lower())
        if key in self.taken:
            raise Refusal(node, f"{self.taken[key].path.name} takes the Java name `{node.name}`; rename one")
        if node.name in RESERVED_CLASSES:
            raise Refusal(node, f"the Java needs the name `{node.name}` for itself; rename the class")
        self.taken[key] = module
        cls = Class(node.name, module.statics.package, node.name, ast.get_docstring(node) or "")
        for member in node.body:
            add_member(module, cls, member)
        module.classes.append(cls)
        self.classes[node] = cls
        return cls

    def resolve_import(self, module: Module, node: ast.stmt) -> None:
        """Bind the names of an import. A native module may also import anything else."""
        if not isinstance(node, ast.Import | ast.ImportFrom):
            return
        for alias in node.names:
            if isinstance(node, ast.Import):
                symbol: Symbol | None = "math" if alias.name == "math" else None
            elif node.module == "__future__" and alias.name in HARMLESS_FUTURES:
                continue
            else:
                symbol = None if node.level else self.exported(node.module or "", alias.name)
            if symbol:
                bind(module, alias.asname or alias.name, symbol, node)
            elif not module.native:
                advice = "import `math`, or write `from package.module import name` for a translated module"
                raise Refusal(node, f"cannot import `{alias.name}`; {advice}")

    def exported(self, source: str, name: str) -> Symbol | None:
        """What `from source import name` gives."""
        if source == "math":
            return f"math.{name}"
        found = self.modules[source].names.get(name) if source in self.modules else None
        return found or self.modules.get(f"{source}.{name}")

    def inherit(self, module: Module, node: ast.stmt) -> None:
        """Find a class's base."""
        if not isinstance(node, ast.ClassDef) or node not in self.classes:
            return
        if len(node.bases) != 1 or node.keywords or node.decorator_list:
            raise Refusal(node, f"a class has one base and no decorator; write `class {node.name}(object):`")
        base = find_symbol(module, node.bases[0])
        if isinstance(base, Class) and self.classes[node] not in base.lineage():
            self.classes[node].base = base
        elif ast.unparse(node.bases[0]) != "object" and not module.native:
            raise Refusal(
                node, f"cannot extend `{ast.unparse(node.bases[0])}`; extend object or your own class"
            )

    def sign(self, module: Module, node: ast.stmt) -> None:
        """Read the type comments of a function, or of a class's methods."""
        if isinstance(node, ast.FunctionDef):
            functions = [module.statics.methods[node.name]]
        else:
            functions = list(self.classes[node].methods.values()) if node in self.classes else []
        for function in functions:
            function.parameters, function.result = read_signature(module, function.node, not function.static)
            if module.native and function.name == "__init__":
                declare_native_fields(function)

    def check(self, module: Module, node: ast.stmt) -> None:
        """Python finds a member by its name alone, and Java by its types too. Make sure that they agree."""
        cls = self.classes.get(node)
        if not cls or not cls.base or module.native:
            return
        for name, constant in cls.constants.items():
            if cls.base.constant(name) or cls.base.method(name):
                raise Refusal(
                    constant.node, f"a subclass cannot redefine `{name}`; make it a method or a field"
                )
        for name, method in cls.methods.items():
            inherited = cls.base.method(name)
            if name != "__init__" and (
                cls.base.constant(name) or (inherited and not agree(method, inherited))
            ):
                advice = "keep its parameters' types and defaults, and its result"
                raise Refusal(method.node, f"`{name}` differs from the member that it overrides; {advice}")


def agree(method: Function, inherited: Function) -> bool:
    """Whether a call that was checked against the inherited method is also right for this one."""
    mine, theirs = (
        [(each.type, each.default and ast.dump(each.default)) for each in function.parameters]
        for function in (method, inherited)
    )
    narrows = method.result.cls is not None and fits(method.result, inherited.result)
    is_static = method.static or inherited.static
    return mine == theirs and (method.result == inherited.result or narrows) and not is_static


def bind(module: Module, name: str, symbol: Symbol, node: ast.stmt) -> None:
    """Give a name its one meaning."""
    if module.names.setdefault(name, symbol) != symbol:
        raise Refusal(node, f"`{name}` is defined twice; rename one")


def add_member(module: Module, owner: Class, node: ast.stmt) -> Function | Constant | None:
    """Add what a statement of a module or of a class body defines."""
    match node:
        case _ if is_filler(node):
            return None
        case ast.FunctionDef(name=name):
            if module.native and name.startswith("_") and name != "__init__":
                return None
            member: Function | Constant = new_function(module, owner, node)
        case ast.Assign(targets=[ast.Name(id=name)]):
            member = Constant(name, node, module, owner)
        case _ if module.native:
            return None
        case ast.AnnAssign():
            raise Refusal(node, "Jython has no annotations; write `name = value  # type: T`")
        case _:
            raise Refusal(
                node, "only definitions and `NAME = value` can stand here; move this into a function"
            )
    if name in owner.methods or name in owner.constants:
        raise Refusal(node, f"`{name}` is defined twice; rename one, or build its value in a function")
    if isinstance(member, Function):
        owner.methods[name] = member
    else:
        owner.constants[name] = member
    return member


def new_function(module: Module, owner: Class, node: ast.FunctionDef) -> Function:
    """A function whose signature is not known yet."""
    decorators = [ast.unparse(decorator) for decorator in node.decorator_list]
    if decorators not in ([], ["staticmethod"]) and not module.native:
        raise Refusal(node, "the only decorator is @staticmethod; write a plain method or function")
    if node.name.startswith("__") and node.name not in SPECIAL_METHODS:
        raise Refusal(node, f"`{node.name}` is special to Python; write a plain method, and call it by name")
    return Function(node, module, owner, owner is module.statics or "staticmethod" in decorators, [], NONE)


def declare_native_fields(constructor: Function) -> None:
    """A native class shows the public fields that have a type comment."""
    for node in constructor.node.body:
        match node:
            case ast.Assign(targets=[ast.Attribute(attr=name)]) if not name.startswith("_"):
                declared = declared_type(constructor.module, node)
                if declared:
                    constructor.owner.fields[name] = Field(declared)
