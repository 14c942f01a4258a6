"""The stages, in order. Each finishes for the whole program before the next begins."""

from pathlib import Path

from py2java.declarations import declare
from py2java.java.files import java_files
from py2java.loader import load
from py2java.lowering.definitions import lower
from py2java.optimise.ranges import drop_needless_checks
from py2java.optimise.tuples import merge_tuple_returns


def translate(source: Path, package: str, extras: list[Path]) -> dict[str, str]:
    """The text of each Java file by its relative path, or `Refusals`."""
    modules = load(source, package, extras)  # Files to syntax trees.
    declare(modules)  # Names, classes and signatures.
    translated = [module for module in modules.values() if not module.native]
    code = lower(translated)  # Type checking, and bodies to the intermediate form.
    drop_needless_checks(code, list(modules.values()))
    merge_tuple_returns(code)
    return java_files(code, translated)
