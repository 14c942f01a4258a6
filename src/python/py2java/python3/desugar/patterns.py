"""`match`, as a chain of `if`."""

import ast

from py2java.errors import Refusal
from py2java.python3.desugar.templates import expression, statements

SELF_MATCHING = ("bool", "dict", "float", "frozenset", "int", "list", "set", "str", "tuple")


def if_chain(node: ast.Match, subject: str) -> list[ast.stmt]:
    """Keep the subject in a variable of this name, and test it against each case in turn."""
    chain: list[ast.stmt] = []
    for case in reversed(node.cases):
        tests = tests_of(case.pattern, expression(subject, node)) + ([case.guard] if case.guard else [])
        chain = [ast.copy_location(ast.If(all_of(tests), case.body, chain), case.pattern)]
    return statements(f"{subject} = VALUE", node, VALUE=node.subject) + chain


def all_of(tests: list[ast.expr]) -> ast.expr:
    """Tests joined by `and`."""
    if len(tests) > 1:
        return ast.copy_location(ast.BoolOp(ast.And(), tests), tests[0])
    return tests[0] if tests else ast.Constant(True)


def tests_of(pattern: ast.pattern, value: ast.expr) -> list[ast.expr]:
    """What must hold for a value to match. A capture is a test that always holds."""
    match pattern:
        case ast.MatchValue():
            return [expression("A == B", pattern, A=value, B=pattern.value)]
        case ast.MatchSingleton():
            return [expression(f"A is {pattern.value}", pattern, A=value)]
        case ast.MatchAs(pattern=inner, name=name):
            return (tests_of(inner, value) if inner else []) + capture(name, value, pattern)
        case ast.MatchOr():
            options = [all_of(tests_of(option, value)) for option in pattern.patterns]
            return [ast.copy_location(ast.BoolOp(ast.Or(), options), pattern)]
        case ast.MatchSequence():
            return sequence_tests(pattern, value)
        case ast.MatchClass():
            return class_tests(pattern, value)
    raise Refusal(pattern, "a dict pattern is not compiled; test its keys with `if`")


def capture(name: str | None, value: ast.expr, where: ast.AST) -> list[ast.expr]:
    """Give a name its value, unless it is the wildcard."""
    return [expression(f"_py_always({name} := A)", where, A=value)] if name else []


def sequence_tests(pattern: ast.MatchSequence, value: ast.expr) -> list[ast.expr]:
    """`case [first, *rest]`. The items after a star are counted from the end."""
    count = len(pattern.patterns)
    has_star = any(isinstance(part, ast.MatchStar) for part in pattern.patterns)
    length = f"_py_len(A) >= {count - 1}" if has_star else f"_py_len(A) == {count}"
    tests = [expression(f"_py_is_sequence(A) and {length}", pattern, A=value)]
    shift = 0
    for index, part in enumerate(pattern.patterns):
        if isinstance(part, ast.MatchStar):
            shift = -count
            rest = expression(f"_py_list(A)[{index}:{index + 1 - count or ''}]", part, A=value)
            tests += capture(part.name, rest, part)
        else:
            tests += tests_of(part, expression(f"A[{index + shift}]", part, A=value))
    return tests


def class_tests(pattern: ast.MatchClass, value: ast.expr) -> list[ast.expr]:
    """`case Point(x, y=0)`."""
    tests = [expression("_py_isinstance(A, B)", pattern, A=value, B=pattern.cls)]
    for index, part in enumerate(pattern.patterns):
        snippet = "A" if ast.unparse(pattern.cls) in SELF_MATCHING else f"A._py_match_args[{index}]"
        tests += tests_of(part, expression(snippet, part, A=value))
    for name, part in zip(pattern.kwd_attrs, pattern.kwd_patterns, strict=True):
        tests += tests_of(part, expression(f"A.{name}", part, A=value))
    return tests
