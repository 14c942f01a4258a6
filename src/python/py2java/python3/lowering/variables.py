"""Reading and writing locals, globals and fields.

A local that an inner function shares lives in an array of one item, since Java's closures only take copies.
Reading a variable before it is set is an error in Python, so an unset one holds null, or has a flag.
"""

import ast
from collections.abc import Callable, Hashable, Iterable

from py2java import ir
from py2java.errors import located
from py2java.python3.inference import Storage
from py2java.python3.lowering.frame import Frame, Out
from py2java.python3.symbols import Module, ProgramClass, Slot, Variable
from py2java.python3.types import convert, integer, null
from py2java.typesystem import ANY, BOOL, BOXES, FLOAT, INT, NONE, Type

ZEROS: dict[Type, ir.Value] = {INT: 0, FLOAT: 0.0, BOOL: False}


def open_scope(frame: Frame, owner: Hashable, names: Iterable[str]) -> dict[str, Slot]:
    """New variables for a function, a comprehension or the like."""
    scope = {name: frame.program.slot(owner, name) for name in names}
    for slot in scope.values():
        holds = frame.program.type_of(slot)
        if slot not in frame.variables:
            frame.variables[slot] = ir.Variable(
                slot.name, Type("array", (holds,)) if slot.is_shared else holds
            )
            frame.locals.append(frame.variables[slot])
        if slot.is_shared:
            variable = frame.variables[slot]
            frame.out.append(ir.Assign([ir.New(variable.type, [integer(1)])], variable=variable))
    return scope


def accumulator(frame: Frame, node: ast.AST, name: str) -> Slot:
    """A variable of the compiler's own, such as the total of a `sum`. It is set before it is read."""
    slot = open_scope(frame, node, [name])[name]
    frame.flow.assigned.add(slot.name)
    return slot


def declarations(frame: Frame) -> Out:
    """The statements that begin a function. Python's variables belong to all of it."""
    starts = [ir.Assign([unset(each.type)], variable=each, declares=True) for each in frame.locals]
    return [*starts, *(ir.Declare(variable=each) for each in frame.temporaries)]


def unset(holds: Type) -> ir.Expression:
    """What a Java variable of this type holds at first."""
    return ir.Literal(holds, value=ZEROS[holds]) if holds in BOXES else null()


def capture(frame: Frame, value: ir.Expression) -> ir.Variable:
    """Let an inner function use a value of the function around it."""
    variable = ir.Variable(frame.program.unique("outer"), value.type)
    frame.captures.append(ir.Assign([value], variable=variable, declares=True))
    return variable


def holder(frame: Frame, slot: Slot) -> ir.Variable:
    """The Java variable through which a function reaches a slot, which may be of a function around it."""
    frame.program.rely_on(slot)
    if slot not in frame.variables:
        assert frame.parent
        if not slot.is_fixed and not slot.is_shared:
            slot.is_shared = True
            frame.program.changed(slot)
        frame.variables[slot] = capture(frame, ir.read(holder(frame.parent, slot)))
    return frame.variables[slot]


def place_of(frame: Frame, slot: Slot) -> ir.Expression:
    """Where a local's value is."""
    variable = ir.read(holder(frame, slot))
    return (
        ir.Item(slot.type, [variable, integer(0)])
        if slot.is_shared
        else ir.Local(slot.type, variable=variable.variable)
    )


def read_local(frame: Frame, slot: Slot, name: str = "") -> ir.Expression:
    """The value of a local."""
    is_sure = slot.name in frame.flow.assigned
    if not is_sure and slot.type in BOXES:
        frame.program.widen(slot, ANY)
    value = frame.live(place_of(frame, slot))
    if not is_sure:
        return ir.helper(value.type, "Unsupported.unlessSet", value, ir.string(name))
    if name in frame.walrus_names:  # It may change within the expression, so it is no atom.
        return ir.Retype(value.type, [value])
    return convert(value, frame.flow.facts.get(slot.name, value.type))


def write_local(frame: Frame, slot: Slot, value: ir.Expression) -> None:
    """Set a local."""
    stored = convert(value, frame.program.widen(slot, value.type))
    frame.out.append(ir.Store([place_of(frame, slot), stored]))
    frame.flow.assigned.add(slot.name)


def storage(frame: Frame, key: Hashable, name: str, root: ProgramClass | None = None) -> Storage:
    """A global, or a field of the classes under `root`."""
    program = frame.program
    if key not in program.storage:
        program.storage[key] = Storage(Slot(program.unique(name)), root, (root or frame).module.name)
        program.changed((Storage, name))
        program.changed(Storage)
    return program.storage[key]


def lazy_global(
    frame: Frame, key: Hashable, name: str, home: Module, start: Callable[[Frame], None]
) -> Storage:
    """A global that `start` sets when it is first read."""
    stored = storage(frame, key, name)
    stored.initialiser = f"start_{stored.slot.name}"
    stored.home = home.name

    def lower() -> ir.Routine:
        """The routine that sets it."""
        own = frame.separate(home, name)
        assert home.path
        with located(home.path, 1):
            body = own.finish(lambda: start(own))
        return ir.Routine(stored.initialiser, [], NONE, declarations(own) + body, home=home.name)

    frame.program.require(stored, lower)
    return stored


def computed_once(
    frame: Frame, key: Hashable, name: str, make: Callable[[Frame], ir.Expression]
) -> ir.Expression:
    """A value that is made at its first use, and is the same object from then on."""

    def start(own: Frame) -> None:
        """Make it."""
        write_stored(own, storage(own, key, name), make(own))

    builtins = frame.program.sources.module("builtins")
    assert builtins
    return read_stored(frame, lazy_global(frame, key, name, builtins, start))


def read_global(frame: Frame, variable: Variable) -> ir.Expression:
    """The value of a module's or a class's variable. One that only ever holds one int is that literal."""
    statement = variable.statement

    def start(own: Frame) -> None:
        """Run the statement of a library that sets it."""
        assert statement
        own.class_body = variable.owner
        own.statements([statement])

    if statement and not variable.module.is_users:
        lazy_global(frame, variable, variable.name, variable.module, start)
    value = read_stored(frame, storage(frame, variable, variable.name))
    low, high = value.type.bounds
    return integer(low) if statement and value.type == INT and low == high else value


def read_stored(frame: Frame, stored: Storage, *owner: ir.Expression) -> ir.Expression:
    """The value of a global, or of an object's field."""
    return frame.live(ir.helper(frame.program.type_of(stored.slot), f"get_{stored.slot.name}", *owner))


def is_set(stored: Storage, *owner: ir.Expression) -> ir.Expression:
    """Whether a global, or an object's field, has a value."""
    return ir.helper(BOOL, f"has_{stored.slot.name}", *owner)


def write_stored(frame: Frame, stored: Storage, value: ir.Expression, *owner: ir.Expression) -> None:
    """Set a global, or an object's field."""
    value = convert(value, frame.program.widen(stored.slot, value.type))
    frame.discard(ir.helper(NONE, f"set_{stored.slot.name}", *owner, value))
