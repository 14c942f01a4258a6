"""Attributes and method calls.

The whole program is known, so each becomes a test for the few classes that have it.
"""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from py2java import ir
from py2java.errors import Refusal
from py2java.java.names import identifier
from py2java.python3 import tables, types
from py2java.python3.desugar.templates import expression, statements
from py2java.python3.inference import Storage
from py2java.python3.linking import Linked, Signature
from py2java.python3.lowering import classes, functions, linked, variables
from py2java.python3.lowering.frame import Frame
from py2java.python3.lowering.linked import Arguments
from py2java.python3.symbols import Function, ProgramClass, Symbol, Variable
from py2java.python3.types import convert, may_be, none
from py2java.typesystem import ANY, STR, Type, fits

TOP = ast.Pass(lineno=1, col_offset=0)  # Where the functions that the compiler writes are said to stand.
# What an attribute is: a field, a member of a class, a linked method, or the type of a linked field.
Meaning = Storage | Symbol | list[Signature] | Type


@dataclass
class Case:
    """What an attribute means for the values of one type.

    If `when_set`, that holds only while a field is set.
    """

    type: Type
    meaning: Meaning
    when_set: bool = False


def cases_of(frame: Frame, known: Type, name: str) -> list[Case]:
    """What an attribute may mean for a value of a type, in the order in which to test."""
    frame.program.rely_on((Storage, name))
    possible = [cls for cls in classes.instantiated(frame) if fits(cls.type, known) or known == ANY]
    definers = dict.fromkeys(filter(None, (cls.definer(name) for cls in possible)))
    cases = []
    for root in dict.fromkeys(cls.lineage()[-1] for cls in possible):
        if stored := frame.program.storage.get((root, name)):
            cases.append(Case(root.type, stored, any(root in each.lineage() for each in definers)))
    for definer in sorted(definers, key=lambda each: -len(each.lineage())):
        member = frame.program.sources.inside(definer, name)
        assert member
        cases.append(Case(definer.type, member))
    return cases + linked_cases(frame, known, name)


def linked_cases(frame: Frame, known: Type, name: str) -> list[Case]:
    """The same for the types that are Java already. Java itself picks among a method's overrides."""
    holders: list[Linked] = [*frame.program.linked_classes(), *tables.BUILT_IN_TYPES]
    having = [each for each in holders if name in each.methods or name in each.fields]
    inherited = [each for each in having if fits(known, each.type) and known != ANY]
    if inherited:
        having = [next(each for each in inherited if all(fits(each.type, other.type) for other in inherited))]
    else:
        having = [each for each in having if may_be(known, each.type) or each.type == ANY]
        having = [
            each for each in having if not any(fits(each.type, o.type) for o in having if o is not each)
        ]
    return [Case(each.type, each.methods.get(name) or each.fields[name]) for each in having]


def dispatch(
    frame: Frame,
    receiver: ir.Expression,
    cases: list[Case],
    act: Callable[[Meaning, ir.Expression], ir.Expression],
) -> ir.Expression:
    """Act on the first case that a kept receiver is of.

    The last needs no test, as a failed cast is no Python error.
    """
    case, *others = cases
    typed = convert(receiver, case.type)
    if not others:
        return act(case.meaning, typed)
    return frame.choose(
        applies(case, receiver),
        lambda: act(case.meaning, typed),
        lambda: dispatch(frame, receiver, others, act),
    )


def applies(case: Case, receiver: ir.Expression) -> ir.Expression:
    """Whether a case is the one for a kept receiver."""
    test = classes.has_class(receiver, case.type)
    if not case.when_set:
        return test
    assert isinstance(case.meaning, Storage)
    return ir.test(test, "&&", variables.is_set(case.meaning, convert(receiver, case.type)))


@cache
def declared_names(node: ast.ClassDef) -> set[str]:
    """The attributes that a class's own code defines or assigns."""
    stores = (
        each for each in ast.walk(node) if isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store)
    )
    names = {each.attr for each in stores if ast.unparse(each.value) == "self"}
    names |= {each.name for each in node.body if isinstance(each, ast.FunctionDef)}
    return names | {ast.unparse(each.targets[0]) for each in node.body if isinstance(each, ast.Assign)}


