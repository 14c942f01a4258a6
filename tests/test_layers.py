"""Imports run one way, as docs/architecture.md says: never backwards, and never in a circle."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

SOURCES = Path(__file__).resolve().parents[1] / "src"
# A package may import only those that stand before it.
PYTHON_ORDER = ["gameai", "py2java", "agentbridge", "gameapp", "dermatology", "buildsteps", "lab"]
GAMES = {"gameai.santorini", "gameai.dots"}


def python_imports():
    """For each module, the project's modules that it imports."""
    root = SOURCES / "python"
    paths = {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for path in root.rglob("*.py")
    }
    imports = {module: set() for module in paths}
    for module, path in paths.items():
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imports[module] |= {alias.name for alias in node.names} & paths.keys()
            elif isinstance(node, ast.ImportFrom) and node.module in paths:
                inner = (f"{node.module}.{alias.name}" for alias in node.names)
                imports[module] |= {name if name in paths else node.module for name in inner}
    return imports, {module for module, path in paths.items() if path.name == "__init__.py"}


IMPORTS, PACKAGES = python_imports()


def part_of(module):
    """The folder of a top-level package that a module is in. The registry and the API stand alone."""
    inner = ".".join(module.split(".")[:2])
    return inner if inner in {*PACKAGES, "gameai.registry", "gameapp.api"} else module.split(".")[0]


def assert_no_circle(edges):
    """Fail with the names that form a circle, if some pairs of importer and imported have one."""
    order = TopologicalSorter()
    for importer, imported in edges:
        if importer != imported:
            order.add(importer, imported)
    assert len(list(order.static_order())) > 3


def edges_within(package):
    """The pairs of importer and imported among a package's modules."""
    pairs = ((module, other) for module in IMPORTS for other in IMPORTS[module])
    return [pair for pair in pairs if all(name.split(".")[0] == package for name in pair)]


def test_packages_import_only_those_before_them():
    """So the engine stands alone, and nothing but the lab needs the lab."""

    def rank(module):
        """The place of a module's package."""
        return PYTHON_ORDER.index(module.split(".")[0])

    assert [
        (module, other) for module in IMPORTS for other in IMPORTS[module] if rank(other) > rank(module)
    ] == []


@pytest.mark.parametrize("package", ["gameai", "gameapp", "dermatology", "lab"])
def test_no_modules_or_folders_import_each_other(package):
    """Directly, or by way of others."""
    edges = edges_within(package)
    assert_no_circle(edges)
    if package in ("gameai", "gameapp"):
        assert_no_circle((part_of(importer), part_of(imported)) for importer, imported in edges)


def test_only_the_registry_knows_the_games():
    """No search, rating or proof names one, and neither game names the other."""
    edges = {(part_of(importer), part_of(imported)) for importer, imported in edges_within("gameai")}
    assert {importer for importer, imported in edges if imported in GAMES - {importer}} == {"gameai.registry"}


def test_no_packages_of_the_host_import_each_other():
    """Each is known by its folder."""
    java = SOURCES / "java"
    assert_no_circle(
        (".".join(path.parent.relative_to(java).parts), imported)
        for path in java.rglob("*.java")
        for imported in re.findall(
            r"^import (?:static )?([a-z0-9.]+)\.[A-Z]", path.read_text("utf-8"), re.MULTILINE
        )
    )
