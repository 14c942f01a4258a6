"""`str(value)` and `%` formatting. A format is taken apart here, so none is parsed at run time."""

import ast
import re

from py2java import ir
from py2java.errors import Refusal
from py2java.lowering.context import Context, coerce, mismatch
from py2java.typesystem import BOOL, FLOAT, INT, STR

SPECIFIER = re.compile(r"%(?P<flags>[-+0]*)(?P<width>\d*)(?:\.(?P<places>\d+))?(?P<letter>.?)", re.DOTALL)
DEFAULT_PLACES = 6


def text_of(value: ir.Expression, node: ast.AST) -> ir.Expression:
    """`str(value)`."""
    if value.type == STR:
        return value
    if value.type == INT:
        return ir.helper(STR, "digits", value)
    if value.type == BOOL:
        return ir.Choice(STR, [value, ir.string("True"), ir.string("False")])
    if value.type.cls and value.type.cls.is_exception():
        return ir.helper(STR, "Text.message", value)
    if value.type.cls and value.type.cls.method("__str__"):
        return ir.method(STR, value, "__str__")
    if value.type == FLOAT:
        raise Refusal(node, 'Python 2 and 3 print floats differently; write "%.3f" % value')
    raise mismatch(node, "conversion to text", value, "format its parts, or join them")


def formatted(context: Context, template: ir.Expression, node: ast.BinOp) -> ir.Expression:
    """`template % values`, as a concatenation."""
    text = ir.known_value(template)
    if not isinstance(text, str):
        raise Refusal(node, "a format must be a literal or a constant; write it in place")
    nodes = node.right.elts if isinstance(node.right, ast.Tuple) else [node.right]
    specifiers = list(SPECIFIER.finditer(text))
    needed = sum(specifier[0] != "%%" for specifier in specifiers)
    if needed != len(nodes):
        raise Refusal(node, f"the format takes {needed} values; list just that many after the %")
    values = (context.expression(each) for each in nodes)
    pieces: list[ir.Expression] = []
    done = 0
    for specifier in specifiers:
        pieces.append(ir.string(text[done : specifier.start()]))
        pieces.append(ir.string("%") if specifier[0] == "%%" else converted(specifier, next(values), node))
        done = specifier.end()
    pieces.append(ir.string(text[done:]))
    result, *rest = [piece for piece in pieces if ir.known_value(piece) != ""] or [ir.string("")]
    result = text_of(result, node)
    for piece in rest:
        result = ir.Infix(STR, [result, piece], operator="+")
    return result


def converted(specifier: re.Match[str], value: ir.Expression, node: ast.AST) -> ir.Expression:
    """One value of a format. A bare int is left for Java's `+` to convert."""
    flags, width, places, letter = specifier.groups()
    if specifier[0] in ("%d", "%s") and value.type == INT:
        return value
    if letter == "f":
        number = value if value.type == INT else coerce(value, FLOAT, node)
        text: ir.Expression = ir.helper(STR, "Text.fixed", number, ir.integer(int(places or DEFAULT_PLACES)))
    elif letter == "s" and not places:
        text, flags = text_of(value, node), "-" * ("-" in flags)
    elif letter == "d" and not places:
        text = text_of(coerce(value, INT, node), node)
    elif letter == "x" and not places:
        text = ir.helper(STR, "digits", coerce(value, INT, node), ir.integer(16))
    else:
        raise Refusal(node, f"`{specifier[0]}` is not supported; use %s, %d, %x or %.2f, with any width")
    if "+" in flags:
        text = ir.helper(STR, "Text.signed", text)
    if not width:
        return text
    padding = "ljust" if "-" in flags else "zfill" if "0" in flags else "rjust"
    return ir.helper(STR, f"Text.{padding}", text, ir.integer(int(width)))
