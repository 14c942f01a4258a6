"""The stages for an application: a Python 3 package that a Java host calls, and that calls the host.

The package's `api` module says what the host may call. Its `host` package says, as protocols, what the host
must offer. Both become Java, so javac checks that the two sides agree.
"""

import sys
from functools import partial
from pathlib import Path

from py2java.errors import Refusal
from py2java.java.application import application_files, interface_file
from py2java.python3.application.interfaces import HostInterfaces
from py2java.python3.compiler import RECURSION_LIMIT
from py2java.python3.inference import Program
from py2java.python3.linking import Library
from py2java.python3.lowering.bridges import bridge
from py2java.python3.lowering.program import Lowerer, gather
from py2java.python3.sources import Sources
from py2java.python3.symbols import Function


def compile_application(root: Path, package: str, library: Library) -> dict[str, str]:
    """The text of each Java file by its relative path, or `Refusal`. The package is a folder of `root`."""
    sys.setrecursionlimit(max(RECURSION_LIMIT, sys.getrecursionlimit()))
    interfaces = HostInterfaces(root, package, library)
    sources = Sources(root, root, library, application=package)
    api = sources.module(f"{package}.api")
    assert api and api.path
    program = Program(sources, place=(api.path, 1))
    frame = Lowerer(program, api, "api")
    for name, signature in interfaces.exports(api.path).items():
        function = sources.member(api, name)
        if not isinstance(function, Function):
            raise Refusal(1, f"the host cannot call `{name}`; make it a plain function", api.path)
        program.require(("export", name), partial(bridge, frame, function, signature))
    files = application_files(gather(program), package)
    return files | dict(interface_file(*each) for each in interfaces.protocols)
