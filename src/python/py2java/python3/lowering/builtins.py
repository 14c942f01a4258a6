"""Calls of what has no source here: the built-in functions, `math`, and the subset's classes and natives."""

import ast
from collections.abc import Callable

from py2java import ir
from py2java.errors import Refusal
from py2java.python3 import tables, types
from py2java.python3.desugar.templates import BUILT_IN
from py2java.python3.lowering import (
    attributes,
    classes,
    conditions,
    containers,
    functions,
    linked,
    loops,
    operators,
    reductions,
)
from py2java.python3.lowering.frame import Frame
from py2java.python3.lowering.linked import Arguments, to_int
from py2java.python3.symbols import Function, ProgramClass, Variable
from py2java.python3.types import as_any, convert, runtime
from py2java.typesystem import ANY, ARRAYS, BOOL, FLOAT, INT, NONE, STR

# The functions that are written out where they are called, and the numbers of arguments that they take.
INLINED = {
    **dict.fromkeys(["abs", "all", "any", "sorted"], [1]),
    **dict.fromkeys(["bool", "dict", "float", "frozenset", "list", "set", "str", "tuple"], [0, 1]),
    **dict.fromkeys(["enumerate", "next", "sum"], [1, 2]),
    **dict.fromkeys(["max", "min", "zip"], [1, 2, 3, 4]),
    "divmod": [2],
    "int": [0, 1, 2],
    "range": [1, 2, 3],
}
KEYWORDS = {
    "max": {"key", "default"},
    "min": {"key", "default"},
    "sorted": {"key", "reverse"},
    "sum": {"start"},
}
# These are generators in `library/builtins_module.py`, where they are not looped over on the spot.
LAZY = {"enumerate": "enumerated", "zip": "zipped"}
EMPTY: dict[str, ir.Value] = {"bool": False, "float": 0.0, "int": 0, "str": ""}


def refusal(name: str, node: ast.AST) -> Refusal:
    """The refusal of a name that the compiler does not know."""
    if name in ("breakpoint", "input", "open"):
        return Refusal(node, f"`{name}` needs CPython; remove it when you have done with it")
    if name.startswith("sys.path."):
        return Refusal(
            node, "`sys.path` is not compiled; remove the line, as modules beside this one are found"
        )
    return Refusal(node, f"`{name}` is not defined, or is not compiled; write what it does in plain Python")


def lazy_function(frame: Frame, name: str) -> Function:
    """The generator that stands for a built-in."""
    function = frame.program.sources.lookup(frame.module, BUILT_IN + LAZY[name])
    assert isinstance(function, Function)
    return function


def external_value(frame: Frame, name: str, node: ast.AST) -> ir.Expression:
    """A constant, or a function as a value."""
    constants = tables.CONSTANTS | frame.program.sources.library.constants
    if name in constants:
        return operators.number(frame, constants[name])
    if name in ("__name__", "NotImplemented"):
        return (
            ir.string(frame.module.name)
            if name == "__name__"
            else ir.Global(ANY, name="PyObject.NOT_IMPLEMENTED")
        )
    if name in LAZY:
        return functions.function_value(frame, lazy_function(frame, name))
    signatures = tables.FUNCTIONS.get(name, [])
    if linked_function := frame.program.sources.library.functions.get(name):
        signatures = [linked_function]
    counts = INLINED.get(name) or [len(each.parameters) for each in signatures]
    if not counts:
        raise refusal(name, node)
    callee = ast.Name(BUILT_IN + name, ast.Load())
    return functions.function_value(frame, attributes.forwarding_function(frame, callee, counts, 0))


def call_external(
    frame: Frame, name: str, node: ast.Call, arguments: Callable[[], Arguments]
) -> ir.Expression:
    """Call something by its full name."""
    library = frame.program.sources.library
    options = {each.arg: each.value for each in node.keywords if each.arg}
    result = None
    if set(options) <= KEYWORDS.get(name, set()):
        result = (
            on_iterables(frame, name, node, options)
            or conversion(frame, name, node)
            or inquiry(frame, name, node)
        )
    if result:
        return result
    if name in LAZY:
        return functions.call_function(frame, lazy_function(frame, name), arguments())
    if name == "dict" and len(node.args) < 2:
        passed = arguments().kept(frame)
        made = frame.copy(ir.New(types.DICT))
        for source in [*passed.positional, *([functions.keyword_dict(passed.keywords)] if options else [])]:
            frame.discard(ir.method(NONE, made, "update", as_any(source)))
        return made
    if name in tables.FUNCTIONS or name in library.functions:
        return linked.call_linked(frame, tables.FUNCTIONS.get(name) or [library.functions[name]], arguments())
    if name in library.classes:
        cls = library.classes[name]
        frame.program.meet(cls.type)
        return ir.New(cls.type, linked.matched(frame, cls.methods["__init__"], arguments())[1])
    if (array := ARRAYS.get(name.rpartition(".")[2])) and len(node.args) == 1:
        return ir.New(array, [ir.helper(INT, "Packed.size", to_int(frame.expression(node.args[0])))])
    if name in INLINED:
        frame.unsupported(f"these arguments for {name}()")
    raise refusal(name, node)


