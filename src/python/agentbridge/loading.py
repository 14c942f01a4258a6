"""Loads a user's file, and finds out what kind of agent it holds."""

import __future__

import os
import re
import sys
import types

from gameai.agent import Agent

MODULE_NAME = "user_agent"
# On Jython, a user's file gets Python 3's print, division and imports without having to ask.
PYTHON_3_FLAGS = (
    __future__.print_function.compiler_flag
    | __future__.division.compiler_flag
    | __future__.absolute_import.compiler_flag
)
BUILT_IN_SEARCH = re.compile(r"\b(AlphaBetaAgent|MinimaxAgent|DeepeningAgent|make_agent)\b|\.champion\b")
READS_LIMITS = re.compile(r"\.limits\b")
READS_DEPTH = re.compile(r"\.(depth|deepest)\b")


class NoAgent(Exception):
    """A file does not define exactly one agent."""


def run_file(module, path):
    # type: (types.ModuleType, str) -> None
    """Run a user's file as a module."""
    module.__file__ = path
    sys.modules[module.__name__] = module
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", PYTHON_3_FLAGS, True)
    exec(code, vars(module))


def load(path):
    # type: (str) -> types.ModuleType
    """Run an agent's file. It can import the modules beside it, which hide all but Python's own."""
    installed = [index for index, entry in enumerate(sys.path) if entry.endswith("-packages")]
    sys.path.insert(installed[0] if installed else len(sys.path), folder_of(path))
    sys.dont_write_bytecode = True
    seed_libraries(0)
    module = types.ModuleType(MODULE_NAME)
    run_file(module, path)
    return module


def folder_of(path):
    # type: (str) -> str
    """The folder that a file is in."""
    return os.path.dirname(os.path.abspath(path))


def agent_classes(module):
    # type: (types.ModuleType) -> list[type[Agent]]
    """The subclasses of Agent that a module defines and does not extend further."""
    classes = set(value for value in vars(module).values() if isinstance(value, type))  # noqa: C401
    agents = [each for each in classes if issubclass(each, Agent) and each.__module__ == module.__name__]
    return [each for each in agents if not any(each in other.__bases__ for other in agents)]


def agent_class(module):
    # type: (types.ModuleType) -> type[Agent]
    """The one agent of a module."""
    leaves = agent_classes(module)
    if len(leaves) != 1:
        names = ", ".join(sorted(each.__name__ for each in leaves)) or "none"
        raise NoAgent("define one subclass of gameai.agent.Agent (found: " + names + ")")
    return leaves[0]


def own_files(path):
    # type: (str) -> list[str]
    """An agent's file, and those of the modules that it has imported from beside it."""
    files = [path]
    for name, module in list(sys.modules.items()):
        stem = os.path.join(folder_of(path), *name.split("."))
        if getattr(module, "__file__", None) in (stem + ".py", os.path.join(stem, "__init__.py")):
            files.append(str(module.__file__))
    return files


def heeds_depth(path):
    # type: (str) -> bool
    """Whether a loaded agent's source reads the depth limit, or uses a built-in search, which does."""
    text = ""
    for name in own_files(path):
        with open(name, "rb") as source:
            text += source.read().decode("latin-1")
    return bool(BUILT_IN_SEARCH.search(text) or (READS_LIMITS.search(text) and READS_DEPTH.search(text)))


def seed_libraries(seed):
    # type: (int) -> None
    """Seed the shared generators of `random` and NumPy, if they have been imported."""
    if "random" in sys.modules:
        sys.modules["random"].seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed % (1 << 32))
