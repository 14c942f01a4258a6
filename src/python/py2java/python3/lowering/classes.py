"""Classes: making instances, testing for them, and their special methods."""

import ast
from functools import partial

from py2java import ir
from py2java.errors import Refusal
from py2java.python3 import types
from py2java.python3.inference import Storage
from py2java.python3.linking import Signature
from py2java.python3.lowering import functions, variables
from py2java.python3.lowering.bridges import bridge
from py2java.python3.lowering.frame import Frame
from py2java.python3.lowering.linked import Arguments
from py2java.python3.symbols import External, Function, ProgramClass, Slot, Variable
from py2java.python3.types import as_any, convert, none, null, runtime
from py2java.typesystem import ANY, BOOL, BOXES, FLOAT, STR, Type, fits

OPERATORS = ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "lshift", "rshift", "and", "or", "xor"]
# The special methods that the run-time library calls, by their number of arguments.
SPECIAL_METHODS = {
    **dict.fromkeys(["abs", "bool", "call", "float", "hash", "index", "int", "invert", "iter", "len"], 0),
    **dict.fromkeys(["neg", "repr", "reversed", "str"], 0),
    **dict.fromkeys(["contains", "delitem", "eq", "format", "ge", "getitem", "gt", "le", "lt", "missing"], 1),
    **{prefix + name: 1 for name in OPERATORS for prefix in ("", "r", "i")},
    "setitem": 2,
}
CALLED_BY_NAME = ("enter", "exit", "init", "post_init")
FIXED_IN_TUPLES = (
    "bool",
    "contains",
    "eq",
    "ge",
    "getitem",
    "gt",
    "hash",
    "iter",
    "le",
    "len",
    "lt",
    "reversed",
)
BUILT_IN_CLASSES = {"bool": BOOL, "dict": types.DICT, "float": FLOAT, "list": types.LIST, "str": STR}
BUILT_IN_CLASSES |= {"range": types.RANGE, "tuple": types.TUPLE}


def instantiated(frame: Frame) -> list[ProgramClass]:
    """The classes that the program is known to make instances of."""
    frame.program.rely_on(ProgramClass)
    return frame.program.instantiated


def is_defined(frame: Frame, operator: str) -> bool:
    """Whether any object of the program has its own meaning for an operator."""
    return any(cls.member(f"__{side}{operator}__") for cls in instantiated(frame) for side in ("", "r", "i"))


def field(frame: Frame, cls: ProgramClass, name: str) -> Storage:
    """A field. It belongs to the top class of the hierarchy, so that all of that shares it."""
    root = cls.lineage()[-1]
    return variables.storage(frame, (root, name), name, root)


def is_exception(cls: ProgramClass) -> bool:
    """Whether it can be raised."""
    root = cls.lineage()[-1]
    return (root.module.name, root.node.name) == ("builtins", "BaseException")


def allocate(frame: Frame, cls: ProgramClass) -> ir.Expression:
    """A new instance, on which `__init__` has not run."""
    program = frame.program
    made = frame.copy(ir.New(program.mention(cls)))
    if cls not in program.instantiated:
        program.instantiated.append(cls)
        program.changed(ProgramClass)
    for each in cls.lineage():
        if any(name.startswith("__") and name[2:-2] not in CALLED_BY_NAME for name in each.names):
            program.require((each, "special"), partial(special_methods, frame, each))
    for name, signature in linked_methods(frame, cls).items():
        if isinstance(method := cls.member(name), Function) and name != "__init__":
            program.require((method.owner, "override", name), partial(bridge, frame, method, signature))
    return made


def linked_methods(frame: Frame, cls: ProgramClass) -> dict[str, Signature]:
    """The methods that a class inherits from Java. Only an application's classes may extend a linked one."""
    bases = [each for each in frame.program.sources.library.classes.values() if fits(cls.type, each.type)]
    return {name: signatures[0] for base in bases for name, signatures in base.methods.items()}


def construct(frame: Frame, cls: ProgramClass, arguments: Arguments) -> ir.Expression:
    """`cls(arguments)`."""
    arguments = arguments.kept(frame)
    made, initialiser = allocate(frame, cls), cls.member("__init__")
    if is_exception(cls):
        passed = runtime(types.TUPLE, "TupleObject.of", *arguments.positional)
        variables.write_stored(frame, field(frame, cls, "args"), passed, made)
    if isinstance(initialiser, Function):
        frame.discard(functions.call_function(frame, initialiser, arguments.after(made)))
    elif initialiser:
        raise Refusal(
            cls.node, "a decorated `__init__` is not compiled; remove the decorator", cls.module.path
        )
    elif arguments.positional or arguments.keywords:
        frame.unsupported(f"arguments for {cls.node.name}()")
    return made


def class_value(frame: Frame, cls: ProgramClass) -> ir.Expression:
    """A class as a value: a function that makes an instance or, for an enum, its members."""
    members, initialiser = cls.member("_py_members"), cls.member("__init__")
    if isinstance(members, Variable):
        return variables.read_global(frame, members)
    function = initialiser if isinstance(initialiser, Function) else None

    def call(inner: Frame, values: list[ir.Expression]) -> ir.Expression:
        """Make an instance, from one value for each parameter."""
        if not function or not (
            function.node.args.vararg or function.node.args.kwarg or function.node.args.kwonlyargs
        ):
            return construct(inner, cls, Arguments(values))
        made = allocate(inner, cls)
        inner.discard(functions.call_with(inner, function, [made, *values]))
        return made

    name = cls.node.name
    return variables.computed_once(
        frame, ("as a value", cls), name, lambda own: functions.forwarding_value(own, name, function, 1, call)
    )


