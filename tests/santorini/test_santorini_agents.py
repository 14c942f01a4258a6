"""The five agents on Santorini."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.limits import Limits
from gameai.registry import find_game, make_agent
from gameai.rng import Rng
from gameai.thinking import Thinking

WINS = json.loads((Path(__file__).parents[1] / "cases" / "santorini.json").read_text())["wins"]
ORTHOGONAL = find_game("santorini", "orthogonal")


def think(name, position, depth, seed=0):
    """One agent's analysis on CPython."""
    limits = Limits()
    limits.depth, limits.table_megabytes = depth, 0
    return make_agent(name, ORTHOGONAL, seed).think(position, Thinking(limits))


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 10**6), plies=st.integers(0, 50))
def test_alphabeta_has_minimaxs_value_from_no_more_nodes(seed, plies):
    """At any stage of a random game."""
    position, rng = ORTHOGONAL.start(seed, "", ""), Rng(seed)
    for _ in range(plies):
        if not position.is_over():
            position.play(rng.choice(position.legal_moves()))
    slow, fast = think("minimax", position, 3), think("alphabeta", position, 3)
    assert fast.value == slow.value
    assert fast.nodes <= slow.nodes
    assert think("greedy", position, 1).value == think("minimax", position, 1).value


@pytest.mark.parametrize("case", WINS, ids=lambda case: f"{case['rules']}-{case['position']}")
def test_the_champion_finds_the_shortest_win(case, jar):
    """With a move that keeps it that short."""
    options = [
        "--rules",
        case["rules"],
        "--position",
        case["position"],
        "--nodes",
        100_000_000,
        "--threads",
        1,
    ]
    found = jar.json("analyse", *options)
    assert (found["exact"], found["win_in"]) == (True, case["plies"])
    assert found["move"] in case["moves"]


@pytest.mark.parametrize("agent", ["minimax", "alphabeta", "champion"])
def test_the_quicker_win_and_the_slower_loss(agent):
    """A win at once is taken, and the losing side of a forced win makes it last."""
    text = "2300030000000000000000000/1/a5,e1/c4,e3"
    assert think(agent, ORTHOGONAL.parse_position(text), 3).win_in() == 1
    case = next(case for case in WINS if case["rules"] == "orthogonal" and case["plies"] == 5)
    position = ORTHOGONAL.parse_position(case["position"])
    position.play(position.parse_move(case["moves"][0]))
    loser = think(agent, position, 4)
    assert loser.win_in() == -4
    position.play(loser.move())
    assert think("alphabeta", position, 3).win_in() == 3


def test_greedy_blocks_a_threat_and_breaks_ties_by_seed():
    """The same seed gives the same move."""
    threatened = ORTHOGONAL.parse_position("2300000000000000000000000/2/a5,e1/c4,e3")
    assert threatened.move_text(think("greedy", threatened, 1).move()).endswith("+b5")
    start = ORTHOGONAL.parse_position(ORTHOGONAL.benchmark().positions[0])
    moves = [think("greedy", start, 1, seed).move() for seed in [*range(8), 0]]
    assert len(set(moves)) > 1
    assert moves[0] == moves[-1]
