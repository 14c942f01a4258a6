"""Agents on the jar's own Jython, which is where they run on a machine with no Python."""

import pytest

from gameai.registry import all_games, find_game

from .helpers import agent_source, timeless

GOOD = agent_source()
BESIDE = (
    "FIRST = 0\ndef fail():\n    return [][1]\n# Zoë\ndef half(n):\n    print(n, end='')\n    return n / 2\n"
)
ANALYSE = ["analyse", "--agent", "my agents/mine.py", "--runtime", "jython"]


@pytest.fixture
def run(jar, tmp_path):
    """A function that analyses with the agent of some source, which has a module beside it."""
    folder = tmp_path / "my agents"
    folder.mkdir()
    (folder / "beside.py").write_text(BESIDE, encoding="utf-8")

    def run(source):
        """The finished process."""
        (folder / "mine.py").write_bytes(source.encode())
        return jar.run(*ANALYSE, cwd=tmp_path, jvm=["-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"])

    return run


@pytest.mark.parametrize(
    "source",
    [
        "\ufeff# Zoë's agent\r\n" + GOOD.replace("\n", "\r\n").replace("    ", "\t").strip(),
        "# -*- coding: utf-8 -*-\n# Zoë\nimport math, random, beside\nassert beside.half(1) == 0.5\n"
        + GOOD.replace("[0]", "[int(math.ceil(1 / 2)) - 1 + beside.FIRST]")
        + "if __name__ == '__main__':\n    raise SystemExit\n",
    ],
    ids=["as an editor saves it", "with imports and division"],
)
def test_a_users_file_runs(run, source):
    """It plays the first legal move."""
    start = find_game("", "").start(0, "", "")
    done = run(source)
    assert start.move_text(start.legal_moves()[0]) in done.stdout, done.stderr


MISTAKES = {
    "mine.py:4: NameError": agent_source("return best"),
    "mine.py:4: SyntaxError": agent_source("return f'{position}'"),
    "install Python": agent_source("super().prepare()"),
    "mine.py:4: ValueError: Zoë": agent_source("raise ValueError('Zoë')"),
    "mine.py:4: SystemExit": agent_source("raise SystemExit(3)"),
    "mine.py:4: RuntimeError": agent_source("return self.choose_move(position, thinking)"),
    "mine.py:4: MalformedMove": agent_source("return position.parse_move('z9')"),
    "mine.py:3: choose_move returned 'a1-a2+a1'": agent_source("return 'a1-a2+a1'"),
    "mine.py:1: ImportError": "import numpy\n" + GOOD,
    "beside.py:3: IndexError": agent_source("beside.fail()", top="import beside\n"),
    "choose_move(self, position, thinking)": GOOD.replace(", thinking", ""),
    "(found: Mine, Other)": GOOD + GOOD.replace("Mine", "Other"),
}


@pytest.mark.parametrize("expected", MISTAKES)
def test_a_mistake_is_placed_in_the_users_file(run, expected):
    """With what to do about it, if Python 3 would have served."""
    done = run(MISTAKES[expected])
    assert done.returncode == 2
    assert expected in done.stderr


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.rules)
def test_alphabeta_searches_the_same_tree_as_in_java(jar, game):
    """The rules, the heuristic and the search are all Jython's too."""
    options = ["--game", game.name, "--rules", game.rules, "--agent", "alphabeta", "--depth", 2, "--trace"]
    in_java, on_jython = (jar.json("analyse", *options, "--runtime", where) for where in ("jvm", "jython"))
    assert timeless(on_jython) == timeless(in_java)


@pytest.mark.parametrize("agent", ["random", "greedy", "minimax"])
def test_the_other_textbook_agents_agree_too(jar, agent):
    """Even in how they break ties."""
    options = ["--agent", agent, "--depth", 2, "--seed", 5]
    in_java, on_jython = (jar.json("analyse", *options, "--runtime", where) for where in ("jvm", "jython"))
    assert timeless(on_jython) == timeless(in_java)