def on_iterables(
    frame: Frame, name: str, node: ast.Call, options: dict[str, ast.expr]
) -> ir.Expression | None:
    """The functions that go through an iterable."""
    match name, node.args:
        case "sum", [items, *start] if len(start) + len(options) < 2:
            return reductions.total(frame, node, items, start[0] if start else options.get("start"))
        case "any" | "all", [items]:
            return reductions.search(frame, items, name == "any")
        case "min" | "max", [_, *_]:
            return reductions.extreme(frame, node, name, options)
        case "sorted", [items]:
            return reductions.sort(frame, loops.new_list(frame, items), options)
        case "list", [items]:
            return loops.new_list(frame, items)
        case "tuple" | "set", [items]:
            source = (
                loops.collect(frame, items)
                if isinstance(items, ast.GeneratorExp)
                else frame.expression(items)
            )
            return runtime(types.SET if name == "set" else types.TUPLE, f"{name.title()}Object.from", source)
        case "list" | "set", []:
            return ir.New(types.LIST if name == "list" else types.SET)
        case "tuple" | "frozenset", []:
            empty = containers.new_tuple([])
            return empty if name == "tuple" else runtime(types.SET, "SetObject.frozenFrom", empty)
        case "range", [_] | [_, _] | [_, _, _]:
            return ir.New(types.RANGE, loops.range_bounds(frame, node.args))
        case "next", [_] | [_, _]:
            cursor, *default = frame.values(node.args)
            method = "nextOr" if default else "nextOrStop"
            return ir.method(ANY, convert(cursor, types.CURSOR), method, *map(as_any, default))
    return None


def conversion(frame: Frame, name: str, node: ast.Call) -> ir.Expression | None:
    """The functions on numbers whose result's type follows from their argument's."""
    match name, node.args:
        case _, [] if name in EMPTY:
            return frame.expression(ast.Constant(EMPTY[name]))
        case "bool", [value]:
            return conditions.condition(frame, value)
        case "abs", [value]:
            return operators.unary("abs", frame.expression(value))
        case "float", [ast.Constant(value="inf" | "-inf" | "+inf" as word)]:
            return operators.number(frame, float(word))
        case "float", [value]:
            number = frame.expression(value)
            is_number = number.type in operators.NUMBERS
            return linked.to_float(number) if is_number else runtime(FLOAT, "Numbers.floatOf", number)
        case "int", [value]:
            number = frame.expression(value)
            return to_int(number) if number.type in (INT, BOOL) else runtime(ANY, "Numbers.intOf", number)
        case "int", [_, _]:
            text, base = frame.values(node.args)
            return ir.helper(ANY, "Numbers.intOf", convert(text, STR), to_int(base))
        case "divmod", [_, _]:
            left, right = map(frame.keep, frame.values(node.args))
            return containers.new_tuple(
                [operators.binary(frame, left, symbol, right) for symbol in ("//", "%")]
            )
    return None


def inquiry(frame: Frame, name: str, node: ast.Call) -> ir.Expression | None:
    """The functions that ask about classes and attributes, and those that only desugared code calls."""
    match name, node.args:
        case "isinstance", [value, tested]:
            return classes.is_instance(frame, frame.keep(frame.expression(value)), tested)
        case "has_type", [value, tested]:
            kept = frame.keep(frame.expression(value))
            symbol = frame.symbol(tested)
            title = (
                symbol.node.name
                if isinstance(symbol, ProgramClass)
                else ast.unparse(tested).rpartition(".")[2]
            )
            is_named = ir.method(BOOL, ir.string(title), "equals", runtime(STR, "Strings.typeName", kept))
            return ir.test(classes.is_instance(frame, kept, tested), "&&", is_named)
        case "hasattr" | "getattr", [holder, ast.Constant(value=str(word)), *default] if not frame.symbol(
            holder
        ) or (isinstance(frame.symbol(holder), Variable)):
            attribute = ast.copy_location(ast.Attribute(holder, word, ast.Load()), node)
            receiver, *fallback = map(frame.keep, frame.values([holder, *default]))
            if name == "getattr" and not fallback:
                return attributes.get(frame, receiver, attribute)
            found = attributes.has(frame, receiver, attribute)
            if name == "hasattr":
                return found
            return frame.choose(
                found, lambda: attributes.get(frame, receiver, attribute), lambda: fallback[0]
            )
        case "object", []:
            return ir.New(types.OBJECT)
        case "always", [value]:
            frame.discard(frame.expression(value))
            return ir.boolean(True)
        case "construct", [maker, *values] if isinstance(cls := frame.symbol(maker), ProgramClass):
            return classes.construct(frame, cls, Arguments(frame.values(values)))
        case "class_of", [value]:
            return exception_class(frame, frame.keep(frame.expression(value)))
        case "replace_fields", [_, _]:
            return classes.replace_fields(frame, *frame.values(node.args))
        case "is_linked", [value]:
            return ir.negated(runtime(BOOL, "Operators.isObject", frame.expression(value)))
        case "unsupported", [ast.Constant(value=str(what))]:
            frame.unsupported(what)
    return None


def exception_class(frame: Frame, error: ir.Expression) -> ir.Expression:
    """`type(error)`, as `__exit__` is given it."""
    raisable = [cls for cls in classes.instantiated(frame) if classes.is_exception(cls)]
    cases = [attributes.Case(cls.type, cls) for cls in sorted(raisable, key=lambda cls: -len(cls.lineage()))]
    node = ast.Attribute(ast.Constant(None), "__class__", ast.Load())
    return attributes.dispatch(
        frame, error, cases, lambda cls, typed: attributes.value_of(frame, cls, typed, node)
    )
