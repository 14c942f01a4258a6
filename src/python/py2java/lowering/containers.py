"""Making lists, tuples, dicts and sets, and reading their items."""

import ast

from py2java import ir
from py2java.annotations import container
from py2java.errors import Refusal
from py2java.lowering.context import Context, boxed, cast, coerce, mismatch, unboxed
from py2java.symbols import SLICE
from py2java.typesystem import ANY, BOOL, INT, NONE, STR, Type, common_type, list_of, without_none


def hinted(hint: Type | None, kind: str) -> tuple[Type, ...]:
    """The type arguments that a hint gives to a container of this kind, if any."""
    return without_none(hint).args if hint and without_none(hint).kind == kind else ()


def alike(context: Context, nodes: list[ast.expr], wanted: Type | None) -> tuple[list[ir.Expression], Type]:
    """Lower values that must share a type: the wanted one, else the narrowest that holds them all."""
    values: list[ir.Expression] = []
    for node in nodes:
        values.append(context.expression(node, wanted or (values[0].type if values else None)))
    shared = wanted or shared_type(values, nodes[0])
    return [coerce(value, shared, node) for value, node in zip(values, nodes, strict=True)], shared


def shared_type(values: list[ir.Expression], node: ast.AST) -> Type:
    """The narrowest type that holds all the values."""
    shared = values[0].type
    for value in values[1:]:
        wider = common_type(shared, value.type)
        if not wider:
            raise Refusal(node, f"this mixes {shared} and {value.type}; convert one to the other")
        shared = wider
    if shared == NONE:
        raise Refusal(node, "None alone has no type; add a comment like `# type: list[Thing | None]`")
    return shared


def new_list(item: Type, values: list[ir.Expression]) -> ir.Expression:
    """A list of these values."""
    if len(values) == 1 and values[0].type == NONE:
        values = [cast(values[0], item)]  # A bare null would be taken for the array of arguments.
    return ir.ListOf(list_of(item), values)


def new_empty(made: Type) -> ir.Expression:
    """An empty list, dict or set."""
    return ir.New(made)


def new_tuple(values: list[ir.Expression], types: tuple[Type, ...]) -> ir.Expression:
    """A tuple of these values."""
    return ir.New(Type("tuple", types), values)


def empty_display(node: ast.AST, hint: Type | None, kind: str) -> ir.Expression:
    """An empty container, whose type must come from its place."""
    if not hinted(hint, kind):
        example = "dict[str, int]" if kind == "dict" else f"{kind}[int]"
        raise Refusal(node, f"an empty {kind} has no type; assign it with a comment like `# type: {example}`")
    return new_empty(Type(kind, hinted(hint, kind)))


def list_display(context: Context, node: ast.List | ast.Tuple, hint: Type | None) -> ir.Expression:
    """`[a, b]`, or a tuple that is only looped over."""
    if not node.elts:
        return empty_display(node, hint, "list")
    values, item = alike(context, node.elts, next(iter(hinted(hint, "list")), None))
    return new_list(item, values)


def tuple_display(context: Context, node: ast.Tuple, hint: Type | None) -> ir.Expression:
    """`(a, b)`."""
    wanted = hinted(hint, "tuple")
    if wanted and len(wanted) == len(node.elts):
        return new_tuple([context.typed(*pair) for pair in zip(node.elts, wanted, strict=True)], wanted)
    values = [context.expression(item) for item in node.elts]
    if not values:
        raise Refusal(node, "an empty tuple is not supported; use a list")
    return new_tuple(values, tuple(shared_type([value], node) for value in values))


def set_display(context: Context, node: ast.Set, hint: Type | None) -> ir.Expression:
    """`{a, b}`."""
    values, item = alike(context, node.elts, next(iter(hinted(hint, "set")), None))
    return new_set(new_list(item, values), node)


def new_set(items: ir.Expression, node: ast.AST) -> ir.Expression:
    """The set of a list's items."""
    made = container("set", items.type.args, node)
    return ir.New(made, [items])


