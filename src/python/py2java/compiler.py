"""The stages for the subset, in order. Each finishes for the whole program before the next begins."""

from collections.abc import Sequence
from pathlib import Path

from py2java.declarations import declare
from py2java.java.files import java_files
from py2java.loader import load
from py2java.lowering.definitions import lower
from py2java.optimise.ranges import drop_needless_checks
from py2java.optimise.tuples import merge_tuple_returns
from py2java.python3.linking import DESCRIPTION, describe


def translate(source: Path, package: str, extras: list[Path], linked: Sequence[str] = ()) -> dict[str, str]:
    """The text of each Java file by its relative path, or `Refusals`.

    If any classes are to be `linked` to by Python 3 programs, there is also a file that describes them.
    """
    modules = load(source, package, extras)  # Files to syntax trees.
    declare(modules)  # Names, classes and signatures.
    translated = [module for module in modules.values() if not module.native]
    code = lower(translated)  # Type checking, and bodies to the intermediate form.
    bounds = drop_needless_checks(code, list(modules.values()))
    merge_tuple_returns(code)
    files = java_files(code, translated)
    return files | {DESCRIPTION: describe(list(modules.values()), bounds, list(linked))} if linked else files
