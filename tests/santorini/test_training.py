"""Self-play, its examples, and the training command."""

import json
import os
import subprocess
import sys
from array import array
from pathlib import Path

import pytest

from gameai.position import WIN
from gameai.rng import derive_seed
from gameai.santorini.champion.proof_costs import nodes_for
from gameai.santorini.game import santorini_games
from gameai.santorini.training.costs import CostLabeller
from gameai.santorini.training.examples import (
    CERTAIN,
    MOVE_ROW_LENGTH,
    SHORT_ROW_LENGTH,
    VALUE_ROW_LENGTH,
    Examples,
    Turn,
    add_labels,
)

SOURCES = Path(__file__).parents[2] / "src" / "python"
SELFPLAY = ["selfplay", "--nodes", 200, "--games", 6, "--seed", 5, "--out"]


def test_hindsight_stops_at_a_random_move():
    """Even searches lead to a win for the second player, but only after the first player's random move."""
    turns = [Turn(word) for word in ["1:0:1", "1:0:1", "1:0:2", "1:0:1", f"1:{2 - WIN}:1", f"1:{WIN - 1}:1"]]
    add_labels(turns)
    assert [turn.label for turn in turns] == pytest.approx([0.5, 0.5, 0.5, 0.85, 0, 1])


def test_selfplay_resumes_and_its_examples_match_cpythons(jar, tmp_path):
    """A file cut in the middle of a line ends as the unbroken one did."""
    whole, cut = tmp_path / "whole.txt", tmp_path / "cut.txt"
    jar.output(*SELFPLAY, whole)
    cut.write_bytes(whole.read_bytes()[: whole.stat().st_size // 2])
    jar.output(*SELFPLAY, cut)
    assert cut.read_text() == whole.read_text()
    lines = whole.read_text().splitlines()[1:]
    assert len(set(lines)) == 6

    outputs = ["--values", tmp_path / "values", "--moves", tmp_path / "moves"]
    jar.output("examples", whole, *outputs)
    games = [Examples(santorini_games()[0], line, True) for line in lines]
    values, moves = (array("h", (tmp_path / name).read_bytes()).tolist() for name in ("values", "moves"))
    assert values == [number for game in games for number in game.values]
    assert moves == [number for game in games for number in game.moves]
    assert len(values) % VALUE_ROW_LENGTH == len(moves) % MOVE_ROW_LENGTH == 0
    assert max(values[VALUE_ROW_LENGTH - 1 :: VALUE_ROW_LENGTH]) == CERTAIN
    assert "standard rules" in jar.refusal("examples", whole, "--rules", "standard", *outputs)


def test_selfplay_leaves_another_file_alone(jar, tmp_path):
    """It is neither overwritten nor added to."""
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    assert "something other than" in jar.refusal(*SELFPLAY, notes)
    assert notes.read_text() == "mine"


def test_bad_files_are_refused_by_name_and_no_game_is_lost(jar, tmp_path):
    """A missing folder, a cut or altered game, and rows that are sent to a file of games."""
    games, rows = tmp_path / "games.txt", ["--values", tmp_path / "values", "--moves", tmp_path / "moves"]
    assert "no such file or folder" in jar.refusal(*SELFPLAY, tmp_path / "absent" / "games.txt")
    assert "games.txt: no such file" in jar.refusal("examples", games, *rows)
    jar.output(*SELFPLAY, games)
    text = games.read_text()
    assert "would replace" in jar.refusal("examples", games, "--values", games, "--moves", tmp_path / "moves")
    assert games.read_text() == text
    shorter = text.rpartition(" ")[0]
    for damaged, cause in [
        (shorter, "cut short"),
        (shorter + " 7:", "best:value"),
        (shorter + " 1:1:1", "illegal"),
    ]:
        games.write_text(damaged)
        refusal = jar.refusal("examples", games, *rows)
        assert "games.txt, line 7" in refusal
        assert cause in refusal


def test_cost_labels_match_cpythons_and_fall_as_the_game_ends(jar, tmp_path):
    """The command replaces no file."""
    options = ["costs", "--nodes", 60, "--games", 1, "--seed", 3, "--out", tmp_path / "rows"]
    jar.output(*options)
    rows = array("h", (tmp_path / "rows").read_bytes()).tolist()
    assert rows == CostLabeller(santorini_games()[0], 60).rows(derive_seed(3, 0))
    costs = [nodes_for(ease) for ease in rows[SHORT_ROW_LENGTH - 1 :: SHORT_ROW_LENGTH]]
    assert costs[0] > 100 * min(costs)
    assert "would replace" in jar.refusal(*options)


def test_training_runs_and_resumes(jar, tmp_path):
    """A second run adds a gated round, and leaves the first round's weights as they were."""
    pytest.importorskip("torch")
    command = [sys.executable, "-m", "lab.santorini", "--work", str(tmp_path), "--jar", str(jar.path)]
    command += ["--games", "60", "--nodes", "200", "--examples", "40000", "--gate-pairs", "4", "--rounds"]
    options = {"env": os.environ | {"PYTHONPATH": str(SOURCES)}, "check": True, "timeout": 600}
    subprocess.run([*command, "1"], **options)
    first = tmp_path / "orthogonal" / "round-01" / "weights.bin"
    written = first.stat().st_mtime_ns
    subprocess.run([*command, "2"], **options)
    assert first.stat().st_mtime_ns == written
    assert sum(json.loads((tmp_path / "orthogonal" / "round-02" / "summary.json").read_text())["wins"]) == 8
