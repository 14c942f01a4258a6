"""`sorted`, `list.sort`, `min` and `max`. A key function becomes a list of keys, so Java needs no lambda."""

import ast

from py2java import ir
from py2java.errors import Refusal
from py2java.lowering import containers, loops
from py2java.lowering.assignments import Out
from py2java.lowering.context import Context, kept, mismatch, unboxed
from py2java.typesystem import ANY, BOOL, FLOAT, INT, NONE, Type, has_order, list_of

ITEMS = "sorted items"  # No Python name has a space.


def options(node: ast.Call, *allowed: str) -> dict[str, ast.expr]:
    """A call's keyword arguments."""
    for keyword in node.keywords:
        if keyword.arg not in allowed:
            raise Refusal(node, f"`{keyword.arg}=` is not supported here; use only {' and '.join(allowed)}")
    return {keyword.arg: keyword.value for keyword in node.keywords if keyword.arg}


def ordered(items: ir.Expression, node: ast.AST) -> ir.Expression:
    """A list whose items have an order."""
    if not has_order(items.type):
        raise mismatch(node, "ordering", items, "give a `key=` that returns a number, str or tuple")
    return items


def keys_of(context: Context, items: ir.Expression, key: ast.expr) -> ir.Expression:
    """The list of `key(item)` for a list that is in a temporary."""
    assert isinstance(items, ir.Local)
    if isinstance(key, ast.Lambda) and len(key.args.args) == 1:
        name, value = key.args.args[0].arg, key.body
    else:
        name, value = "keyed item", ast.Call(key, [ast.Name("keyed item", ast.Load())], [])
    clause = ast.comprehension(ast.Name(name, ast.Store()), ast.Name(ITEMS, ast.Load()), [], 0)
    generator = ast.fix_missing_locations(ast.copy_location(ast.GeneratorExp(value, [clause]), key))
    with context.own_variables({ITEMS}):
        context.variables[ITEMS] = items.variable
        context.flow.assigned.add(ITEMS)
        return ordered(loops.collect(context, generator, None), key)


def with_keys(
    context: Context, items: ir.Expression, node: ast.Call, result: Type, name: str, *rest: ir.Expression
) -> ir.Expression:
    """Call a method of a list with its keys and the rest. With no `key=`, the keys are null."""
    key = next((keyword.value for keyword in node.keywords if keyword.arg == "key"), None)
    if not key:
        return ir.method(
            result, ordered(items, node), name, ir.Literal(NONE, value=None), *rest, effects=True
        )
    body: Out = []
    items = kept(items, "items", body)
    value = ir.method(result, items, name, keys_of(context, items, key), *rest)
    return ir.Block(result, body=[*body, ir.Jump([value], keyword="yield")])


def sort(context: Context, items: ir.Expression, node: ast.Call) -> ir.Expression:
    """Sort a list in place, and give it."""
    given = options(node, "key", "reverse")
    reverse = context.typed(given["reverse"], BOOL) if "reverse" in given else ir.boolean(False)
    if "key" in given and ir.has_effects(reverse):
        raise Refusal(node, "`reverse=` would be evaluated after the keys; put it in a variable first")
    return with_keys(context, items, node, items.type, "sortBy", reverse)


def unordered_items(context: Context, node: ast.expr) -> ir.Expression | None:
    """A new list of the keys, values or items of a dict, or of a set's items, if `node` is one of those."""
    view, source = "keys", node
    match node:
        case ast.Call(func=ast.Attribute(attr="keys" | "values" | "items" as name, value=inner), args=[]):
            if context.expression(inner).type.kind == "dict":
                view, source = name, inner
    holder = loops.sequence(context, source)
    if holder.type.kind not in ("dict", "set"):
        return None
    item = {
        "keys": holder.type.item,
        "values": holder.type.args[-1],
        "items": Type("tuple", holder.type.args),
    }
    made = containers.new_empty(list_of(item[view]))
    if view == "items":
        holder = ir.method(ANY, holder, "items", ir.Maker(item[view]))
    elif holder.type.kind == "dict":
        holder = ir.method(ANY, holder, "keySet" if view == "keys" else "values")
    return ir.method(made.type, made, "withAll", holder)


def candidates(context: Context, node: ast.Call) -> ir.Expression:
    """A new list of the items of a call's only argument."""
    if len(node.args) != 1:
        raise Refusal(node, "this takes one sequence; put the values in a list")
    items = unordered_items(context, node.args[0])
    if items and any(keyword.arg == "key" for keyword in node.keywords):
        raise Refusal(
            node, "ties would fall in an order that differs between runtimes; use sorted(...) first"
        )
    if items:
        return items
    items = loops.listed(context, node.args[0])
    return ir.method(items.type, items, "copy")


def sorted_list(context: Context, node: ast.Call) -> ir.Expression:
    """`sorted(items, key=..., reverse=...)`."""
    return sort(context, candidates(context, node), node)


def extreme(context: Context, node: ast.Call, name: str) -> ir.Expression:
    """`min` or `max`, of a sequence or of several values. The first of equal values wins."""
    options(node, "key")
    if len(node.args) < 2:
        items = candidates(context, node)
    else:
        values, shared = containers.alike(context, node.args, None)
        if shared in (INT, FLOAT) and not node.keywords:
            result = values[0]
            for value in values[1:]:
                if shared == INT:
                    result = ir.arithmetic(name, result, value)
                else:
                    result = ir.helper(FLOAT, f"Floats.{name}", result, value)
            return result
        items = containers.new_list(shared, values)
    return unboxed(with_keys(context, items, node, items.type.item, f"{name}By"))