def has_class(value: ir.Expression, tested: Type) -> ir.Expression:
    """Whether a value, which must be kept, is of a type."""
    if fits(value.type, tested) or not types.may_be(value.type, tested):
        return ir.boolean(fits(value.type, tested))
    return ir.Infix(BOOL, [as_any(value), ir.TypeName(tested)], operator="instanceof")


def named_type(frame: Frame, node: ast.expr) -> Type | None:
    """The type of the class that an expression names, if its instances are those of one Java class."""
    symbol, linked = frame.symbol(node), frame.program.sources.library.classes
    if isinstance(symbol, ProgramClass):
        return frame.program.mention(symbol)
    if isinstance(symbol, External) and symbol.name in linked:
        frame.program.meet(linked[symbol.name].type)
        return linked[symbol.name].type
    return BUILT_IN_CLASSES.get(symbol.name) if isinstance(symbol, External) else None


def is_instance(frame: Frame, value: ir.Expression, node: ast.expr) -> ir.Expression:
    """`isinstance(value, node)`, for a value that is kept."""
    match node, frame.symbol(node):
        case ast.Tuple(elts=options), _:
            return any_of([is_instance(frame, value, each) for each in options])
        case ast.BinOp(op=ast.BitOr()), _:
            return any_of([is_instance(frame, value, each) for each in (node.left, node.right)])
        case _, External("int" | "numbers.Integral"):
            enums = [
                cls.type
                for cls in instantiated(frame)
                if cls.member("__index__") and cls.member("_py_members")
            ]
            return any_of(
                [runtime(BOOL, "Numbers.isInt", value), *(has_class(value, each) for each in enums)]
            )
        case _, External("set" | "frozenset" as name):
            return any_of(
                [ir.method(BOOL, ir.string(name), "equals", runtime(STR, "Strings.typeName", value))]
            )
    tested = named_type(frame, node)
    if not tested:
        raise Refusal(
            node, f"testing for `{ast.unparse(node)}` is not compiled; name a class, or a tuple of them"
        )
    return has_class(value, tested)


def any_of(tests: list[ir.Expression]) -> ir.Expression:
    """Whether any test holds."""
    result: ir.Expression = ir.boolean(False)
    for test in tests:
        result = test if isinstance(result, ir.Literal) and not result.value else ir.test(result, "||", test)
    return result


def special_methods(frame: Frame, cls: ProgramClass) -> ir.Routine:
    """The method `special(name, first, second)`, which gives null for a name that the class lacks."""
    own = frame.separate(cls.module, "special")
    own.result = Slot("result", ANY)
    name, *operands = ir.Variable("name", STR), ir.Variable("first", ANY), ir.Variable("second", ANY)
    this = ir.This(cls.type)

    def answer(method: str, count: int) -> None:
        """Call one special method."""
        member = cls.member(method)
        if not isinstance(member, Function) or (method == "__hash__" and loses_hash(cls)):
            own.unsupported(f"{method} of a {cls.node.name}")
        if method == "__call__":
            functions.give_back(own, functions.bound_method(functions.function_value(own, member), this))
        arguments = Arguments([this, *(ir.read(each) for each in operands[:count])])
        functions.give_back(own, functions.call_function(own, member, arguments))

    def answer_all() -> None:
        """Try each name in turn."""
        for word, count in SPECIAL_METHODS.items():
            if cls.member(method := f"__{word}__") or (word == "hash" and loses_hash(cls)):
                is_asked = ir.method(BOOL, ir.string(method), "equals", ir.read(name))
                own.when(is_asked, partial(answer, method, count))
        own.jump(ir.Jump([null()], keyword="return"))

    check_special_methods(cls)
    body = own.finish(answer_all)
    return ir.Routine("special", [name, *operands], ANY, variables.declarations(own) + body)


def loses_hash(cls: ProgramClass) -> bool:
    """A class that defines `__eq__` and no `__hash__` cannot be a key."""
    nearest = next((each for each in cls.lineage() if {"__eq__", "__hash__"} & set(each.names)), None)
    return nearest is not None and "__hash__" not in nearest.names


def check_special_methods(cls: ProgramClass) -> None:
    """Refuse the special methods that Python would call and compiled code would not."""
    for name, member in cls.names.items():
        word = name[2:-2]
        is_known = word in (*SPECIAL_METHODS, *CALLED_BY_NAME) and (
            isinstance(member, Function) or word == "hash"
        )
        if name.startswith("__") and (
            not is_known or (fits(cls.type, types.TUPLE) and word in FIXED_IN_TUPLES)
        ):
            where = member.node if isinstance(member, Function) else cls.node
            raise Refusal(
                where, f"`{name}` is not compiled here; write a plain method instead", cls.module.path
            )


def replace_fields(frame: Frame, value: ir.Expression, change: ir.Expression) -> ir.Expression:
    """Set each field of an object to what a function makes of its value, as `deepcopy` needs."""
    value, change = frame.keep(value), frame.keep(change)

    def replace(stored: Storage, owner: ir.Expression) -> None:
        """Replace one field."""
        old = variables.read_stored(frame, stored, owner)
        new = functions.call_value(frame, change, Arguments([old]))
        variables.write_stored(frame, stored, convert(new, old.type), owner)

    frame.program.rely_on(Storage)
    for stored in list(frame.program.storage.values()):
        if stored.holder and frame.program.type_of(stored.slot) not in BOXES:
            owner = convert(value, stored.holder.type)
            has_field = ir.test(has_class(value, stored.holder.type), "&&", variables.is_set(stored, owner))
            frame.when(has_field, partial(replace, stored, owner))
    return none()
