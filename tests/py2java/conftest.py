"""The `java_of` fixture, which translates one module without leaving the process."""

import shutil
from pathlib import Path

import pytest

from py2java.compiler import translate

NATIVES = Path(__file__).resolve().parents[2] / "src/python/gameai/natives"


@pytest.fixture
def java_of(tmp_path):
    """A function from the text of `gameai/sample.py` to the Java files, by path."""
    (tmp_path / "gameai/natives").mkdir(parents=True)
    for name in ("arrays.py", "bits.py"):
        shutil.copy(NATIVES / name, tmp_path / "gameai/natives")

    def java_of(text):
        """Write the module and translate its package."""
        (tmp_path / "gameai/sample.py").write_text(text, encoding="utf-8")
        return translate(tmp_path, "gameai", []).files

    return java_of
