"""The intermediate form: typed trees, in which Python's meaning has been spelled out in simple steps.

Operands run from left to right. Integer arithmetic stays abstract, so that the range analysis can
choose between a checked operation and a plain one. How a node is spelled in Java is left to `java/`.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from py2java.symbols import Class, Constant, Function
from py2java.typesystem import BOOL, INT, STR, Type

Value = bool | int | float | str | None


@dataclass(eq=False)
class Variable:
    """A parameter, local or temporary. A narrow one is a loop counter that fits Java's `int`."""

    name: str
    type: Type
    narrow: bool = False


@dataclass(eq=False)
class Expression:
    """Anything with a value."""

    type: Type
    args: list[Expression] = field(default_factory=list)


@dataclass(eq=False, kw_only=True)
class Literal(Expression):
    """A number, string, bool or None. An int keeps its `radix` for the reader."""

    value: Value
    radix: int = 10


@dataclass(eq=False, kw_only=True)
class Local(Expression):
    """Reads a variable."""

    variable: Variable


@dataclass(eq=False, kw_only=True)
class Bind(Expression):
    """Keeps its operand in a temporary, and has that value."""

    variable: Variable


@dataclass(eq=False, kw_only=True)
class Static(Expression):
    """Reads a constant, which was set to `value`."""

    constant: Constant
    value: Expression


@dataclass(eq=False, kw_only=True)
class Global(Expression):
    """A variable of the whole program."""

    name: str


@dataclass(eq=False)
class This(Expression):
    """The `self` of a method."""


@dataclass(eq=False, kw_only=True)
class Attribute(Expression):
    """A field of its operand."""

    name: str


class Item(Expression):
    """An item of an array. The operands are the array and the index."""


class Length(Expression):
    """The length of an array."""


@dataclass(eq=False, kw_only=True)
class Call(Expression):
    """Calls a function. A method's receiver is the first operand, unless the call is to the base class."""

    function: Function
    to_base: bool = False


@dataclass(eq=False, kw_only=True)
class Arithmetic(Expression):
    """A Python operation on ints: an operator, "neg", "abs", "min" or "max". If `plain`, Java's agrees."""

    operator: str
    plain: bool = False


@dataclass(eq=False, kw_only=True)
class Fit(Expression):
    """Narrows an int to `bits`, for a packed array's item or index. If `plain`, it is known to fit."""

    bits: int
    is_index: bool = False
    plain: bool = False


@dataclass(eq=False, kw_only=True)
class Infix(Expression):
    """An operator that needs no check: a comparison, `&&`, `||`, or arithmetic on floats or strings."""

    operator: str


@dataclass(eq=False)
class Not(Expression):
    """Negates a bool."""


@dataclass(eq=False)
class Choice(Expression):
    """A test, the value if it holds, and the value if not."""


class Negate(Expression):
    """Negates a float."""


class Cast(Expression):
    """Converts its operand to its type, or checks that it has that type."""


class Box(Expression):
    """A number or a bool as an object."""


class Retype(Expression):
    """Its operand as it is, under the type that more is known to be true of."""


class ListOf(Expression):
    """A new list of its operands."""


@dataclass(eq=False, kw_only=True)
class Operation(Expression):
    """Work that the run-time library does. If `is_length`, the result is an int from 0 to 2**31 - 1."""

    effects: bool = False
    is_length: bool = False


@dataclass(eq=False, kw_only=True)
class Helper(Operation):
    """Calls a function that is known by its name alone, such as "Floats.divide"."""

    name: str


@dataclass(eq=False, kw_only=True)
class Method(Operation):
    """Calls a method of its first operand that is known by its name alone."""

    name: str


class New(Operation):
    """A new object made from its operands, or a new array whose size is its operand."""


class TypeName(Expression):
    """Its type itself, as the right side of an `instanceof` test."""


class Maker(Expression):
    """Its type's constructor, as an argument of a `Method`."""


@dataclass(eq=False, kw_only=True)
class Block(Expression):
    """Statements that yield a value, as a comprehension does."""

    body: list[Statement]


@dataclass(eq=False, kw_only=True)
class Closure(Expression):
    """A new function or generator, made from its operands. Its code can read the variables around it.

    It keeps its `fields` from one run of its `routine` to the next.
    """

    routine: Routine
    fields: list[Variable]


@dataclass(eq=False)
class Statement:
    """Has operands, and blocks of further statements."""

    args: list[Expression] = field(default_factory=list)
    blocks: list[list[Statement]] = field(default_factory=list)


@dataclass(eq=False, kw_only=True)
class Assign(Statement):
    """Sets a variable, and perhaps declares it too."""

    variable: Variable
    declares: bool = False


@dataclass(eq=False, kw_only=True)
class Declare(Statement):
    """Declares a variable with no value yet."""

    variable: Variable


