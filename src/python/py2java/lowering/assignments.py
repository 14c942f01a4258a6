"""Assignment. Python evaluates the value before the target and Java after it, so some need temporaries."""

import ast

from py2java import ir
from py2java.annotations import declared_type
from py2java.errors import Refusal
from py2java.lowering import containers
from py2java.lowering.context import Context, boxed, coerce, kept, mismatch, path_of
from py2java.lowering.operators import SYMBOLS, operate
from py2java.symbols import Field
from py2java.typesystem import INT, NONE, Type

Out = list[ir.Statement]


def assignment(context: Context, node: ast.Assign, out: Out) -> None:
    """`a = b = value`."""
    declared = declared_type(context.module, node)
    first = node.targets[0]
    match node.targets, node.value:
        case [ast.Tuple(elts=targets)], ast.Tuple(elts=sources) if len(targets) == len(sources):
            parallel(context, targets, sources, out)
            return
    value = context.expression(node.value, declared or target_type(context, first))
    if len(node.targets) > 1 and not isinstance(value, ir.Literal):
        value = kept(value, "value", out)
    for target in node.targets:
        assign(context, target, value, out, declared)


def parallel(context: Context, targets: list[ast.expr], sources: list[ast.expr], out: Out) -> None:
    """`a, b = x, y`, with no tuple. Values wait in temporaries unless no target can affect them."""
    pairs = zip(targets, sources, strict=True)
    values = [context.expression(source, target_type(context, target)) for target, source in pairs]
    used = {node.id for source in sources for node in ast.walk(source) if isinstance(node, ast.Name)}
    is_fresh = all(isinstance(target, ast.Name) and target.id not in used for target in targets)
    if not is_fresh or any(path_of(target) in context.flow.assigned for target in targets):
        values = [value if isinstance(value, ir.Literal) else kept(value, "value", out) for value in values]
    for target, value in zip(targets, values, strict=True):
        assign(context, target, value, out)


def target_type(context: Context, target: ast.expr) -> Type | None:
    """The type that a target already has, as a hint for its value."""
    match target:
        case ast.Name(id=name) if name in context.variables:
            return context.variables[name].type
        case ast.Attribute():
            cls = context.expression(target.value).type.cls
            found = context.find_field(cls, target.attr) if cls else None
            return found.type if found else None
        case ast.Subscript():
            holder = context.expression(target.value).type
            if isinstance(target.slice, ast.Slice):
                return holder
            return holder.args[-1] if holder.args else None
    return None


def assign(
    context: Context, target: ast.expr, value: ir.Expression, out: Out, declared: Type | None = None
) -> None:
    """Give a lowered value to any target."""
    match target:
        case ast.Name():
            assign_name(context, target, value, out, declared)
        case ast.Tuple(elts=targets) | ast.List(elts=targets):
            unpack(context, targets, value, out)
        case ast.Attribute():
            holder = context.expression(target.value)
            wanted = field_type(context, holder, target, declared or value.type)
            stored = coerce(before([holder], value, out), wanted, target)
            out.append(ir.Store([ir.Attribute(wanted, [holder], name=target.attr), stored]))
            note_assignment(context, target, wanted, value.type)
        case ast.Subscript(slice=ast.Slice() as bounds):
            holder, where = context.expression(target.value), containers.slice_bounds(context, bounds)
            if holder.type.kind != "list" or bounds.step:
                raise Refusal(target, "only a list's slice with no step can be assigned; write a loop")
            items = coerce(before([holder, where], value, out), holder.type, target)
            out.append(ir.Evaluate([ir.method(NONE, holder, "replace", where, items)]))
        case ast.Subscript():
            holder = context.expression(target.value)
            key = context.typed(target.slice, containers.key_type(holder))
            out.append(store_item(holder, key, before([holder, key], value, out), target))
        case _:
            raise Refusal(target, "`*` is not supported in a target; use a slice")


def before(parts: list[ir.Expression], value: ir.Expression, out: Out) -> ir.Expression:
    """A value, evaluated ahead of its target's parts if the order could matter."""
    if ir.is_atom(value) or all(map(ir.is_atom, parts)) or not any(map(ir.has_effects, [value, *parts])):
        return value
    return kept(value, "value", out)


def new_type(wanted: Type, target: ast.expr) -> Type:
    """The type of a new variable or field."""
    if wanted == NONE:
        raise Refusal(target, "None alone has no type; add a comment like `# type: Thing | None`")
    return wanted


def assign_name(
    context: Context, target: ast.Name, value: ir.Expression, out: Out, declared: Type | None
) -> None:
    """Set a local, which keeps the type of its first value or type comment."""
    name = target.id
    if name == "self" and context.has_self:
        raise Refusal(target, "`self` cannot be assigned; use another name")
    if name == "_":
        context.variables.pop(name, None)
    if name not in context.variables:
        context.variables[name] = ir.Variable(name, new_type(declared or value.type, target))
    variable = context.variables[name]
    try:
        out.append(ir.Assign([coerce(value, variable.type, target)], variable=variable))
    except Refusal as refusal:
        raise Refusal(target, f"`{name}` keeps one type: {refusal}, or use another name") from None
    note_assignment(context, target, variable.type, value.type)


