"""Transpiles `gameai` and `gameapp`, and packs the jar's Python: `python -m buildsteps.generate`."""

import hashlib
import shutil
import sys
import zipfile
from pathlib import Path

from py2java.compiler import translate
from py2java.errors import Refusal, Refusals
from py2java.python3.application.compiler import compile_application
from py2java.python3.linking import DESCRIPTION, Library

SOURCES = Path("src/python")
TRANSPILED = Path("target/transpiled")
STAMP = TRANSPILED / "sources.sha256"  # Says which sources the Java was made from.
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
    stamp = current + fingerprint(files_in([SOURCES / "gameapp"]))
    if STAMP.is_file() and FINGERPRINT.is_file() and STAMP.read_text() == stamp:
        return
    for stale in (RESOURCES, TRANSPILED):
        shutil.rmtree(stale, ignore_errors=True)
    try:
        engine = translate(SOURCES, "gameai", [])
        library = Library(engine.description(), ["gameai", "gameapp"])
        files = engine.files | compile_application(SOURCES, "gameapp", library)
    except Refusals as refusals:
        sys.exit(str(refusals))
    except Refusal as refusal:
        sys.exit(f"{refusal.path}:{refusal.line}: {refusal}")
    RESOURCES.mkdir(parents=True)
    with zipfile.ZipFile(ARCHIVE, "w", strict_timestamps=False) as archive:
        archive.writestr(DESCRIPTION, engine.description(LINKED))
        for path in packed:
            archive.write(path, path.relative_to(SOURCES))
    for name, text in files.items():
        (TRANSPILED / name).parent.mkdir(parents=True, exist_ok=True)
        (TRANSPILED / name).write_text(text, encoding="utf-8")
    FINGERPRINT.write_text(current)
    STAMP.write_text(stamp)


if __name__ == "__main__":
    main()