def is_declared(frame: Frame, name: str) -> bool:
    """Whether any class of the program has an attribute of this name."""
    bodies = [module.body for module in frame.program.sources.modules.values()]
    return any(
        name in declared_names(each) for body in bodies for each in body if isinstance(each, ast.ClassDef)
    )


def required_cases(frame: Frame, receiver: ir.Expression, node: ast.Attribute) -> list[Case]:
    """The cases of an attribute that must exist."""
    cases = cases_of(frame, receiver.type, node.attr)
    if cases:
        return cases
    if node.attr in tables.LACKING_ATTRIBUTES and not is_declared(frame, node.attr):
        raise Refusal(node, f"`.{node.attr}` is not compiled; use a loop, or a commoner method")
    return frame.unsupported(f"the attribute `{node.attr}` of this value")


def value_of(frame: Frame, meaning: Meaning, receiver: ir.Expression, node: ast.Attribute) -> ir.Expression:
    """Read an attribute in one case."""
    match meaning:
        case Storage():
            return variables.read_stored(frame, meaning, receiver)
        case Function(kind="property"):
            return functions.call_function(frame, meaning, Arguments([receiver]))
        case Function(kind="staticmethod"):
            return functions.function_value(frame, meaning)
        case Function():
            return functions.bound_method(functions.function_value(frame, meaning), receiver)
        case ProgramClass():
            return classes.class_value(frame, meaning)
        case Variable(statement=ast.FunctionDef() | ast.Assign(value=ast.Lambda())):
            return functions.bound_method(variables.read_global(frame, meaning), receiver)
        case Variable():
            value = variables.read_global(frame, meaning)
            if value.type == types.FUNCTION:
                raise Refusal(node, "a function that a class holds is not compiled; set it in `__init__`")
            return value
        case list():
            return functions.bound_method(
                functions.function_value(frame, forwarder(frame, meaning, node)), receiver
            )
        case Type() if meaning.kind != "list":
            return linked.from_java(frame, ir.Attribute(meaning, [receiver], name=identifier(node.attr)))
        case Type() if (
            frame.program.sources.application
        ):  # A change to a copy would be lost, so it is a tuple.
            frame.program.meet(meaning)
            return ir.helper(types.TUPLE, linked.FREEZING, ir.Attribute(meaning, [receiver], name=node.attr))
    return frame.unsupported(f"the list `{node.attr}` of a built-in object")


def forwarder(frame: Frame, signatures: list[Signature], node: ast.Attribute) -> Function:
    """A function that calls the linked method of this name on its first argument."""
    counts = sorted(
        {len(each.parameters) - unused for each in signatures for unused in range(len(each.defaults) + 1)}
    )
    return forwarding_function(frame, expression(f"args[0].{node.attr}", TOP), counts, 1)


def forwarding_function(frame: Frame, callee: ast.expr, counts: list[int], skipped: int) -> Function:
    """A function that passes on all but its first `skipped` arguments. `counts` are how many it may."""
    lines = ["def forward(*args):"]
    for count in counts:
        passed = ", ".join(f"args[{skipped + index}]" for index in range(count))
        lines.append(f"    if len(args) == {skipped + count}: return CALLEE({passed})")
    snippet = "\n".join([*lines, "    unsupported('this number of arguments')"])

    def define() -> Function:
        """Parse the function, as one of the built-ins."""
        builtins = frame.program.sources.module("builtins")
        (node,) = statements(snippet, TOP, CALLEE=callee)
        assert builtins and isinstance(node, ast.FunctionDef)
        return Function(node, builtins)

    return frame.program.once((snippet, ast.dump(callee)), define)


def get(frame: Frame, receiver: ir.Expression, node: ast.Attribute) -> ir.Expression:
    """`receiver.name`."""
    if node.attr == "__name__":
        return ir.method(STR, convert(receiver, types.FUNCTION), "name")
    receiver = frame.keep(receiver)
    cases = required_cases(frame, receiver, node)
    return dispatch(frame, receiver, cases, lambda meaning, typed: value_of(frame, meaning, typed, node))


