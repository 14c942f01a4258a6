"""Lets the body of a generator stop at a `yield` and start again there, although Java has no `goto`.

Each `yield` has a number, and `pausedAt` holds that of the one to go back to, or 0 while the body runs. To
get back, the body is entered from its top. It skips every statement but those that contain that `yield`.
"""

from itertools import count, groupby

from py2java import ir
from py2java.python3.lowering.frame import Out
from py2java.python3.types import null
from py2java.typesystem import ANY, INT, NONE

PAUSED_AT = ir.Global(INT, name="pausedAt")
IS_RUNNING = ir.test(PAUSED_AT, "==", ir.integer(0))


def yields_in(body: Out) -> list[ir.Statement]:
    """The yields of a block, in order."""
    nested = [[each] if isinstance(each, ir.Suspend) else yields_in(sum(each.blocks, [])) for each in body]
    return [each for found in nested for each in found]


def resumable(body: Out) -> Out:
    """The body of `resume`, which gives the next item, or null at the end."""
    numbers = dict(zip(yields_in(body), count(1), strict=False))
    # Java must not see that a body never ends, or it would refuse the statement after it.
    return [ir.If([ir.boolean(True)], [rewritten(body, numbers), []]), ir.Jump([null()], keyword="return")]


def is_paused_in(body: Out, numbers: dict[ir.Statement, int]) -> ir.Expression:
    """Whether the yield to go back to is in this block. Its yields have numbers in a row."""
    own = [ir.integer(numbers[each]) for each in yields_in(body)]
    if not own:
        return ir.boolean(False)
    return ir.test(ir.test(PAUSED_AT, ">=", own[0]), "&&", ir.test(PAUSED_AT, "<=", own[-1]))


def rewritten(body: Out, numbers: dict[ir.Statement, int]) -> Out:
    """A block that can be entered on the way back to a yield."""
    if not yields_in(body):
        return body
    out: Out = []
    for has_yield, group in groupby(body, lambda each: bool(yields_in([each]))):
        if not has_yield:
            out.append(ir.If([IS_RUNNING], [list(group), []]))
            continue
        for statement in group:
            is_due = ir.test(IS_RUNNING, "||", is_paused_in([statement], numbers))
            out.append(ir.If([is_due], [entered(statement, numbers), []]))
    return out


def entered(statement: ir.Statement, numbers: dict[ir.Statement, int]) -> Out:
    """A yield, or a statement that contains one."""
    if isinstance(statement, ir.Suspend):
        item = ir.Variable("yielded", ANY)
        pause: Out = [
            ir.Assign(statement.args, variable=item, declares=True),
            ir.Store([PAUSED_AT, ir.integer(numbers[statement])]),
            ir.Jump([ir.read(item)], keyword="return"),
        ]
        return [ir.If([IS_RUNNING], [pause, []]), ir.Evaluate([ir.helper(NONE, "wake")])]
    if isinstance(statement, ir.If):
        way_back = is_paused_in(statement.blocks[0], numbers)
        statement.args = [ir.Choice(way_back.type, [IS_RUNNING, statement.args[0], way_back])]
    statement.blocks = [rewritten(block, numbers) for block in statement.blocks]
    if isinstance(statement, ir.Try) and statement.blocks[-1]:  # Pausing is no reason to run `finally`.
        statement.blocks[-1] = [ir.If([IS_RUNNING], [statement.blocks[-1], []])]
    return [statement]
