"""Who plays in a match or a tournament, and under what name."""

import re
from dataclasses import dataclass

from gameai.errors import BadInput
from gameai.limits import Limits
from gameai.registry import AGENT_NAMES
from gameapp.agents.spec import JAR, PYTHON, UGI, AgentSpec, read_spec
from gameapp.host.files import Files
from gameapp.host.machine import Host
from gameapp.messages import one_line


@dataclass(eq=False)
class Entry:
    """One side of a match, or one row of a tournament."""

    name: str  # What records and results call it. No two entries share one.
    spec: AgentSpec
    limits: Limits  # At the start of a game. They are only for reading.
    is_outside: bool  # Whether it runs in a process of its own.

    def with_settings(self, values: dict[str, int]) -> "Entry":
        """An entry for the same built-in agent, with these settings added or changed."""
        spec = self.spec.with_settings(values)
        return Entry(spec.text, spec, self.limits, self.is_outside)


def specs_in(host: Host, argument: str, notes: list[str]) -> list[AgentSpec]:
    """The agents that an argument stands for: one, or those in a folder, whose other files are noted."""
    files = host.files()
    if argument in AGENT_NAMES or not files.is_folder(argument):
        return [read_spec(host, argument)]
    try:
        names = [name for name in files.names_in(argument) if not re.search(r"^(\.|__)", name)]
    except OSError:
        raise BadInput(f"cannot read the folder {argument}") from None
    specs, others = [], []
    for name in names:
        path = files.inside(argument, name)
        suffix = re.search(r"\.(py|jar)$", name.lower())
        if suffix and files.is_file(path):
            specs.append(AgentSpec(path, PYTHON if suffix[1] == "py" else JAR, path, {}))
        else:
            others.append(name)
    if not specs:
        raise BadInput(f"the folder {argument} holds no .py or .jar file")
    if others:
        notes.append(f"Not entered from {argument}, being no .py or .jar file: {', '.join(others)}")
    return specs


def distinct_names(files: Files, specs: list[AgentSpec]) -> list[str]:
    """A name for each agent. Files go by their stems, and where those are alike, by their folders too."""
    short_names = [name_of(files, spec, False) for spec in specs]
    names: list[str] = []
    for spec, short_name in zip(specs, short_names, strict=True):
        name = base = name_of(files, spec, short_names.count(short_name) > 1)
        copy = 1
        while name in names:
            copy += 1
            name = f"{base} #{copy}"
        names.append(name)
    return names


def name_of(files: Files, spec: AgentSpec, with_folder: bool) -> str:
    """An agent's name, followed by its own limits and settings."""
    name = "ugi:" + spec.target if spec.kind == UGI else spec.target
    if spec.is_file():
        parts = files.parts(spec.require_file(files))
        name = "/".join(parts[-2:]) if with_folder else re.sub(r"(?<=.)\.[^.]*$", "", parts[-1])
    return one_line(name + spec.suffix())
