"""An agent as a user names it: `alphabeta:depth=4`, `my agent.py:time=50` or `ugi:COMMAND`."""

import re
from dataclasses import dataclass

from gameai.errors import BadInput
from gameai.limits import LIMIT_NAMES
from gameai.registry import AGENT_NAMES
from gameapp.agents.limits import Given, read_limit
from gameapp.host.files import Files
from gameapp.host.machine import Host

# Where an agent's code comes from. A packed agent is a user's, which the build compiled into the jar.
BUILT_IN, PACKED, PYTHON, JAR, UGI = "built-in", "packed", "py", "jar", "ugi"

LIMIT = r"\s*(?:depth|time|nodes|threads|table)\s*=[^:,]*"
# A command may hold any colon, so only known limits at its very end count as the agent's.
COMMAND_SPEC = rf"(?is)ugi:(.*?)(?::({LIMIT}(?:,{LIMIT})*))?"
FILE_SPEC = r"(?is)(.*\.(py|jar))\s*(?::([^:/\\]*))?"


@dataclass
class AgentSpec:
    """An agent's code, and its own limits and settings."""

    text: str  # The whole spec, as typed.
    kind: str
    target: str  # A name in lower case, a path, or a command line.
    limits: Given
    settings: str = ""  # A built-in agent's, as in "height=120,ordering=0".

    def is_file(self) -> bool:
        """Whether the target is a .py or a .jar file."""
        return self.kind in (PYTHON, JAR)

    def require_file(self, files: Files) -> str:
        """That file's path, or BadInput if it is not there."""
        if not files.is_file(self.target):
            raise BadInput(f"cannot read the agent {self.target}: no such file")
        return self.target

    def settings_by_name(self) -> dict[str, str]:
        """The value of each of its settings."""
        items = [item.partition("=") for item in self.settings.split(",") if item]
        return {name: value for name, _, value in items}

    def with_settings(self, values: dict[str, int]) -> "AgentSpec":
        """The same built-in agent, with these settings added or changed."""
        settings = self.settings_by_name()
        settings.update({name: str(value) for name, value in values.items()})
        changed = AgentSpec("", self.kind, self.target, self.limits, settings_text(settings))
        changed.text = self.target + changed.suffix()
        return changed

    def suffix(self) -> str:
        """The limits in their usual order and then the settings, after a colon; or nothing."""
        items = [f"{name}={self.limits[name]}" for name in LIMIT_NAMES if name in self.limits]
        items += [self.settings] if self.settings else []
        return ":" + ",".join(items) if items else ""


def settings_text(settings: dict[str, str]) -> str:
    """Settings as they are typed: "height=120,ordering=0"."""
    return ",".join(f"{name}={value}" for name, value in settings.items())


def read_spec(host: Host, typed: str) -> AgentSpec:
    """Read a spec, or raise BadInput. This does not look at the disk."""
    text = typed.strip()
    if command := re.fullmatch(COMMAND_SPEC, text):
        if not command[1].strip():
            raise BadInput("'ugi:' must be followed by the command that starts the engine")
        return spec_with(text, UGI, command[1].strip(), command[2] or "")
    if file := re.fullmatch(FILE_SPEC, text):
        return spec_with(text, PYTHON if file[2].lower() == "py" else JAR, file[1], file[3] or "")
    name, _, items = text.partition(":")
    name = name.strip().lower()
    packed = host.launcher().packed_agents()
    if name not in AGENT_NAMES and name not in packed:
        choices = ", ".join([*AGENT_NAMES, *packed])
        raise BadInput(f"unknown agent '{text}': choose one of {choices}, a .py or .jar file, or ugi:COMMAND")
    return spec_with(text, PACKED if name in packed else BUILT_IN, name, items)


def spec_with(text: str, kind: str, target: str, items: str) -> AgentSpec:
    """A spec with items such as "time=50,threads=1". A built-in agent may take settings too."""
    limits: Given = {}
    settings: dict[str, str] = {}
    for item in items.rstrip(",").split(",") if items.strip() else []:
        typed_name, equals, value = item.partition("=")
        name = typed_name.strip().lower()
        if not equals:
            raise BadInput(f"write an agent's limit as in depth=4, not '{item}'")
        if name in limits or name in settings:
            raise BadInput(f"an agent's {name} is given twice in '{text}'")
        if name in LIMIT_NAMES:
            limits[name] = read_limit(name, value)
        elif kind == BUILT_IN:
            settings[name] = value.strip()
        else:
            raise BadInput(f"unknown limit '{typed_name}': choose depth, time, nodes, threads or table")
    return AgentSpec(text, kind, target, limits, settings_text(settings))
