"""The build's step for `-Dagent`, and the jar that it gives."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from .helpers import ROOT, timeless, write_agent

SEARCH = ["analyse", "--depth", "2", "--seed", "2", "--json"]


def pack(jar, folder, agent, default=""):
    """Run the step, as `mvn package -Dagent=AGENT -Ddefault=DEFAULT` does."""
    arguments = [folder / "classes", sys.executable, agent, f"-Ddefault={default}"]
    command = [jar.java, "-cp", jar.path, "host.PackAgents", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_a_folder_of_agents_makes_one_jar_that_needs_no_python(jar, tmp_path):
    """Helpers and scripts are no agents, and a file that is called after a built-in agent is renamed."""
    shutil.copytree(ROOT / "examples", tmp_path / "mine")
    (tmp_path / "mine/util.py").write_text("def last(moves: list[int]) -> int:\n    return moves[-1] // 0\n")
    (tmp_path / "mine/plot.py").write_text("import missing\n")
    write_agent(tmp_path / "mine", "return util.last(position.legal_moves())", "import util\n", "greedy.py")
    assert "one of climber, my-greedy, negamax, territory" in pack(jar, tmp_path, "mine").stderr
    done = pack(jar, tmp_path, "mine", "Territory")
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(jar.path) as plain, zipfile.ZipFile(tmp_path / "own.jar", "w") as own:
        added = {
            path.relative_to(tmp_path / "classes").as_posix(): path
            for path in tmp_path.glob("classes/**/*.*")
        }
        for name in plain.namelist():
            if name not in added and not name.startswith(("Lib/", "org/python/", "weka/")):
                own.writestr(name, plain.read(name))
        for name, path in added.items():
            own.write(path, name)
    shutil.rmtree(tmp_path / "mine")

    def run(*arguments):
        """Run the new jar where there is no Python."""
        bare = os.environ | {"PATH": str(tmp_path)}
        return subprocess.run(
            [jar.java, "-jar", tmp_path / "own.jar", *arguments], env=bare, capture_output=True, text=True
        )

    for name, options in (("territory", []), ("climber", ["--agent", "climber"])):
        from_file = jar.json(*SEARCH[:-1], "--agent", ROOT / f"examples/{name}.py", "--runtime", "cpython")
        assert timeless(json.loads(run(*SEARCH, *options).stdout)) == timeless(from_file)
    assert "error: util.py:2: ZeroDivisionError" in run(*SEARCH, "--agent", "my-greedy").stderr
    assert json.loads(run("match", "negamax", "greedy", "--depth", "2", "--pairs", "1", "--json").stdout)[
        "forfeits"
    ] == [0, 0]


@pytest.mark.parametrize(
    ("agent", "source", "cause"),
    [
        ("deepblue", None, "unknown agent"),
        ("missing.py", None, "a .py file or a folder that exists"),
        ("empty.py", "", "one subclass of gameai.agent.Agent"),
        ("slip.py", "def (", "slip.py:1: SyntaxError"),
        (
            "rare.py",
            "import re\nfrom gameai.agent import Agent\nclass A(Agent): WORD = re.compile('')",
            "rare.py:3",
        ),
    ],
)
def test_the_build_refuses_a_bad_agent(jar, tmp_path, agent, source, cause):
    """In one line."""
    if source is not None:
        (tmp_path / agent).write_text(source)
    done = pack(jar, tmp_path, agent)
    assert done.returncode == 2
    assert cause in done.stderr.splitlines()[-1]
