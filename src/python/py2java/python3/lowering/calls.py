"""Calls of every kind. A callee that is settled before the program runs is called directly."""

import ast

from py2java import ir
from py2java.errors import Refusal
from py2java.python3 import types
from py2java.python3.lowering import attributes, builtins, classes, containers, functions, loops, reductions
from py2java.python3.lowering.frame import Action, Frame
from py2java.python3.lowering.linked import Arguments
from py2java.python3.symbols import External, Function, ProgramClass
from py2java.python3.types import convert, none, null, runtime
from py2java.typesystem import STR


def call(frame: Frame, node: ast.Call) -> ir.Expression:
    """Any call."""
    callee, symbol = node.func, frame.symbol(node.func)
    if isinstance(callee, ast.Attribute) and not symbol and (result := special_method(frame, node, callee)):
        return result
    if has_stars(node):
        function, positional, keywords = frame.in_order([frame.later(callee), *packers(frame, node)])
        return functions.call_packed(frame, function, positional, keywords)
    match symbol:
        case Function():
            return functions.call_function(frame, symbol, evaluate(frame, node)[1])
        case ProgramClass() if not symbol.member("_py_members"):
            return classes.construct(frame, symbol, evaluate(frame, node)[1])
        case External():
            return builtins.call_external(frame, symbol.name, node, lambda: evaluate(frame, node)[1])
        case None if isinstance(callee, ast.Attribute):
            (receiver,), arguments = evaluate(frame, node, callee.value)
            return attributes.call_method(frame, receiver, callee, arguments)
    (function,), arguments = evaluate(frame, node, callee)
    return functions.call_value(frame, function, arguments)


def has_stars(node: ast.Call) -> bool:
    """Whether a call has `*` or `**` arguments."""
    return any(isinstance(each, ast.Starred) for each in node.args) or any(
        not each.arg for each in node.keywords
    )


def evaluate(frame: Frame, node: ast.Call, *before: ast.expr) -> tuple[list[ir.Expression], Arguments]:
    """The values of what comes before a call's brackets, and of its arguments."""
    values = frame.values([*before, *node.args, *(each.value for each in node.keywords)])
    first, last = len(before), len(before) + len(node.args)
    keywords = dict(zip((each.arg or "" for each in node.keywords), values[last:], strict=True))
    return values[:first], Arguments(values[first:last], keywords)


def packers(frame: Frame, node: ast.Call) -> list[Action]:
    """What lowers a call's positional arguments to a list, and its keywords to a dict."""
    names = [ast.Constant(each.arg) if each.arg else None for each in node.keywords]
    keywords = ast.Dict(list(names), [each.value for each in node.keywords])

    def positional() -> ir.Expression:
        """A lone `*args` needs no new list."""
        match node.args:
            case [ast.Starred(value=items)]:
                return runtime(types.ITEMS, "Containers.itemsOf", frame.expression(items))
        return containers.list_display(frame, node.args)

    return [positional, frame.later(keywords) if names else null]


def special_method(frame: Frame, node: ast.Call, callee: ast.Attribute) -> ir.Expression | None:
    """The method calls with rules of their own: those through `super`, and a few built-in ones."""
    holder, options = callee.value, {each.arg or "": each.value for each in node.keywords}
    if isinstance(holder, ast.Call) and frame.symbol(holder.func) == External("super"):
        return call_inherited(frame, node, callee, holder)
    if callee.attr == "__init__" and isinstance(frame.symbol(holder), ProgramClass):
        return none()  # That of `object`.
    if callee.attr not in ("format", "join", "sort") or attributes.is_declared(frame, callee.attr):
        return None
    if callee.attr == "format":
        template, positional, keywords = frame.in_order([frame.later(holder), *packers(frame, node)])
        return ir.helper(STR, "Templates.braces", convert(template, STR), positional, keywords)
    if callee.attr == "sort" and not node.args and set(options) <= {"key", "reverse"}:
        reductions.sort(frame, convert(frame.expression(holder), types.LIST), options)
        return none()
    if callee.attr == "join" and len(node.args) == 1 and isinstance(parts := node.args[0], ast.GeneratorExp):
        separator, listed = frame.in_order([frame.later(holder), lambda: loops.collect(frame, parts)])
        return attributes.call_method(frame, separator, callee, Arguments([listed]))
    return None


def call_inherited(frame: Frame, node: ast.Call, callee: ast.Attribute, holder: ast.Call) -> ir.Expression:
    """`super().name(...)`."""
    owner = frame.method_of
    if not owner or (holder.args and frame.symbol(holder.args[0]) is not owner):
        raise Refusal(node, "this `super` is not compiled; write super().method(...) inside a method")
    member = owner.base.member(callee.attr) if owner.base else None
    if not member and callee.attr == "__init__" and not node.args and not node.keywords:
        return none()
    if not member:
        frame.unsupported(f"the inherited attribute `{callee.attr}`")
    receiver = convert(frame.expression(ast.Name(frame.receiver, ast.Load())), frame.program.mention(owner))
    if not has_stars(node):
        return attributes.call_member(frame, member, receiver, callee, evaluate(frame, node)[1])
    method = frame.keep(attributes.value_of(frame, member, receiver, callee))
    return functions.call_packed(frame, method, *frame.in_order(packers(frame, node)))
