"""Writes expressions, with no more brackets than Java or a reader needs."""

import json
import math
from abc import ABC, abstractmethod

from py2java import ir
from py2java.java.names import ELEMENTS, Names, identifier
from py2java.typesystem import BOXES, NUMBERS

# How tightly each kind of Java expression binds.
ANY, CHOICE, UNARY, PRIMARY = 0, 1, 12, 13
TIERS = ["||", "&&", "|", "^", "&", "== !=", "< <= > >= instanceof", "<< >> >>>", "+ -", "* / %"]
LEVELS = {operator: level for level, tier in enumerate(TIERS, 2) for operator in tier.split()}
BITWISE = ("|", "^", "&", "<<", ">>", ">>>")

CHECKED = {
    "+": "Math.addExact",
    "-": "Math.subtractExact",
    "*": "Math.multiplyExact",
    "neg": "Math.negateExact",
    "abs": "Math.absExact",
    "//": "Ints.floorDivide",
    "%": "Ints.modulo",
    "<<": "Ints.shiftLeft",
    ">>": "Ints.shiftRight",
}
# The run-time functions that Java itself has.
JAVA_FUNCTIONS = {
    "abs": "Math.abs",
    "digits": "Long.toString",
    "equals": "Objects.equals",
    "math.ceil": "Math.ceil",
    "math.floor": "Math.floor",
    "print": "System.out.println",
}
Code = tuple[str, int]  # Text, and how tightly it binds.


def fits_int(value: ir.Value) -> bool:
    """Whether Java can write a number without an L."""
    return isinstance(value, int) and abs(value) < 1 << 31


def is_narrow(node: ir.Expression) -> bool:
    """Whether an int's Java type is narrower than long, so that arithmetic on it could wrap at 32 bits."""
    match node:
        case ir.Literal():
            return fits_int(node.value)
        case ir.Local():
            return node.variable.narrow
        case ir.Fit():
            return node.bits < 64
        case ir.Item():
            return 0 < node.args[0].type.bits < 64
        case ir.Length() | ir.Operation(is_length=True):
            return True
        case ir.Choice():
            return is_narrow(node.args[1]) and is_narrow(node.args[2])
        case ir.Arithmetic(operator="&" | "|" | "^" | "~" | "min" | "max"):
            return all(map(is_narrow, node.args))
    return False


def literal(node: ir.Literal, suffix: str = "") -> Code:
    """A literal. The suffix can make a small int a long."""
    value = node.value
    if value is None or isinstance(value, bool | str):
        return json.dumps(value), PRIMARY  # JSON spells these as Java does.
    if isinstance(value, float):
        text = "Double.POSITIVE_INFINITY" if math.isinf(value) else repr(abs(value))
    else:
        text = {2: "0b{:b}", 10: "{}", 16: "0x{:X}"}[node.radix].format(abs(value))
        text += suffix if fits_int(value) else "L"
    return ("-" + text, UNARY) if math.copysign(1, value) < 0 else (text, PRIMARY)


