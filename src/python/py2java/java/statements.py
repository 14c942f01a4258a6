"""Writes statements."""

from textwrap import indent

from py2java import ir
from py2java.java.expressions import UNARY, ExpressionWriter, is_narrow
from py2java.java.names import identifier

INDENT = "    "


def braced(lines: list[str]) -> str:
    """Lines in braces, indented."""
    return "{\n" + indent("".join(line + "\n" for line in lines), INDENT) + "}"


def comment_text(text: str) -> str:
    r"""Text that is safe in a comment: Java reads `\u` as an escape even there."""
    return text.replace("\\u", "\\ u")


class StatementWriter(ExpressionWriter):
    """Writes the body of one function."""

    def declaration(self, variable: ir.Variable) -> str:
        """Bring a variable into scope under a free name, and give its type and name."""
        wanted = name = identifier(variable.name)
        number = 1
        while name in self.in_scope.values():
            number += 1
            name = f"{wanted}{number}"
        self.in_scope[variable] = name
        return f"{'int' if variable.narrow else self.names.of_type(variable.type)} {name}"

    def block(self, body: list[ir.Statement]) -> str:
        """Statements in braces."""
        outer = dict(self.in_scope)
        lines = [self.statement(each) for each in body]
        self.in_scope = outer
        return braced(lines)

    def routine(self, modifiers: str, routine: ir.Routine) -> str:
        """A method whose variables have their declarations."""
        outer = dict(self.in_scope)
        parameters = ", ".join(map(self.declaration, routine.parameters))
        head = f"{modifiers} {self.names.of_type(routine.result)} {identifier(routine.name)}({parameters})"
        text = f"{head} {self.block(routine.body)}"
        self.in_scope = outer
        return text

    def members(self, fields: list[ir.Variable], methods: list[ir.Routine]) -> str:
        """The fields and methods of a class, in braces."""
        outer = dict(self.in_scope)
        lines = [self.declaration(each) + ";" for each in fields]
        lines += [self.routine("public", each) for each in methods]
        self.in_scope = outer
        return braced(lines)

    def statement(self, node: ir.Statement) -> str:
        """Any statement."""
        match node:
            case ir.Comment():
                return f"// {comment_text(node.text)}" if node.text else ""
            case ir.Declare():
                return self.declaration(node.variable) + ";"
            case ir.Assign(declares=True):
                declared = self.declaration(node.variable)
                return f"{declared} = {self.text(node.args[0])};"
            case ir.Assign():
                return self.assignment(self.in_scope[node.variable], node.args[0])
            case ir.Store():
                return self.assignment(self.text(node.args[0]), node.args[1])
            case ir.Evaluate():
                return self.evaluation(node.args[0])
            case ir.ConstructBase():
                return f"super({self.listed(node.args)});"
            case ir.Jump(keyword="leave"):
                return f"break {node.label};"
            case ir.Jump():
                return " ".join([node.keyword, *map(self.text, node.args)]) + ";"
            case ir.Labelled():
                return f"{node.label}: {self.block(node.blocks[0])}"
            case ir.If():
                return self.branch(node)
            case ir.While():
                return f"while ({self.text(node.args[0])}) {self.block(node.blocks[0])}"
            case ir.Count():
                return self.count(node)
        assert isinstance(node, ir.Try)
        return self.attempt(node)

    def assignment(self, target: str, value: ir.Expression) -> str:
        """`target = value`, as `target += operand` if that says the same."""
        text = self.text(value)
        if isinstance(value, ir.Arithmetic | ir.Infix) and len(value.args) == 2:
            operator = value.operator
            is_operator = operator in ("+", "-", "*", "&", "|", "^", "<<", ">>")
            if (
                is_operator
                and text.startswith(f"{target} {operator} ")
                and self.text(value.args[0]) == target
            ):
                return f"{target} {operator}= {self.text(value.args[1])};"
        return f"{target} = {text};"

    def evaluation(self, value: ir.Expression) -> str:
        """A value that is not used. Java allows that only of a call."""
        while isinstance(value, ir.Cast | ir.Retype | ir.Box):
            value = value.args[0]
        if isinstance(value, ir.Call | ir.Operation) and value.type.kind != "array":
            return self.text(value) + ";"
        return f"{self.names.using('Py')}.discard({self.text(value)});"

    def branch(self, node: ir.If) -> str:
        """`if`, with any chain of `else if`."""
        text = f"if ({self.text(node.args[0])}) {self.block(node.blocks[0])}"
        match node.blocks[1]:
            case []:
                return text
            case [ir.If() as only]:
                return f"{text} else {self.branch(only)}"
        return f"{text} else {self.block(node.blocks[1])}"

    def count(self, node: ir.Count) -> str:
        """A counting loop."""
        start, test, step = node.args
        declared = self.declaration(node.counter)
        name = self.in_scope[node.counter]
        first = f"(int) {self.text(start, UNARY)}" if node.counter.narrow and not is_narrow(start) else ""
        stride = ir.known_value(step)
        if stride in (1, -1):
            advance = name + ("++" if stride == 1 else "--")
        elif node.plain:
            advance = f"{name} += {self.text(step)}"
        else:
            advance = f"{name} = {self.names.using('Ints')}.advance({name}, {self.text(step)})"
        head = f"for ({declared} = {first or self.text(start)}; {self.text(test)}; {advance})"
        body = self.block(node.blocks[0])
        del self.in_scope[node.counter]
        return f"{head} {body}"

    def attempt(self, node: ir.Try) -> str:
        """`try`, `catch` and `finally`."""
        body, *handled, final = node.blocks
        text = f"try {self.block(body)}"
        for (classes, variable), block in zip(node.handlers, handled, strict=True):
            self.declaration(variable)
            caught = " | ".join(map(self.names.of_class, classes))
            text += f" catch ({caught} {self.in_scope[variable]}) {self.block(block)}"
            del self.in_scope[variable]
        return f"{text} finally {self.block(final)}" if final or not handled else text
