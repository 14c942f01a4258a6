"""`tune`, through the jar; and its method alone, on a hill whose top is known."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.rng import Rng
from gameapp.tuning.spsa import Setting, Trial

SPOILED = "alphabeta:height=0,centre=200"
TUNE = ["tune", SPOILED, "height=0..300", "centre=0..200", "--depth", 2, "--pairs", 640]


@settings(max_examples=10, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 10**9), top=st.integers(-40, 90))
def test_trials_climb_to_the_top_and_stay_in_range(seed, top):
    """The side nearer the top wins three trials in four. A second setting is better on than off."""
    rng, tuned = Rng(seed), [Setting("x", -50, 100, -50), Setting("switch", 0, 1, 0.5)]
    for done in range(3000):
        trial = Trial(tuned, rng)
        sides = (trial.forward, trial.backward)
        assert all(-50 <= side["x"] <= 100 and side["switch"] in (0, 1) for side in sides)
        forward, backward = (abs(side["x"] - top) - 15 * side["switch"] for side in sides)
        lead = (forward < backward) - (forward > backward)
        trial.learn(2 * lead * (1 if rng.below(4) else -1), done, 3000)
    assert tuned[0].value == pytest.approx(top, abs=10)
    assert tuned[1].value > 0.5


def test_spoiled_weights_are_mended_alike_on_any_cores_and_after_a_stop(jar, tmp_path):
    """A run that is taken back to its start and resumed ends as the first did."""
    found = jar.json(*TUNE, "--concurrency", 1)
    assert found["confirmed"]
    assert found["settings"]["height"] > found["settings"]["centre"]
    assert jar.json("match", found["agent"], SPOILED, "--depth", 2, "--seed", 77)["score"] > 0.7
    assert jar.json(*TUNE, "--concurrency", 3, "--out", tmp_path)["settings"] == found["settings"]

    saved = tmp_path / "tuning.json"
    finished = json.loads(saved.read_text())
    saved.write_text(json.dumps(finished | {"trials_done": 0, "values": [0, 200]}))
    assert f"Use {found['agent']}" in jar.output(*TUNE, "--out", tmp_path)
    assert json.loads(saved.read_text()) == finished


def test_a_finished_run_is_read_and_not_played_again(jar, tmp_path):
    """Another command is refused, and so is a damaged file."""
    quick = [*TUNE[:-1], 2, "--sprt", "0,400", "--out", tmp_path]
    jar.output(*quick)
    saved = tmp_path / "tuning.json"
    text = saved.read_text()
    assert "seed was 0, and is now 1" in jar.refusal(*quick, "--seed", 1)
    assert saved.read_text() == text
    for damaged in [text[:40], json.dumps(json.loads(text) | {"values": [1]})]:
        saved.write_text(damaged)
        assert "tuning.json is damaged" in jar.refusal(*quick)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["alphabeta", "height=9..3"], "as in height=0..300"),
        (["alphabeta", "hieght=0..9"], "no limit or setting 'hieght'"),
        (["alphabeta", "ordering=0..5"], "from 0 to 1"),
        (["alphabeta", "depth=1..5"], "a limit and not a setting"),
        (["alphabeta", "height=0..9", "Height=1..5"], "two ranges"),
        (["alphabeta:height=50", "height=0..9"], "outside its range"),
    ],
)
def test_a_mistake_is_refused_before_any_game(jar, arguments, cause):
    """Each names its cause."""
    assert cause in jar.refusal("tune", *arguments)
