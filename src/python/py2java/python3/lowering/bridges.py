"""Routines through which Java calls Python: an application's API, and its overrides of linked methods."""

import ast

from py2java import ir
from py2java.python3.linking import Signature
from py2java.python3.lowering import functions, linked, variables
from py2java.python3.lowering.frame import Frame
from py2java.python3.symbols import Function
from py2java.typesystem import NONE


def bridge(outer: Frame, function: Function, signature: Signature) -> ir.Routine:
    """A routine with this Java signature, which calls a function or a method."""
    frame = outer.separate(function.module, signature.target)
    parameters = [ir.Variable(*each) for each in zip(signature.names, signature.parameters, strict=True)]

    def call() -> None:
        """Convert the arguments, make the call, and convert its result."""
        values: list[ir.Expression] = [ir.This(function.owner.type)] if function.owner else []
        values += [frame.keep(linked.from_java(frame, ir.read(each))) for each in parameters]
        result = frame.keep(functions.call_with(frame, function, values))
        returned = [] if signature.result == NONE else [linked.to_java(result, signature.result)]
        frame.jump(ir.Jump(returned, keyword="return"))

    body = frame.finish(call)
    body = variables.declarations(frame) + body
    doc = ast.get_docstring(function.node) or ""
    return ir.Routine(signature.target, parameters, signature.result, body, doc=doc)
