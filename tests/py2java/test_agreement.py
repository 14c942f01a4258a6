"""The same programs print the same on CPython, Jython and, transpiled, the JVM. Each runtime starts once."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from .generator import Generator

ROOT = Path(__file__).resolve().parents[2]
SEEDS = range(int(os.environ.get("PY2JAVA_SEEDS", "25")))
TABLES = "".join(path.read_text() for path in sorted(Path(__file__).parent.glob("programs/*.txt")))
WRITTEN = dict(re.findall(r"^\[case (\w+)\]\n(.*?)(?=^\[case |\Z)", TABLES, re.MULTILINE | re.DOTALL))
GENERATED = {f"seed{seed}": Generator(seed).program() for seed in SEEDS}

PAST_64_BITS = [
    "top + 1",
    "-top - 2",
    "top * 2",
    "-bottom",
    "abs(bottom)",
    "bottom // -1",
    "1 << (top & 63)",
    "3 << 62",
    "top ** 2",
    "bottom & (bottom - 1)",
    "sum([top, 1])",
    "int(1e19)",
    'int("9223372036854775808")',
]
OVERFLOWING = (
    "def main():\n    # type: () -> None\n    top, bottom = 2 ** 62 - 1 + 2 ** 62, -1 << 63\n"
    + "".join(
        f"    try:\n        print({text})\n    except OverflowError:\n        print('overflow')\n"
        for text in PAST_64_BITS
    )
)
PROGRAMS = WRITTEN | GENERATED | {"overflowing": OVERFLOWING}

JYTHON_COMPILES = """
import sys
print("== compiled")
for path in sys.argv[1:]:
    compile(open(path).read(), path, "exec")
    print(path)
"""
SUBSET_FILES = [str(path) for path in (ROOT / "src/python/gameai").rglob("*.py")]


def java_tool(name):
    """A program of the JDK that Maven uses."""
    home = os.environ.get("JAVA_HOME")
    return shutil.which(name, path=Path(home, "bin") if home else None)


def output_of(folder, *command):
    """What a command prints, as lines by program."""
    done = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    return {part.split("\n")[0]: part.split("\n")[1:-1] for part in re.split("(?m)^== ", done.stdout)[1:]}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A package `gameai` of the natives and the programs, and a script that runs them all."""
    folder = tmp_path_factory.mktemp("programs")
    files = {"gameai/__init__.py": ""}
    for name in ("__init__", "arrays", "bits"):
        files[f"gameai/natives/{name}.py"] = (ROOT / f"src/python/gameai/natives/{name}.py").read_text()
    for name, text in PROGRAMS.items():
        files |= {f"gameai/{name}/__init__.py": "", f"gameai/{name}/program.py": text}
    steps = [f"print('== {name}')\nfrom gameai.{name}.program import main\nmain()\n" for name in PROGRAMS]
    files["run.py"] = "".join(steps) + JYTHON_COMPILES
    steps = [f'System.out.println("== {name}"); gameai.{name}.ProgramModule.main();' for name in PROGRAMS]
    files["java/Run.java"] = f"class Run {{ public static void main(String[] args) {{ {' '.join(steps)} }} }}"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def cpython(folder):
    """The output that the others must match."""
    return output_of(folder, sys.executable, "run.py")


@pytest.fixture(scope="module")
def jython(folder):
    """The output of the Jython that Maven fetched, or else of the one in the jar."""
    jars = sorted(Path.home().glob(".m2/repository/org/python/jython-standalone/*/*.jar"))
    jar = jars[-1] if jars else ROOT / "target/santorini-ai.jar"
    options = ["-XX:TieredStopAtLevel=1", "-Dpython.cachedir.skip=true", "-cp", jar]
    return output_of(
        folder, java_tool("java"), *options, "org.python.util.jython", "-B", "run.py", *SUBSET_FILES
    )


@pytest.fixture(scope="module")
def jvm(folder):
    """The output of the transpiled programs."""
    arguments = ["--source", folder, "--package", "gameai", "--out", folder / "java"]
    output_of(ROOT / "src/python", sys.executable, "-m", "py2java", *arguments)
    search = os.pathsep.join(["java", str(ROOT / "src/java")])
    output_of(folder, java_tool("javac"), "-d", "classes", "-sourcepath", search, "java/Run.java")
    return output_of(folder, java_tool("java"), "-cp", "classes", "Run")


class Watched(ast.NodeTransformer):
    """Passes the result of each operation through `watch`."""

    def generic_visit(self, node):
        """Wrap the operations that can leave 64 bits."""
        super().generic_visit(node)
        if isinstance(node, ast.AugAssign):
            return [node, ast.parse(f"watch({node.target.id})").body[0]]
        if isinstance(node, ast.BinOp | ast.UnaryOp | ast.Call):
            return ast.Call(ast.Name("watch", ast.Load()), [node], [])
        return node


def leaves_64_bits(program):
    """For each line that a generated program prints, whether an int on the way to it was past 64 bits."""
    lines = [False]

    def watch(value):
        """Note a value that is too large."""
        lines[-1] |= isinstance(value, int) and not -(2**63) <= value < 2**63
        return value

    exec(
        ast.unparse(Watched().visit(ast.parse(program))) + "\nmain()",
        {"watch": watch, "print": lambda _: lines.append(False)},
    )
    return lines[:-1]


@pytest.mark.parametrize("name", WRITTEN)
def test_written_programs_agree(name, cpython, jython, jvm):
    """Every construct of the subset."""
    assert cpython[name]
    assert jvm[name] == cpython[name]
    assert jython[name] == cpython[name]


@pytest.mark.parametrize("name", GENERATED)
def test_generated_programs_agree(name, cpython, jython, jvm):
    """The JVM gives Python's answer. It may raise OverflowError only where Python left 64 bits."""
    assert jython[name] == cpython[name]
    excused = leaves_64_bits(GENERATED[name])
    for line, (java, python, is_excused) in enumerate(zip(jvm[name], cpython[name], excused, strict=True)):
        assert java == python or (is_excused and java == "overflow"), f"line {line} of\n{GENERATED[name]}"


def test_generated_programs_reach_every_outcome(jvm):
    """The comparison would mean little if most calls ended in an exception."""
    lines = [line for name in GENERATED for line in jvm[name]]
    assert lines.count("overflow") > 0
    assert lines.count("error") > 0
    assert lines.count("overflow") + lines.count("error") < len(lines) / 2


def test_past_64_bits_the_jvm_raises(cpython, jvm):
    """Python's ints grow, and Java's never wrap."""
    assert all(not -(2**63) <= int(line) < 2**63 for line in cpython["overflowing"])
    assert jvm["overflowing"] == ["overflow"] * len(PAST_64_BITS)


def test_the_subset_compiles_on_jython(jython):
    """Every file of `gameai` is Python 2.7 too."""
    assert SUBSET_FILES
    assert jython["compiled"] == SUBSET_FILES
