"""Builds syntax trees from snippets of Python, and tells which library a name was imported from.

A name that starts with BUILT_IN means the built-in of that name, even where the program hides it.
"""

import ast
from textwrap import dedent

BUILT_IN = "_py_"

Filling = ast.expr | list[ast.stmt]


class Filler(ast.NodeTransformer):
    """Puts expressions and blocks in the place of a snippet's placeholders."""

    def __init__(self, fillings: dict[str, Filling]) -> None:
        """Keep what each placeholder stands for."""
        self.fillings = fillings

    def visit_Name(self, node: ast.Name) -> Filling:
        """Replace a placeholder."""
        return self.fillings.get(node.id, node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | list[ast.stmt]:
        """A placeholder on a line of its own may stand for a block."""
        filling = self.fillings.get(node.value.id) if isinstance(node.value, ast.Name) else None
        return filling if isinstance(filling, list) else self.generic_visit(node)


def statements(snippet: str, where: ast.AST, **fillings: Filling) -> list[ast.stmt]:
    """A snippet as if it stood on the line of `where`, with its placeholders filled."""
    tree = ast.parse(dedent(snippet))
    for node in ast.walk(tree):
        ast.copy_location(node, where)
    Filler(fillings).visit(tree)
    return tree.body


def expression(snippet: str, where: ast.AST, **fillings: Filling) -> ast.expr:
    """The same, for a snippet that is one expression."""
    (statement,) = statements(f"({snippet})", where, **fillings)
    assert isinstance(statement, ast.Expr)
    return statement.value


class Origins:
    """What a module's imports call things."""

    def __init__(self, imports: list[ast.Import | ast.ImportFrom]) -> None:
        """Read the imports."""
        self.dotted: dict[str, str] = {}
        for node in imports:
            for alias in node.names:
                if isinstance(node, ast.ImportFrom):
                    self.dotted[alias.asname or alias.name] = f"{node.module}.{alias.name}"
                elif alias.asname:
                    self.dotted[alias.asname] = alias.name

    def of(self, node: ast.expr) -> str:
        """The full name, such as "dataclasses.field", of a name or a dotted name; else ""."""
        if isinstance(node, ast.Attribute):
            return f"{self.of(node.value)}.{node.attr}"
        return self.dotted.get(node.id, node.id) if isinstance(node, ast.Name) else ""

    def of_callee(self, node: ast.expr) -> str:
        """The same, looking through a call's brackets, as a decorator may or may not have them."""
        return self.of(node.func if isinstance(node, ast.Call) else node)
