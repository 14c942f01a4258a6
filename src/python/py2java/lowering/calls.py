"""Calls of functions, methods and constructors."""

import ast

from py2java import ir
from py2java.errors import Refusal
from py2java.lowering.builtins import built_in_call
from py2java.lowering.context import Context, path_of
from py2java.lowering.library import math_call, method_call
from py2java.symbols import MESSAGE, Class, Function, Parameter
from py2java.typesystem import INT, Type


def call(context: Context, node: ast.Call, hint: Type | None) -> ir.Expression:
    """Any call."""
    if any(isinstance(each, ast.Starred) for each in node.args) or any(
        not each.arg for each in node.keywords
    ):
        raise Refusal(node, "`*` and `**` arguments are not supported; pass each value")
    if context.built_in(node):
        return built_in_call(context, context.built_in(node), node, hint)
    inherited = base_call(context, node)
    if inherited:
        return call_inherited(context, *inherited)
    symbol = context.symbol(node.func)
    if isinstance(symbol, Function):
        return ir.Call(symbol.result, arguments(context, node, symbol), function=symbol)
    if isinstance(symbol, Class):
        return construct(context, symbol, node)
    if isinstance(symbol, str):
        return math_call(context, symbol, node)
    if isinstance(symbol, Type) and symbol.kind == "array":
        size = matched(context, node, None, [Parameter("size", INT)])
        return ir.New(symbol, [ir.helper(INT, "Packed.size", *size)])
    if not isinstance(node.func, ast.Attribute):
        raise Refusal(node, "functions are not values here; call a function or a method by its name")
    return call_method(context, context.expression(node.func.value), node.func.attr, node)


def call_method(context: Context, holder: ir.Expression, name: str, node: ast.Call) -> ir.Expression:
    """`holder.name(...)`."""
    if not holder.type.cls:
        return method_call(context, holder, name, node)
    method = holder.type.cls.method(name)
    if not method or name == "__init__":
        raise Refusal(node, f"{holder.type} has no method `{name}`; define it, or check `isinstance` first")
    if method.static and not ir.is_atom(holder):
        raise Refusal(node, f"`{name}` is static; write {method.owner.name}.{name}(...)")
    values = arguments(context, node, method)
    return ir.Call(method.result, values if method.static else [holder, *values], function=method)


def base_call(context: Context, node: ast.Call) -> tuple[str, ast.Call] | None:
    """For `Base.method(self, ...)` or `super(Class, self).method(...)`, the name and the call less `self`."""
    if not isinstance(node.func, ast.Attribute):
        return None
    holder, name, owner = node.func.value, node.func.attr, context.owner
    if context.built_in(holder) == "super":
        if ast.unparse(holder) != f"super({owner.name}, self)" or not context.has_self:
            raise Refusal(node, f"Jython needs the arguments of super; write super({owner.name}, self)")
        return name, node
    cls = context.symbol(holder)
    if not isinstance(cls, Class):
        return None
    method = cls.method(name)
    if method.static if method else name != "__init__":
        return None
    is_inherited = owner.base and cls in owner.base.lineage() and owner.base.method(name) is method
    if not (is_inherited and context.has_self and node.args and path_of(node.args[0]) == "self"):
        raise Refusal(node, f"only the direct base's method can be called so; write `value.{name}(...)`")
    return name, ast.copy_location(ast.Call(node.func, node.args[1:], node.keywords), node)


def call_inherited(context: Context, name: str, node: ast.Call) -> ir.Expression:
    """Call the base class's version of a method."""
    if name == "__init__":
        raise Refusal(node, "Java builds the base first; make this call the first statement of `__init__`")
    method = context.owner.base.method(name) if context.owner.base else None
    if not method:
        raise Refusal(node, f"the base class has no method `{name}`; remove the call")
    return ir.Call(method.result, arguments(context, node, method), function=method, to_base=True)


def constructor_arguments(context: Context, cls: Class | None, node: ast.Call) -> list[ir.Expression]:
    """The arguments for a class's own or inherited `__init__`."""
    constructor = cls.method("__init__") if cls else None
    if constructor:
        return arguments(context, node, constructor)
    return matched(context, node, None, [MESSAGE] if cls and cls.is_exception() else [])


def construct(context: Context, cls: Class, node: ast.Call) -> ir.Expression:
    """`Class(...)`."""
    return ir.New(cls.type, constructor_arguments(context, cls, node), effects=True)


def arguments(context: Context, node: ast.Call, function: Function) -> list[ir.Expression]:
    """One value for each parameter of a function."""
    return matched(context, node, function, function.parameters)


def matched(
    context: Context, node: ast.Call, function: Function | None, parameters: list[Parameter]
) -> list[ir.Expression]:
    """Match positional and keyword arguments to parameters, and fill in the defaults."""
    names = [parameter.name for parameter in parameters]
    usage = f"write {ast.unparse(node.func)}({', '.join(names)})"
    if len(node.args) > len(names):
        raise Refusal(node, f"too many arguments; {usage}")
    given = dict(zip(names, node.args, strict=False))
    for keyword in node.keywords:
        if keyword.arg not in names or keyword.arg in given:
            raise Refusal(node, f"`{keyword.arg}` is unknown or given twice; {usage}")
        given[keyword.arg] = keyword.value
    values = []
    for parameter in parameters:
        if parameter.name in given:
            values.append(context.typed(given[parameter.name], parameter.type))
        elif parameter.default:
            values.append(context.default(function, parameter))
        else:
            raise Refusal(node, f"`{parameter.name}` is missing; {usage}")
    varying = [name for name, value in zip(names, values, strict=True) if not ir.is_atom(value)]
    written = [name for name in given if name in varying]
    if written != [name for name in varying if name in given] and any(map(ir.has_effects, values)):
        raise Refusal(node, f"Java would evaluate these keywords in another order; {usage}")
    return values
