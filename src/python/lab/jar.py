"""Runs the jar that `mvn package` built."""

import json
import re
import subprocess
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
JAR = ROOT / "target" / "santorini-ai.jar"


def command(*arguments: object, jar: Path = JAR) -> list[str]:
    """The command line that runs the jar with these arguments."""
    return ["java", "-jar", str(jar), *map(str, arguments)]


def run_json(*arguments: object, jar: Path = JAR) -> dict[str, Any]:
    """The object that a command prints under --json. Its progress and errors go to standard error."""
    result: dict[str, Any] = json.loads(subprocess.check_output(command(*arguments, "--json", jar=jar)))
    return result


def with_files(jar: Path, files: Mapping[str, bytes], target: Path) -> Path:
    """A copy of a jar with some entries replaced, such as its champion's weights."""
    with zipfile.ZipFile(jar) as source, zipfile.ZipFile(target, "w") as copy:
        for entry in source.namelist():
            copy.writestr(entry, files[entry] if entry in files else source.read(entry))
    return target


@contextmanager
def openings_file(positions: Iterable[str]) -> Iterator[Path]:
    """A file of positions for `--openings`, which lasts until the block ends."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "openings.txt")
        path.write_text("\n".join(positions), encoding="utf-8")
        yield path


@contextmanager
def served() -> Iterator[str]:
    """The address of the app, which runs until the block ends."""
    serving = command("web", "--no-browser", "--port", 0)
    with subprocess.Popen(serving, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout and re.search(r"http:\S+", server.stdout.readline())
            if not address:
                raise ChildProcessError("the jar's web command did not start")
            yield address[0]
        finally:
            server.terminate()