def has(frame: Frame, receiver: ir.Expression, node: ast.Attribute) -> ir.Expression:
    """`hasattr(receiver, name)`, for a kept receiver."""
    if node.attr in tables.PYTHONS_ATTRIBUTES and not receiver.type.cls:
        raise Refusal(node, f"asking for `{node.attr}` is not compiled; use isinstance")
    cases = cases_of(frame, receiver.type, node.attr)
    tests = [Case(each.type, each.meaning, isinstance(each.meaning, Storage)) for each in cases]
    return classes.any_of([applies(each, receiver) for each in tests])


def call_member(
    frame: Frame, meaning: Meaning, receiver: ir.Expression, node: ast.Attribute, arguments: Arguments
) -> ir.Expression:
    """Call an attribute in one case."""
    match meaning:
        case Function(kind="staticmethod"):
            return functions.call_function(frame, meaning, arguments)
        case Function(kind=""):
            return functions.call_function(frame, meaning, arguments.after(receiver))
        case ProgramClass() if not meaning.member("_py_members"):
            return classes.construct(frame, meaning, arguments)
        case list():
            return linked.call_linked(frame, meaning, arguments, receiver)
    return functions.call_value(frame, value_of(frame, meaning, receiver, node), arguments)


def call_method(
    frame: Frame, receiver: ir.Expression, node: ast.Attribute, arguments: Arguments
) -> ir.Expression:
    """`receiver.name(arguments)`."""
    receiver = frame.keep(receiver)
    cases = required_cases(frame, receiver, node)
    passed = arguments.kept(frame) if cases[1:] else arguments
    return dispatch(
        frame, receiver, cases, lambda meaning, typed: call_member(frame, meaning, typed, node, passed)
    )


def storing_cases(frame: Frame, known: Type, name: str) -> list[Case]:
    """What assigning to an attribute may mean.

    A value of any type gets the field if its class speaks of it.
    """
    possible = [cls for cls in classes.instantiated(frame) if fits(cls.type, known) or known == ANY]
    cases = cases_of(frame, known, name)
    if known == ANY and (cases or is_declared(frame, name)):
        fielded = [each.type for each in cases if isinstance(each.meaning, Storage)]
        possible = [
            cls
            for cls in possible
            if any(name in declared_names(each.node) or each.type in fielded for each in cls.lineage())
        ]
    elif known == ANY:
        possible = [cls for cls in possible if cls.module.is_users]
    properties = [
        each for each in cases if isinstance(each.meaning, Function) and each.meaning.kind == "property"
    ]
    plain = [cls for cls in possible if not any(fits(cls.type, each.type) for each in properties)]
    roots = dict.fromkeys(cls.lineage()[-1] for cls in plain)
    fields = [Case(root.type, classes.field(frame, root, name)) for root in roots]
    return properties + fields + [each for each in cases if isinstance(each.meaning, Type)]


def put(frame: Frame, receiver: ir.Expression, node: ast.Attribute, value: ir.Expression) -> None:
    """`receiver.name = value`, where both are kept."""

    def store(meaning: Meaning, typed: ir.Expression) -> ir.Expression:
        """Set the attribute in one case."""
        match meaning:
            case Storage(holder=ProgramClass() as root):
                is_making = frame.name == "__init__" or node.attr.startswith("_py_")
                if root.has_mark("_py_frozen") and not is_making:
                    frame.unsupported(f"changing a frozen {root.node.name}")
                variables.write_stored(frame, meaning, value, typed)
            case Function(owner=ProgramClass() as owner) if isinstance(
                setter := owner.names.get(f"_py_set_{node.attr}"), Function
            ):
                frame.discard(functions.call_function(frame, setter, Arguments([typed, value])))
            case Type() if meaning.kind != "list" or frame.program.sources.application:
                place = ir.Attribute(meaning, [typed], name=identifier(node.attr))
                frame.out.append(ir.Store([place, linked.to_java(value, meaning)]))
            case _:
                frame.unsupported(f"setting `{node.attr}`")
        return none()

    cases = storing_cases(frame, receiver.type, node.attr)
    if not cases:
        frame.unsupported(f"a new attribute `{node.attr}` on this value")
    frame.discard(dispatch(frame, receiver, cases, store))
