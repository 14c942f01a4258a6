"""A plan as it is stored beside its games, so that games played under other settings never join them."""

import json
from typing import Any

from gameai.errors import BadInput
from gameapp.agents.runtimes import JVM
from gameapp.agents.spec import JAR, UGI
from gameapp.arena.entries import Entry
from gameapp.arena.plan import Plan
from gameapp.host.files import Files
from gameapp.host.machine import Host
from gameapp.plain_data import Json, json_line
from gameapp.text_files import whole_text

SETTINGS = "settings.json"
VERSION = 1
BUILD = "built_in_agents_checksum"


class StoredPlan:
    """All of a plan that could change a game. Files count by their content, so they may be moved."""

    def __init__(self, host: Host, plan: Plan) -> None:
        """Describe a plan, as this build would play it."""
        self.files = host.files()
        self.own_build = host.launcher().agents_checksum()
        # Other jars and engines bring their own agents and rules, so they do not depend on this build.
        self.needs_own_build = any(entry.spec.kind not in (JAR, UGI) for entry in plan.entries)
        self.settings = describe(self.files, plan)
        self.settings[BUILD] = self.own_build

    def read(self, path: str) -> Json:
        """The settings in a file."""
        try:
            stored = json.loads(whole_text(self.files, path))
        except json.JSONDecodeError:
            stored = None
        if not isinstance(stored, dict):
            raise OSError(f"its {SETTINGS} is damaged")
        return stored

    def adopt_build(self, path: str) -> None:
        """Take on the build that a file names, so that any other build can read and merge its games."""
        self.settings[BUILD] = self.read(path).get(BUILD, "")

    def allows_play(self) -> bool:
        """Whether games that this build plays would be of the same agents as those that are stored."""
        return not self.needs_own_build or self.settings[BUILD] == self.own_build

    def require_same(self, path: str) -> None:
        """Refuse a stored file that says anything else."""
        wanted = {key: value for key, value in self.settings.items() if key != BUILD or self.needs_own_build}
        if found := difference(self.read(path), wanted):
            folder, advice = self.files.beside(path, ""), "repeat the first command, or choose another folder"
            raise BadInput(f"{folder} holds games with other settings ({found}): {advice}")


def describe(files: Files, plan: Plan) -> Json:
    """The settings of a plan."""
    sprt, tolerance = plan.sprt, plan.tolerance
    openings = (
        files.text_checksum("".join(line + "\n" for line in plan.openings)) if plan.openings else "none"
    )
    settings: Json = {
        "format": "santorini-ai settings",
        "version": VERSION,
        "game": plan.game.name,
        "rules": plan.game.rules,
        "seed": plan.shape.seed,
        "openings": openings,
        "pairs": plan.pairs,
        "size_and_setup": plan.game.start(0, plan.shape.setup, plan.shape.size).text(),
        "allow_repeats": plan.allows_repeats,
        "runtime": plan.runtimes.runtime or JVM,
        "overrun": tolerance.overrun,
        "timeout": tolerance.timeout,
        "start_timeout": tolerance.start_timeout,
        "memory": tolerance.memory,
        "sprt": f"{sprt.elo0},{sprt.elo1},{sprt.alpha},{sprt.beta}" if sprt else "none",
        "entries": [entry.name for entry in plan.entries],
    }
    for entry in plan.entries:
        settings["entry " + entry.name] = describe_entry(files, entry)
    return settings


def describe_entry(files: Files, entry: Entry) -> Json:
    """An entry's limits, and the checksum of its file."""
    limits = entry.limits
    described: Json = {
        "depth": limits.depth,
        "nodes": limits.nodes,
        "time": limits.millis,
        "clock": limits.clock_millis,
        "increment": limits.increment_millis,
        "threads": limits.threads,
        "table": limits.table_megabytes,
    }
    if entry.spec.is_file():
        try:
            described["file_checksum"] = files.checksum(entry.spec.target)
        except OSError:
            described["file_checksum"] = "unreadable"  # That is the entry's own fault, and it will forfeit.
    return described


def difference(stored: Any, wanted: Json) -> str:
    """The first way in which stored settings differ from the wanted ones, in words; or nothing."""
    for key, value in wanted.items():
        old = stored.get(key) if isinstance(stored, dict) else None
        if isinstance(value, dict):
            if found := difference(old, value):
                return f"{key} {found}"
        elif old != value and not (key == "sprt" and numbers_in(old) == numbers_in(value)):
            return f"{key} was {json_line(old)}, and is now {json_line(value)}"
    return ""


def numbers_in(text: object) -> object:
    """The numbers of a sequential test, which may be spelled 1.0E-4 or 0.0001. Anything else is kept."""
    try:
        return [float(word) for word in str(text).split(",")]
    except ValueError:
        return text