def dict_display(context: Context, node: ast.Dict, hint: Type | None) -> ir.Expression:
    """`{key: value}`."""
    if not node.keys:
        return empty_display(node, hint, "dict")
    if None in node.keys:
        raise Refusal(node, "`**` is not supported; set the items one by one")
    wanted = hinted(hint, "dict") or (None, None)
    keys, key_type = alike(context, [key for key in node.keys if key], wanted[0])
    values, value_type = alike(context, node.values, wanted[1])
    if any(map(ir.has_effects, keys)):
        raise Refusal(node, "Python 2 evaluates a key after its value; put the key in a variable first")
    made = new_empty(container("dict", (key_type, value_type), node))
    for key, value in zip(keys, values, strict=True):
        made = ir.method(made.type, made, "with", boxed(key), boxed(value))
    return made


def length(value: ir.Expression, node: ast.AST) -> ir.Expression:
    """`len(value)`."""
    match value.type.kind:
        case "list" | "dict" | "set":
            return ir.Method(INT, [value], name="size", is_length=True)
        case "str":
            return ir.Helper(INT, [value], name="Text.length", is_length=True)
        case "tuple":
            return ir.Length(INT, [ir.method(ANY, value, "items")])
        case "array":
            return ir.Length(INT, [value])
    raise mismatch(node, "len()", value, "use a list, str, dict, set or packed array")


def tuple_item(value: ir.Expression, index: int) -> ir.Expression:
    """One item of a tuple."""
    return ir.method(value.type.args[index], value, f"item{index}")


def key_type(holder: ir.Expression) -> Type:
    """What goes between the brackets."""
    return holder.type.item if holder.type.kind == "dict" else INT


def item(holder: ir.Expression, key: ir.Expression, node: ast.AST) -> ir.Expression:
    """`holder[key]`."""
    match holder.type.kind:
        case "array":
            index = ir.Fit(INT, [key], bits=32, is_index=True)
            return ir.Item(INT, [holder, index])
        case "list":
            found = ir.method(holder.type.item, holder, "at", key)
            return unboxed(found) if found.type == BOOL else found
        case "dict":
            return unboxed(ir.method(holder.type.args[1], holder, "at", boxed(key)))
        case "str":
            return ir.helper(STR, "Text.at", holder, key)
    raise mismatch(node, "indexing", holder, "use a list, str, dict or packed array")


def subscript(context: Context, node: ast.Subscript) -> ir.Expression:
    """An item or a slice."""
    holder = context.expression(node.value)
    if isinstance(node.slice, ast.Slice):
        bounds = slice_bounds(context, node.slice)
        if holder.type == STR:
            return ir.helper(STR, "Text.slice", holder, bounds)
        if holder.type.kind != "list":
            raise mismatch(node, "slicing", holder, "use a list, or an array's `copy_from`")
        return ir.method(holder.type, holder, "slice", bounds)
    key = context.typed(node.slice, key_type(holder))
    if holder.type.kind != "tuple":
        return item(holder, key, node)
    index, size = ir.known_value(key), len(holder.type.args)
    if not isinstance(index, int) or not -size <= index < size:
        raise Refusal(node, f"a tuple's index must be a constant below {size}; use a list for other indexes")
    return tuple_item(holder, index % size)


def slice_bounds(context: Context, node: ast.Slice) -> ir.Expression:
    """`lower:upper:step`, as the runtime's Slice."""
    parts = [node.lower, node.upper, node.step]
    values = [boxed(context.typed(part, INT)) if part else ir.Literal(NONE, value=None) for part in parts]
    return ir.New(SLICE, values)


def as_list(value: ir.Expression, node: ast.AST) -> ir.Expression:
    """A list itself, or a new list of the items of a str, packed array or tuple."""
    match value.type.kind:
        case "list":
            return value
        case "str":
            return ir.helper(list_of(STR), "Text.characters", value)
        case "array":
            return ir.helper(list_of(INT), "Packed.toList", value)
        case "tuple" if len(set(value.type.args)) == 1:
            made = list_of(value.type.item)
            return ir.method(made, new_empty(made), "withItemsOf", value)
        case "dict" | "set":
            raise Refusal(node, f"the order of a {value.type.kind} differs between runtimes; use sorted(...)")
    raise mismatch(node, "looping", value, "use a list, str, range or packed array")
