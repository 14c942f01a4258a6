"""The agents in `examples/`: from their source on Jython, and transpiled as `-Dagent` does it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = sorted((ROOT / "examples").glob("*.py"))
SEARCH = ["analyse", "--position", "0100030020000101200000000/1/b3,b5/b4,c4", "--depth", "3", "--seed", "2"]


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the Python sources, so that the real `target` folder is left alone."""
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copytree(ROOT / "src" / "python", folder / "src" / "python")
    return folder


def generate(checkout, agent):
    """Run the build's first step, as `mvn package -Dagent=AGENT` does."""
    command = [sys.executable, "-m", "buildsteps.generate", str(agent)]
    environment = os.environ | {"PYTHONPATH": str(checkout / "src" / "python")}
    return subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True)


def built_with(jar, checkout, agent):
    """The command that runs the jar's classes with this default agent ahead of them."""
    done = generate(checkout, agent)
    assert done.returncode == 0, done.stderr
    classes = checkout / "target" / "generated-resources"
    sources = list((checkout / "target" / "transpiled" / "useragent").glob("*.java"))
    javac = Path(jar.java).with_name("javac")
    subprocess.run([javac, "-proc:none", "-cp", jar.path, "-d", classes, *sources], check=True)
    return [jar.java, "-cp", f"{classes}{os.pathsep}{jar.path}", "host.Main"]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_plays_alike_on_jython_and_transpiled(jar, checkout, example):
    """The built jar plays it without being asked."""
    on_jython = jar.json(*SEARCH, "--agent", example)
    transpiled = json.loads(subprocess.check_output([*built_with(jar, checkout, example), *SEARCH, "--json"]))
    assert on_jython["move"]
    assert on_jython | {"millis": 0} == transpiled | {"millis": 0}


def test_a_mistake_is_one_line_with_the_file_and_line(jar, tmp_path):
    """What the agent prints stays out of the JSON."""
    source = (
        "from gameai.agent import Agent\nclass Mine(Agent):\n    def choose_move(self, position, thinking):\n"
    )
    (tmp_path / "my agent.py").write_text(source + "        print('hello', 1)\n        return 1 / 0\n")
    done = jar.run("analyse", "--agent", "my agent.py:depth=1", "--json", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    printed, error = done.stderr.splitlines()
    assert printed == "hello 1"
    assert error.startswith("error: my agent.py:5: ZeroDivisionError")
    assert [path.name for path in tmp_path.iterdir()] == ["my agent.py"]


@pytest.mark.parametrize(
    ("agent", "source", "cause"),
    [
        ("deepblue", None, "unknown agent"),
        ("missing.py", None, "No such file"),
        ("empty.py", "", "one subclass of Agent"),
        ("greedy.py", "", "is taken"),
    ],
)
def test_the_build_refuses_a_bad_agent(checkout, agent, source, cause):
    """Without a traceback."""
    if source is not None:
        (checkout / agent).write_text(source)
    done = generate(checkout, agent)
    assert done.returncode == 1
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_jython_compiles_neither_the_project_nor_its_library_at_a_start(jar, tmp_path):
    """Jython judges a class's age in local time, so this runs far from Greenwich."""
    agent = tmp_path / "curious.py"
    agent.write_text(
        "import collections, heapq, random, gameai.registry\n"
        "from gameai.search.greedy import GreedyAgent\n"
        "for module in [collections, heapq, random, gameai.registry]: print(module.__file__)\n"
        "class Curious(GreedyAgent): pass\n"
    )
    done = jar.run("analyse", "--agent", agent, env=os.environ | {"TZ": "Asia/Tokyo"})
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("$py.class") == 4, done.stderr
