"""Transpiles `gameai`, and packs the Python that the jar carries: `python -m buildsteps.generate`."""

import hashlib
import shutil
import sys
import zipfile
from pathlib import Path

from py2java.compiler import translate
from py2java.errors import Refusals
from py2java.python3.linking import DESCRIPTION

SOURCES = Path("src/python")
TRANSPILED = Path("target/transpiled")
RESOURCES = Path("target/generated-resources/host/python")
ARCHIVE = RESOURCES / "python.zip"
FINGERPRINT = RESOURCES / "python.sha256"
PACKED = ["agentbridge", "gameai", "py2java"]
RUN_TIME = [Path("src/java/py2java"), Path("src/java/gameai"), Path("src/java/host/python")]
# What the host and a compiled agent hand to each other. The agent links to these, and to all that they lead
# to.
LINKED = ["gameai.position.Position", "gameai.thinking.Thinking"]


def files_in(folders: list[Path]) -> list[Path]:
    """The sources and the weights below some folders."""
    found = (path for folder in folders for path in folder.rglob("*"))
    return sorted(path for path in found if path.suffix in (".bin", ".java", ".py"))


def fingerprint(paths: list[Path]) -> str:
    """A hash of some files. It names this build's part of the cache of compiled agents."""
    digest = hashlib.sha256()
    for path in paths:
        digest.update(path.as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()


def main() -> None:
    """Write the Java and the archive, unless they are up to date."""
    packed = files_in([SOURCES / name for name in PACKED])
    current = fingerprint([*packed, *files_in(RUN_TIME), SOURCES / "buildsteps/generate.py"])
    if TRANSPILED.is_dir() and FINGERPRINT.is_file() and FINGERPRINT.read_text() == current:
        return
    for stale in (RESOURCES, TRANSPILED):
        shutil.rmtree(stale, ignore_errors=True)
    try:
        files = translate(SOURCES, "gameai", [], LINKED)
    except Refusals as refusals:
        sys.exit(str(refusals))
    RESOURCES.mkdir(parents=True)
    with zipfile.ZipFile(ARCHIVE, "w", strict_timestamps=False) as archive:
        archive.writestr(DESCRIPTION, files.pop(DESCRIPTION))
        for path in packed:
            archive.write(path, path.relative_to(SOURCES))
    for name, text in files.items():
        (TRANSPILED / name).parent.mkdir(parents=True, exist_ok=True)
        (TRANSPILED / name).write_text(text, encoding="utf-8")
    FINGERPRINT.write_text(current)


if __name__ == "__main__":
    main()
