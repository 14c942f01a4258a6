"""Lowers a whole program from its entry, and gathers its routines, its globals and its classes."""

import ast

from py2java import ir
from py2java.python3.inference import Program, Storage
from py2java.python3.lowering import expressions, functions, statements, variables
from py2java.python3.lowering.frame import Frame, Out
from py2java.python3.sources import Sources
from py2java.python3.symbols import Module, ProgramClass, Slot
from py2java.python3.types import UNSUPPORTED, null
from py2java.typesystem import ANY, BOOL, BOXES, NONE, STR


class Lowerer(Frame):
    """A frame that knows every kind of syntax."""

    def expression(self, node: ast.expr) -> ir.Expression:
        """Lower an expression."""
        return expressions.expression(self, node)

    def statements(self, body: list[ast.stmt]) -> None:
        """Lower statements."""
        statements.block(self, body)


def lower(sources: Sources, first: Module, entry: Module) -> ir.Program:
    """A program whose `start` runs the `first` module afresh, and gives the `main` of `entry`."""
    program = Program(sources, place=(first.path, 1))

    def start() -> ir.Routine:
        """The routine `start`."""
        frame = Lowerer(program, entry, "start")
        frame.result = Slot("result", ANY)

        def run() -> None:
            """Its statements."""
            frame.discard(ir.helper(NONE, "forget"))
            statements.run_module(frame, first)
            functions.give_back(frame, frame.expression(ast.Name("main", ast.Load())))

        body = frame.finish(run)
        return ir.Routine("start", [], ANY, variables.declarations(frame) + body)

    program.require("start", start)
    program.settle()
    outcomes = {
        key: task.outcome for key, task in program.tasks.items() if isinstance(task.outcome, ir.Routine)
    }
    records = [record(program, cls, outcomes.pop((cls, "special"), None)) for cls in program.classes]
    stored = list(program.storage.values())
    globals_ = [each for each in stored if not each.holder]
    routines = [
        *outcomes.values(),
        forget(globals_),
        *(routine for each in stored for routine in accessors(each)),
    ]
    return ir.Program(routines, [variable for each in globals_ for variable in variables_of(each)], records)


def variables_of(stored: Storage) -> list[ir.Variable]:
    """The Java variable of a global or a field. If it cannot be null, a flag says whether it is set."""
    slot = stored.slot
    return [
        ir.Variable(slot.name, slot.type),
        *([ir.Variable(f"{slot.name}_set", BOOL)] if slot.type in BOXES else []),
    ]


def record(program: Program, cls: ProgramClass, special: ir.Routine | None) -> ir.Record:
    """The Java class for one of the program's."""
    fields = [
        variable for each in program.storage.values() if each.holder is cls for variable in variables_of(each)
    ]
    naming = ir.Routine("typeName", [], STR, [ir.Jump([ir.string(cls.node.name)], keyword="return")])
    return ir.Record(cls.cls, fields, [naming, special] if special else [naming])


def forget(stored: list[Storage]) -> ir.Routine:
    """The routine that unsets every global."""
    marks = [variables_of(each)[-1] for each in stored]
    body: Out = [
        ir.Store([ir.Global(each.type, name=each.name), variables.unset(each.type)]) for each in marks
    ]
    return ir.Routine("forget", [], NONE, body)


def accessors(stored: Storage) -> list[ir.Routine]:
    """The routines that test, read and write a global or a field."""
    slot = stored.slot
    owner = [ir.Variable("owner", stored.holder.type)] if stored.holder else []
    place, *flag = (
        ir.Attribute(each.type, [ir.read(owner[0])], name=each.name)
        if owner
        else ir.Global(each.type, name=each.name)
        for each in variables_of(stored)
    )
    is_set = flag[0] if flag else ir.test(place, "!=", null())
    message = ir.string(f"reading `{slot.name.rpartition('_')[0]}` before it is set")
    otherwise: ir.Statement = ir.Jump([ir.New(UNSUPPORTED, [message])], keyword="throw")
    if stored.initialiser:
        otherwise = ir.Evaluate([ir.helper(NONE, stored.initialiser)])
    value = ir.Variable("value", slot.type)
    reading: Out = [ir.If([ir.negated(is_set)], [[otherwise], []]), ir.Jump([place], keyword="return")]
    writing: Out = [ir.Store([place, ir.read(value)]), *(ir.Store([each, ir.boolean(True)]) for each in flag)]
    return [
        ir.Routine(f"has_{slot.name}", owner, BOOL, [ir.Jump([is_set], keyword="return")]),
        ir.Routine(f"get_{slot.name}", owner, slot.type, reading),
        ir.Routine(f"set_{slot.name}", [*owner, value], NONE, writing),
    ]