def note_assignment(context: Context, target: ast.expr, wanted: Type, given: Type) -> None:
    """A target is now set, and is not None if its value was not."""
    path = path_of(target)
    if path:
        context.flow.assigned.add(path)
        context.flow.forget([path])
        if wanted.kind == "optional" and given.kind not in ("optional", "None"):
            context.flow.facts[path] = wanted.item


def field_type(context: Context, holder: ir.Expression, target: ast.Attribute, given: Type) -> Type:
    """The type of a field. The first assignment in `__init__` declares it."""
    cls, name = holder.type.cls, target.attr
    if not cls:
        raise mismatch(target, "setting an attribute", holder, "keep changing state in an object's fields")
    found = context.find_field(cls, name)
    if found:
        return found.type
    if cls.method(name) or cls.constant(name) or name.startswith("__"):
        raise Refusal(target, f"`{name}` is a method, a constant or a special name; rename the field")
    if not (context.is_constructor and isinstance(holder, ir.This)):
        raise Refusal(target, f"{cls.name} has no field `{name}`; set it in `__init__` first")
    cls.fields[name] = Field(new_type(given, target), context.comments)
    context.comments = []
    return given


def store_item(
    holder: ir.Expression, key: ir.Expression, value: ir.Expression, node: ast.AST
) -> ir.Statement:
    """`holder[key] = value`."""
    match holder.type.kind:
        case "array":
            fitted = coerce(value, INT, node)
            if holder.type.bits < 64:
                fitted = ir.Fit(INT, [fitted], bits=holder.type.bits)
            return ir.Store([containers.item(holder, key, node), fitted])
        case "list":
            value = coerce(value, holder.type.item, node)
        case "dict":
            key, value = boxed(key), boxed(coerce(value, holder.type.args[1], node))
        case _:
            raise mismatch(node, "setting an item", holder, "use a list, dict or packed array")
    return ir.Evaluate([ir.method(NONE, holder, "put", key, value)])


def unpack(context: Context, targets: list[ast.expr], value: ir.Expression, out: Out) -> None:
    """`a, b = value`, for a tuple or a list."""
    if value.type.kind == "tuple":
        if len(value.type.args) != len(targets):
            raise Refusal(targets[0], f"this unpacks a {value.type}; give one name for each item")
        whole = kept(value, "tuple", out)
        items = [containers.tuple_item(whole, index) for index in range(len(targets))]
    else:
        listed = containers.as_list(value, targets[0])
        whole = kept(ir.method(listed.type, listed, "unpacked", ir.integer(len(targets))), "items", out)
        items = [containers.item(whole, ir.integer(index), targets[0]) for index in range(len(targets))]
    for target, item in zip(targets, items, strict=True):
        if path_of(target) != "_":
            assign(context, target, item, out)


def augmented(context: Context, node: ast.AugAssign, out: Out) -> None:
    """`target += value`. The target's parts are evaluated once, and before the value."""
    target, symbol = node.target, SYMBOLS[type(node.op)]
    current = context.expression(target)
    value = context.expression(node.value, current.type)
    if current.type.kind == "list":
        if symbol != "+" or ir.has_effects(value) and not isinstance(target, ast.Name):
            raise Refusal(node, f"`{symbol}=` changes this list in place; use `extend`, or a plain `=`")
        items = coerce(value, current.type, node)
        out.append(ir.Evaluate([ir.method(NONE, current, "extend", items)]))
        return
    if isinstance(target, ast.Name):
        assign_name(context, target, operate(current, symbol, value, node), out, None)
        return

    holder = context.expression(target.value)
    parts = [holder]
    if isinstance(target, ast.Subscript):
        parts.append(context.typed(target.slice, containers.key_type(holder)))
    if any(map(ir.has_effects, [value, *parts])):
        parts = [part if ir.is_atom(part) else kept(part, "target", out) for part in parts]
    if isinstance(target, ast.Subscript):
        result = operate(containers.item(parts[0], parts[1], node), symbol, value, node)
        out.append(store_item(parts[0], parts[1], result, node))
        return
    field = ir.Attribute(field_type(context, holder, target, current.type), parts, name=target.attr)
    result = operate(field if field.type == current.type else current, symbol, value, node)
    out.append(ir.Store([field, coerce(result, field.type, node)]))


def deletion(context: Context, target: ast.expr) -> ir.Statement:
    """`del holder[key]`."""
    if isinstance(target, ast.Subscript):
        holder = context.expression(target.value)
        if isinstance(target.slice, ast.Slice):
            if holder.type.kind == "list" and not target.slice.step:
                where, nothing = (
                    containers.slice_bounds(context, target.slice),
                    containers.new_empty(holder.type),
                )
                return ir.Evaluate([ir.method(NONE, holder, "replace", where, nothing)])
        elif holder.type.kind in ("list", "dict"):
            key = context.typed(target.slice, containers.key_type(holder))
            key = boxed(key) if holder.type.kind == "dict" else key
            return ir.Evaluate([ir.method(NONE, holder, "pop", key)])
    raise Refusal(target, "`del` takes an item of a list or dict, or a slice with no step; remove it")
