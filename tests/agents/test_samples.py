"""First drafts run unedited, and play the same moves compiled as on CPython."""

import json
from pathlib import Path

import pytest

from .helpers import timeless

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "first/expected.json").read_text())
SECOND = sorted([*SAMPLES.glob("second/*.py"), *SAMPLES.glob("second/*/agent.py")])
NOT_COMPILED = {"with_numpy.py": "numpy", "rulebot.py": "re.split", "team7/agent.py": "logging"}


def name_of(path):
    """A sample's path within its dozen."""
    return "/".join(path.relative_to(SAMPLES).parts[1:])


def game_of(path):
    """The options for the game that a sample plays."""
    return ["--game", "dots" if name_of(path).startswith("dots") else "santorini"]


@pytest.mark.parametrize("name", EXPECTED)
def test_the_first_dozen_give_the_expected_results(jar, name):
    """All but the one with NumPy are compiled."""
    path, expected = SAMPLES / "first" / name, EXPECTED[name]
    answer = jar.json(
        "analyse", *game_of(path), "--position", expected["position"], "--agent", path, "--nodes", 2000
    )
    assert answer["runtime"] == ("cpython" if name in NOT_COMPILED else "jvm")
    fixed = {key: value for key, value in expected.items() if value is not None and key != "position"}
    assert {key: answer[key] for key in fixed} == fixed


@pytest.mark.parametrize("path", SECOND, ids=name_of)
def test_the_second_dozen_play_alike_on_both_runtimes(jar, path):
    """One that is not compiled is told which line prevents it."""
    options = ["analyse", *game_of(path), "--agent", path, "--nodes", 500, "--seed", 3]
    done = jar.run(*options, "--json")
    answer = json.loads(done.stdout)
    if name_of(path) in NOT_COMPILED:
        assert answer["runtime"] == "cpython"
        assert f"not compiled: {path}:" in done.stderr
        assert NOT_COMPILED[name_of(path)] in done.stderr
    else:
        assert answer["runtime"] == "jvm"
        assert timeless(answer) == timeless(jar.json(*options, "--runtime", "cpython"))


@pytest.mark.parametrize(
    ("game", "names"),
    [
        (
            ["--game", "santorini"],
            ["uct.py", "table_alphabeta.py", "weighted_greedy.py", "guard_heuristic.py"],
        ),
        (
            ["--game", "dots", "--rules", "classic", "--size", "2x3"],
            ["dots_minimax.py", "dots_chains/agent.py"],
        ),
    ],
)
def test_whole_games_are_the_same(jar, tmp_path, game, names):
    """Agents keep tables and generators from move to move, and from game to game."""
    logs = {}
    for runtime in ("jvm", "cpython"):
        options = [
            "--nodes",
            200,
            "--pairs",
            1,
            "--concurrency",
            1,
            "--runtime",
            runtime,
            "--out",
            tmp_path / runtime,
        ]
        results = jar.json("tournament", *game, *(SAMPLES / "first" / name for name in names), *options)
        assert {(row["runtime"], row["forfeits"]) for row in results["standings"]} == {(runtime, 0)}
        games = map(json.loads, (tmp_path / runtime / "games.jsonl").read_text().splitlines())
        logs[runtime] = [(game["moves"], [search["nodes"] for search in game["searches"]]) for game in games]
    assert logs["jvm"] == logs["cpython"]