class Store(Statement):
    """Sets its first operand, a field or an array's item, to its second."""


class Evaluate(Statement):
    """Runs a call for its effects."""


class If(Statement):
    """A test, and two blocks."""


class While(Statement):
    """A test, and a block."""


@dataclass(eq=False, kw_only=True)
class Count(Statement):
    """A loop whose operands are the counter's start, test and step. If `plain`, no step can overflow."""

    counter: Variable
    plain: bool = False


@dataclass(eq=False, kw_only=True)
class Jump(Statement):
    """A `break`, `continue`, `return`, `throw` or `yield`, or "leave" for the end of a `Labelled`."""

    keyword: str
    label: str = "body"


@dataclass(eq=False, kw_only=True)
class Labelled(Statement):
    """A block that can be left early."""

    label: str = "body"


class Suspend(Statement):
    """Python's `yield`: hands out its operand, and carries on from here when the next item is wanted."""


class ConstructBase(Statement):
    """Runs the constructor of the base class on its operands."""


@dataclass(eq=False, kw_only=True)
class Try(Statement):
    """The blocks are the body, one for each handler, and the `finally`, which may be empty."""

    handlers: list[tuple[list[Class], Variable]]


@dataclass(eq=False, kw_only=True)
class Comment(Statement):
    """A comment of the source, or a blank line if the text is empty."""

    text: str


@dataclass(eq=False)
class Routine:
    """The code of a function. A `final` one is a method that nothing may override."""

    name: str
    parameters: list[Variable]
    result: Type
    body: list[Statement]
    final: bool = False
    home: str = ""  # In a Python 3 program, the module that it belongs to.
    is_exclusive: bool = False  # Whether it must wait until no other thread is in such a routine.
    doc: str = ""


@dataclass(eq=False)
class Lowered:
    """The code of a package in the subset."""

    routines: dict[Function, Routine] = field(default_factory=dict)
    values: dict[Constant, Expression] = field(default_factory=dict)


@dataclass(eq=False)
class Record:
    """A class of a whole program: its fields, and the methods through which the run-time library uses it."""

    cls: Class
    fields: list[Variable]
    methods: list[Routine]


@dataclass(eq=False)
class Program:
    """The code of a whole Python 3 program, which starts in its first routine."""

    routines: list[Routine]
    variables: list[Variable]
    records: list[Record]
    homes: dict[Variable, str]  # The module of each variable.


def integer(value: int) -> Literal:
    """An int literal."""
    return Literal(INT, value=value)


def string(value: str) -> Literal:
    """A str literal."""
    return Literal(STR, value=value)


def boolean(value: bool) -> Literal:
    """True or False."""
    return Literal(BOOL, value=value)


def read(variable: Variable) -> Local:
    """A variable's value."""
    return Local(variable.type, variable=variable)


def helper(result: Type, name: str, *args: Expression, effects: bool = False) -> Helper:
    """A call of a run-time function."""
    return Helper(result, list(args), name=name, effects=effects)


def method(result: Type, holder: Expression, name: str, *args: Expression, effects: bool = False) -> Method:
    """A call of a run-time object's method."""
    return Method(result, [holder, *args], name=name, effects=effects)


def arithmetic(operator: str, *args: Expression) -> Arithmetic:
    """An operation on ints."""
    return Arithmetic(INT, list(args), operator=operator)


def test(left: Expression, operator: str, right: Expression) -> Infix:
    """A comparison or a logical operation."""
    return Infix(BOOL, [left, right], operator=operator)


def negated(condition: Expression) -> Expression:
    """The opposite of a condition, as simply as it can be put."""
    if isinstance(condition, Not):
        return condition.args[0]
    if isinstance(condition, Infix) and condition.operator in ("==", "!="):
        return test(condition.args[0], "!=" if condition.operator == "==" else "==", condition.args[1])
    return Not(BOOL, [condition])


def walk(node: Expression | Statement) -> Iterator[Expression | Statement]:
    """A node and everything in it."""
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        pending += node.args
        if isinstance(node, Block):
            pending += node.body
        elif isinstance(node, Statement):
            for block in node.blocks:
                pending += block


def has_effects(expression: Expression) -> bool:
    """Whether evaluating it may change something, so that it must run once and in its turn."""
    return any(
        isinstance(node, Bind | Block)
        or (isinstance(node, Operation) and node.effects)
        or (isinstance(node, Call) and not node.function.is_bit_operation)
        for node in walk(expression)
    )


def is_atom(expression: Expression) -> bool:
    """Whether it costs nothing to repeat, and no call can change its value."""
    return isinstance(expression, Literal | Local | Static | This)


def known_value(expression: Expression) -> Value:
    """The value of a literal, or of a constant that is one; else None."""
    if isinstance(expression, Static):
        return known_value(expression.value)
    return expression.value if isinstance(expression, Literal) else None