class ExpressionWriter(ABC):
    """Writes the expressions of one function."""

    def __init__(self, names: Names) -> None:
        """Start with no variable in scope."""
        self.names = names
        self.in_scope: dict[ir.Variable, str] = {}

    @abstractmethod
    def block(self, body: list[ir.Statement]) -> str:
        """Statements in braces."""

    @abstractmethod
    def members(self, fields: list[ir.Variable], methods: list[ir.Routine]) -> str:
        """The fields and methods of a class, in braces."""

    def text(self, node: ir.Expression, level: int = ANY) -> str:
        """An expression, in brackets if it binds less tightly than `level`."""
        text, own = self.code(node)
        return text if own >= level else f"({text})"

    def listed(self, nodes: list[ir.Expression]) -> str:
        """Arguments."""
        return ", ".join(map(self.text, nodes))

    def code(self, node: ir.Expression) -> Code:
        """Any expression."""
        match node:
            case ir.Literal():
                return literal(node)
            case ir.Local():
                return self.in_scope[node.variable], PRIMARY
            case ir.This():
                return "this", PRIMARY
            case ir.Bind():
                return f"{self.in_scope[node.variable]} = {self.text(node.args[0])}", ANY
            case ir.Static(constant=constant):
                is_hidden = identifier(constant.java_name) in self.in_scope.values()
                return self.names.of_member(constant.java_owner, constant.java_name, is_hidden), PRIMARY
            case ir.Global():
                return node.name, PRIMARY
            case ir.Attribute():
                return f"{self.text(node.args[0], PRIMARY)}.{identifier(node.name)}", PRIMARY
            case ir.Call():
                return self.call(node), PRIMARY
            case ir.Arithmetic():
                return self.arithmetic(node)
            case ir.Fit():
                return self.fit(node)
            case ir.Infix():
                return self.infix(self.code(node.args[0]), node.operator, self.code(node.args[1]))
            case ir.Not():
                return "!" + self.text(node.args[0], UNARY), UNARY
            case ir.Choice(args=[test, first, second]):
                start = f"{self.text(test, CHOICE + 1)} ? {self.text(first, CHOICE + 1)}"
                return f"{start} : {self.text(second, CHOICE)}", CHOICE
            case ir.Negate():
                return "-" + self.text(node.args[0], PRIMARY), UNARY
            case ir.Cast():
                return f"({self.names.of_type(node.type)}) {self.text(node.args[0], UNARY)}", UNARY
            case ir.Retype():
                return self.text(node.args[0], PRIMARY), PRIMARY
            case ir.New() if node.type.kind == "array":
                return f"new {self.names.of_item(node.type)}[{self.listed(node.args)}]", UNARY
            case ir.Block():
                return f"switch (0) {{ default -> {self.block(node.body)} }}", CHOICE
        return self.primary(node), PRIMARY

    def primary(self, node: ir.Expression) -> str:
        """An expression that never needs brackets."""
        match node:
            case ir.Item(args=[array, index]):
                return f"{self.text(array, PRIMARY)}[{self.text(index)}]"
            case ir.Length(args=[array]):
                return f"{self.text(array, PRIMARY)}.length"
            case ir.Helper():
                return (
                    f"{self.names.using(JAVA_FUNCTIONS.get(node.name, node.name))}({self.listed(node.args)})"
                )
            case ir.Method(args=[holder, *others]):
                return f"{self.text(holder, PRIMARY)}.{node.name}({self.listed(others)})"
            case ir.Box(args=[value]):
                return f"{BOXES[value.type]}.valueOf({self.text(value)})"
            case ir.ListOf() if node.type.item in NUMBERS:
                return f"{self.names.of_type(node.type)}.of({self.listed(node.args)})"
            case ir.ListOf():
                item = self.names.boxed(node.type.item)
                return f"{self.names.using('PyList')}.<{item}>of({self.listed(node.args)})"
        named = self.names.of_type(node.type)
        match node:
            case ir.TypeName():
                return self.names.boxed(node.type)
            case ir.Maker():
                return f"{named}::new"
            case ir.Closure():
                return f"new {named}({self.listed(node.args)}) {self.members(node.fields, [node.routine])}"
        assert isinstance(node, ir.New)
        return f"new {named}({self.listed(node.args)})"

    def call(self, node: ir.Call) -> str:
        """A call of a translated or native function."""
        function, args = node.function, node.args
        if function.static:
            return f"{self.names.of_member(function.owner, function.name)}({self.listed(args)})"
        holder, args = ("super", args) if node.to_base else (self.text(args[0], PRIMARY), args[1:])
        return f"{holder}.{identifier(function.name)}({self.listed(args)})"

    def infix(self, left: Code, operator: str, right: Code) -> Code:
        """A binary operation. Bitwise operators, and `&&` inside `||`, get brackets for the reader."""
        level = LEVELS[operator]
        needed = UNARY if operator in BITWISE else LEVELS["&&"] + 1 if operator == "||" else level + 1
        first = left[0] if left[1] >= needed or left[1] == level else f"({left[0]})"
        second = right[0] if right[1] >= needed else f"({right[0]})"
        return f"{first} {operator} {second}", level

    def wide(self, node: ir.Expression) -> Code:
        """An int as a Java long."""
        if not is_narrow(node):
            return self.code(node)
        return (
            literal(node, "L")
            if isinstance(node, ir.Literal)
            else (f"(long) {self.text(node, UNARY)}", UNARY)
        )

    def arithmetic(self, node: ir.Arithmetic) -> Code:
        """An operation on ints, in 64 bits."""
        operator, left, right = node.operator, node.args[0], node.args[-1]
        if operator in ("&", "|", "^"):
            return self.infix(self.code(left), operator, self.code(right))
        if operator == "~":
            return "~" + self.text(left, UNARY), UNARY
        if operator in ("min", "max"):
            return f"Math.{operator}({self.listed(node.args)})", PRIMARY
        if operator == "<<" and not node.plain and ir.known_value(left) == 1:
            return f"{self.names.using('Ints')}.bit({self.text(right)})", PRIMARY
        first = self.wide(left) if is_narrow(right) or operator in ("<<", ">>") else self.code(left)
        if not node.plain or operator == "abs":
            function = "Math.abs" if node.plain else self.names.using(CHECKED[operator])
            return f"{function}({', '.join([first[0], *map(self.text, node.args[1:])])})", PRIMARY
        if operator == "neg":
            return "-" + (first[0] if first[1] == PRIMARY else f"({first[0]})"), UNARY
        return self.infix(first, "/" if operator == "//" else operator, self.code(right))

    def fit(self, node: ir.Fit) -> Code:
        """An int as an array's index or item."""
        value, element = node.args[0], ELEMENTS[node.bits]
        if node.bits == 32 and is_narrow(value):
            return self.code(value)
        if node.plain:
            return f"({element}) {self.text(value, UNARY)}", UNARY
        check = "index" if node.is_index else "to" + element.capitalize()
        return f"{self.names.using('Packed')}.{check}({self.text(value)})", PRIMARY
