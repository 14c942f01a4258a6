"""The methods of built-in types and the functions of `math`, as tables."""

import ast
import math

from py2java import ir
from py2java.errors import Refusal
from py2java.lowering import loops, sorting
from py2java.lowering.context import Context, boxed, coerce, mismatch, unboxed
from py2java.lowering.operators import as_float
from py2java.typesystem import BOOL, FLOAT, INT, NONE, STR, Type, has_equality, list_of, optional

# Each signature is `parameters -> result`, and those of one name differ in length. T is the item or key,
# and V a dict's value. A star asks for Java's boxed form; `items` is any iterable of T.
STRIPS = ["-> str", "str -> str"]
PADS = ["int -> str", "int str -> str"]
METHODS: dict[str, dict[str, list[str]]] = {
    "str": {
        **dict.fromkeys(["lower", "upper", "capitalize"], ["-> str"]),
        **dict.fromkeys(["isdigit", "isalpha", "isalnum", "isspace"], ["-> bool"]),
        **dict.fromkeys(["strip", "lstrip", "rstrip"], STRIPS),
        **dict.fromkeys(["ljust", "rjust", "center"], PADS),
        **dict.fromkeys(["startswith", "endswith"], ["str -> bool"]),
        **dict.fromkeys(["count", "index", "rfind"], ["str -> int"]),
        "find": ["str -> int", "str int -> int"],
        "zfill": ["int -> str"],
        "replace": ["str str -> str"],
        "split": ["-> strs", "str -> strs", "str int -> strs"],
        "join": ["items -> str"],
    },
    "list": {
        "append": ["T -> None"],
        "extend": ["items -> None"],
        "insert": ["int T* -> None"],
        "pop": ["-> T", "int -> T*"],
        "remove": ["T* -> None"],
        "index": ["T* -> int"],
        "count": ["T* -> int"],
        "reverse": ["-> None"],
    },
    "dict": {
        "get": ["T* -> V?", "T* V* -> V*"],
        "pop": ["T* -> V*", "T* V* -> V*"],
        "setdefault": ["T* V* -> V*"],
        "clear": ["-> None"],
    },
    "set": {
        **dict.fromkeys(["add", "remove", "discard"], ["T* -> None"]),
        "clear": ["-> None"],
    },
    "array": {"fill": ["int -> None"], "copy_from": ["same int int int -> None"]},
    "int": {"bit_length": ["-> int"]},
}
HELPER_CLASSES = {"str": "Text", "array": "Packed", "int": "Ints"}  # Java's own types cannot gain methods.
JAVA_NAMES = {"remove": "removeValue", "copy_from": "copyFrom", "bit_length": "bitLength"}
READ_ONLY = ("index", "count", "get")

MATH_CONSTANTS = {"math.pi": math.pi, "math.e": math.e}
MATH_FUNCTIONS = {
    **dict.fromkeys(["sqrt", "exp", "log", "log10", "sin", "cos", "tan", "atan", "tanh", "fabs"], (1, FLOAT)),
    **dict.fromkeys(["pow", "atan2", "fmod"], (2, FLOAT)),
    **dict.fromkeys(["isnan", "isinf"], (1, BOOL)),
}


def method_call(context: Context, holder: ir.Expression, name: str, node: ast.Call) -> ir.Expression:
    """Call a method of a built-in type."""
    kind = holder.type.kind
    if (kind, name) == ("list", "sort") and not node.args:
        return ir.Retype(NONE, [sorting.sort(context, holder, node)])
    if kind == "dict" and name in ("keys", "values", "items"):
        raise Refusal(node, f"the order of a dict differs between runtimes; write sorted(table.{name}())")
    known = METHODS.get(kind, {})
    if name not in known:
        advice = f"use one of {', '.join(sorted(known))}" if known else "it has no methods"
        raise mismatch(node, f"`{name}`", holder, advice)
    if name == "extend" and any(isinstance(each, ast.GeneratorExp) for each in node.args):
        raise Refusal(node, "this generator would see the list grow; append in a loop, or pass a list")
    if name in ("remove", "index", "count") and not has_equality(holder.type):
        raise mismatch(node, f"`{name}`", holder, "write a loop with `==`")
    signatures = {len(words) - 2: words for words in map(str.split, known[name])}
    if node.keywords or len(node.args) not in signatures:
        counts = " or ".join(map(str, signatures))
        raise Refusal(node, f"`{name}` takes {counts} arguments here; pass them by position")
    *parameters, _, result = signatures[len(node.args)]
    values = [argument(context, holder.type, *pair) for pair in zip(parameters, node.args, strict=True)]
    java_name = JAVA_NAMES.get(name, name)
    effects = kind not in ("str", "int") and name not in READ_ONLY
    given = named_type(holder.type, result)
    call: ir.Expression
    if kind in HELPER_CLASSES:
        call = ir.helper(given, f"{HELPER_CLASSES[kind]}.{java_name}", holder, *values, effects=effects)
    else:
        java_name = "getOrDefault" if name == "get" and values[1:] else java_name
        call = ir.method(given, holder, java_name, *values, effects=effects)
    return unboxed(call) if result.endswith("*") or (result, call.type) == ("T", BOOL) else call


def named_type(holder: Type, word: str) -> Type:
    """The type that a word of a signature stands for."""
    item, value = (holder.item, holder.args[-1]) if holder.args else (STR, STR)
    simple = {"int": INT, "str": STR, "bool": BOOL, "None": NONE, "strs": list_of(STR), "same": holder}
    return (simple | {"T": item, "V": value, "V?": optional(value), "items": list_of(item)})[word.rstrip("*")]


def argument(context: Context, holder: Type, word: str, node: ast.expr) -> ir.Expression:
    """Lower one argument of a built-in method."""
    wanted = named_type(holder, word)
    if word == "items":
        items = loops.listed(context, node, wanted)
        if items.type.item.cls and wanted.item.cls in items.type.item.cls.lineage():
            return items  # Its items are only read, so they may be of a subclass.
        return coerce(items, wanted, node)
    value = context.typed(node, wanted)
    return boxed(value) if word.endswith("*") else value


def math_call(context: Context, dotted: str, node: ast.Call) -> ir.Expression:
    """Call a function of `math`."""
    name = dotted.removeprefix("math.")
    if name in ("floor", "ceil"):
        raise Refusal(node, f"{dotted} gives a float on Jython and an int on CPython; write int({dotted}(x))")
    if name not in MATH_FUNCTIONS:
        raise Refusal(node, f"{dotted} is not supported; use one of {', '.join(sorted(MATH_FUNCTIONS))}")
    count, result = MATH_FUNCTIONS[name]
    if len(node.args) != count or node.keywords:
        raise Refusal(node, f"{dotted} takes {count} arguments here; pass them by position")
    return ir.helper(result, f"Floats.{name}", *(real(context, each) for each in node.args))


def real(context: Context, node: ast.expr) -> ir.Expression:
    """An argument that Python converts to a float."""
    value = context.expression(node)
    return as_float(value) if value.type == INT else coerce(value, FLOAT, node)
