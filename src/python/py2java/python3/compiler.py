"""The stages for ordinary Python 3, in order.

The loader, the intermediate form and `java/` are the subset's too.
"""

import sys
from pathlib import Path

from py2java.java.program import program_file
from py2java.python3.linking import Library
from py2java.python3.lowering.program import lower
from py2java.python3.sources import Sources

RECURSION_LIMIT = 20_000  # A function is lowered in the midst of its first caller.


class Compilation:
    """The translation of one user's file and the modules that it imports. Its methods may raise `Refusal`."""

    def __init__(self, path: Path, root: Path, library: Library) -> None:
        """Begin with a user's file. The library's packages are in `root`."""
        sys.setrecursionlimit(max(RECURSION_LIMIT, sys.getrecursionlimit()))
        self.path = path
        self.sources = Sources(path.parent, root, library)

    def read(self, name: str) -> None:
        """Stages 1 to 3: read the file as the module `name`, desugar it, and settle its names."""
        self.sources.note(self.path)
        self.first = self.sources.add(name, self.path, True)

    def java(self, entry: str) -> str:
        """Stages 4 and 5: infer and lower, and write the Java.

        `entry` is Python that defines `main`, which the host is to call.
        """
        module = self.sources.add("entry", Path("entry.py"), False, entry)
        return program_file(lower(self.sources, self.first, module))
