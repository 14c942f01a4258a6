"""The stages for the subset, in order. Each finishes for the whole program before the next begins."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from py2java.declarations import declare
from py2java.java.files import java_files
from py2java.loader import load
from py2java.lowering.definitions import lower
from py2java.optimise.ranges import Results, drop_needless_checks
from py2java.optimise.tuples import merge_tuple_returns
from py2java.python3.linking import describe
from py2java.symbols import Module


@dataclass
class Translation:
    """A package in the subset, as the text of each Java file by its relative path."""

    files: dict[str, str]
    modules: list[Module]
    bounds: Results

    def description(self, roots: Sequence[str] | None = None) -> str:
        """What a Python 3 program needs to link to these classes and those they use, or else to all."""
        return describe(self.modules, self.bounds, roots)


def translate(source: Path, package: str, extras: list[Path]) -> Translation:
    """Translate a package and some extra files, or raise `Refusals`."""
    modules = load(source, package, extras)  # Files to syntax trees.
    declare(modules)  # Names, classes and signatures.
    translated = [module for module in modules.values() if not module.native]
    code = lower(translated)  # Type checking, and bodies to the intermediate form.
    bounds = drop_needless_checks(code, list(modules.values()))
    merge_tuple_returns(code)
    return Translation(java_files(code, translated), list(modules.values()), bounds)
