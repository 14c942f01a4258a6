"""Writes a whole Python 3 program as one Java class, with the program's own classes inside it."""

from py2java import ir
from py2java.java.names import Names
from py2java.java.statements import StatementWriter, braced
from py2java.symbols import Class

PROGRAM = Class("Program", "program", "Program")


def program_file(program: ir.Program) -> str:
    """The text of `program/Program.java`."""
    names = Names(PROGRAM, {PROGRAM.name, *(each.cls.java_name for each in program.records)}, set())
    writer = StatementWriter(names)
    members = [f"static {names.of_type(each.type)} {each.name};" for each in program.variables]
    for record in program.records:
        assert record.cls.base
        head = f"static class {record.cls.java_name} extends {names.of_class(record.cls.base)}"
        members.append(f"// in a class\n{head} {writer.members(record.fields, record.methods)}")
    members += ["// in a routine\n" + writer.routine("public static", each) for each in program.routines]
    imports = "".join(f"import {name};\n" for name in [*names.imports(), "py2java.dynamic.*"])
    return f"package {PROGRAM.package};\n\n{imports}\npublic final class {PROGRAM.name} {braced(members)}\n"
