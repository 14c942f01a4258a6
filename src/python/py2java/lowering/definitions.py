"""Lowers whole functions and constants. The types of fields and constants are found on demand."""

import ast

from py2java import ir
from py2java.annotations import declared_type
from py2java.declarations import is_filler
from py2java.errors import Refusal, Refusals, located
from py2java.flow import Facts
from py2java.lowering import calls, conditions, expressions, statements
from py2java.lowering.assignments import Out, new_type
from py2java.lowering.construction import check_construction
from py2java.lowering.context import Context, coerce
from py2java.symbols import Class, Constant, Field, Function, Module, Parameter
from py2java.typesystem import NONE, Type


def lower(modules: list[Module]) -> ir.Lowered:
    """Give every constant its value and every function its body."""
    program = Program()
    refusals = Refusals()
    for module in modules:
        definitions: list[Constant | Function] = [*module.constants(), *module.functions()]
        for definition in definitions:
            with refusals.collecting(module.path):
                program.require(definition)
    refusals.raise_any()
    for module in modules:
        for cls in module.classes:
            with refusals.collecting(module.path):
                check_construction(program.code, cls)
    refusals.raise_any()
    return program.code


class Program:
    """Lowers each definition once, when it is first needed."""

    def __init__(self) -> None:
        """Start with nothing lowered."""
        self.code = ir.Lowered()
        self.started: set[Constant | Function] = set()
        self.failed: dict[Constant | Function, Refusal] = {}

    def require(self, definition: Constant | Function) -> None:
        """Lower a definition, unless that has begun. If it fails, so do its users, with the same message."""
        if definition in self.failed:
            raise self.failed[definition]
        if definition in self.started:
            return
        self.started.add(definition)
        try:
            with located(definition.module.path, definition.node.lineno):
                if isinstance(definition, Constant):
                    Lowerer(self, definition.module, definition.owner, None).lower_constant(definition)
                else:
                    Lowerer(self, definition.module, definition.owner, definition).lower_function(definition)
        except Refusal as refusal:
            self.failed[definition] = refusal
            raise


class Lowerer(Context):
    """The context of one definition."""

    def __init__(self, program: Program, module: Module, owner: Class, function: Function | None) -> None:
        """Keep the program, for the definitions that this one needs."""
        super().__init__(module, owner, function)
        self.program = program

    def expression(self, node: ast.expr, hint: Type | None = None) -> ir.Expression:
        """Lower an expression."""
        return expressions.expression(self, node, hint)

    def condition(self, node: ast.expr) -> tuple[ir.Expression, Facts, Facts]:
        """Lower a test."""
        return conditions.condition(self, node)

    def constant(self, constant: Constant) -> ir.Expression:
        """Read a constant. That of a native module is written in place, so its twin need not have it."""
        self.program.require(constant)
        is_early = (
            not self.function and constant.module is self.module and constant.node.lineno > self.last_line
        )
        value = self.program.code.values.get(constant)
        if not value or is_early:
            message = f"`{constant.name}` is used before it is set; move it up"
            raise Refusal(constant.node, message, constant.module.path)
        return value if constant.module.native else ir.Static(value.type, constant=constant, value=value)

    def default(self, function: Function | None, parameter: Parameter) -> ir.Expression:
        """A default, which must be constant as Python evaluates it only once."""
        assert parameter.default
        home = Lowerer(self.program, function.module, function.owner, None) if function else self
        with located(home.module.path, home.last_line):
            home.last_line = function.node.lineno if function else home.last_line
            value = home.expression(parameter.default, parameter.type)
            if not all(isinstance(part, ir.Literal | ir.Static | ir.Arithmetic) for part in ir.walk(value)):
                raise Refusal(parameter.default, "all calls would share this default; use None or a constant")
            return coerce(value, parameter.type, parameter.default)

    def find_field(self, cls: Class, name: str) -> Field | None:
        """A field of a class or its bases."""
        for holder in reversed(cls.lineage()):
            constructor = holder.methods.get("__init__")
            if constructor and not constructor.module.native:
                self.program.require(constructor)
            if name in holder.fields:
                return holder.fields[name]
        return None

    def lower_constant(self, constant: Constant) -> None:
        """Find a constant's value, and the comments above and beside it."""
        node = constant.node
        self.last_line = node.lineno
        declared = declared_type(self.module, node)
        value = self.expression(node.value, declared)
        wanted = new_type(declared or value.type, node.value)
        value = self_contained(coerce(value, wanted, node))
        value = value if value.type == wanted else ir.Retype(wanted, [value])
        self.program.code.values[constant] = value
        constant.is_literal = isinstance(value, ir.Literal)
        first = node.lineno
        while first > 1 and self.module.lines[first - 2].lstrip().startswith("#"):
            first -= 1
        lines = range(first, (node.end_lineno or first) + 1)
        constant.comments = [self.module.comments[line] for line in lines if line in self.module.comments]

    def lower_function(self, function: Function) -> None:
        """Find a function's body."""
        for parameter in function.parameters:
            self.variables[parameter.name] = ir.Variable(parameter.name, parameter.type)
            self.flow.assigned.add(parameter.name)
            if parameter.default:
                self.default(function, parameter)
        parameters = list(self.variables.values())
        nodes = [node for node in function.node.body if not is_filler(node) or isinstance(node, ast.Assign)]
        body = self.base_construction(function, nodes) if self.is_constructor else []
        body += statements.block(self, nodes)
        if self.flow.reachable:
            statements.check_fields(self, function.node)
            if function.result.kind == "optional":
                body.append(ir.Jump([ir.Literal(NONE, value=None)], keyword="return"))
            elif function.result != NONE:
                raise Refusal(function.node, f"`{function.name}` can end without a value; add a return")
        self.program.code.routines[function] = ir.Routine(function.name, parameters, function.result, body)

    def base_construction(self, function: Function, nodes: list[ast.stmt]) -> Out:
        """Take the call of the base's `__init__` from the start of a constructor."""
        base = self.owner.base
        if function.result != NONE or function.static:
            raise Refusal(function.node, "`__init__` is a method that returns nothing; write `-> None`")
        match nodes:
            case [ast.Expr(value=ast.Call(func=ast.Attribute(attr="__init__")) as first), *_]:
                found = calls.base_call(self, first)
                if found:
                    del nodes[0]
                    values = [
                        self_contained(each) for each in calls.constructor_arguments(self, base, found[1])
                    ]
                    if any(isinstance(part, ir.This) for value in values for part in ir.walk(value)):
                        raise Refusal(
                            first, "`self` is not ready for use here; pass other values to the base"
                        )
                    return [ir.ConstructBase(values)]
        if base and (base.method("__init__") or base.is_exception()):
            advice = f"start with `{base.name}.__init__(self, ...)`"
            raise Refusal(function.node, f"Java builds the base first; {advice}")
        return []


def self_contained(value: ir.Expression) -> ir.Expression:
    """A value with room for its temporaries, for a place that no statement can come before."""
    if isinstance(value, ir.Block) or not any(isinstance(part, ir.Bind) for part in ir.walk(value)):
        return value
    return ir.Block(value.type, body=[ir.Jump([value], keyword="yield")])
