"""How agents are named, and which limits they end up with."""

import pytest

from gameai.errors import BadInput
from gameai.limits import Limits
from gameai.registry import find_game, make_agent_with
from gameapp.agents.limits import SharedLimits
from gameapp.agents.spec import BUILT_IN, JAR, PYTHON, UGI, read_spec
from gameapp.ugi.go import read_go

from .host import PythonHost


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("AlphaBeta", (BUILT_IN, "alphabeta", {}, "")),
        ("champion: Time = 50, threads=1", (BUILT_IN, "champion", {"time": 50, "threads": 1}, "")),
        ("alphabeta:Height=9,depth=2", (BUILT_IN, "alphabeta", {"depth": 2}, "height=9")),
        ("my agent.PY:depth=3", (PYTHON, "my agent.PY", {"depth": 3}, "")),
        (r"C:\class\entry.jar", (JAR, r"C:\class\entry.jar", {}, "")),
        (r"C:\a.py:nodes=9", (PYTHON, r"C:\a.py", {"nodes": 9}, "")),
        ("ugi:python3 engine.py", (UGI, "python3 engine.py", {}, "")),
        ("ugi:engine --mode a:b=1:time=5", (UGI, "engine --mode a:b=1", {"time": 5}, "")),
    ],
)
def test_a_spec_is_read(text, parts):
    """Colons in drive letters and commands are not taken for the start of limits."""
    spec = read_spec(PythonHost(), text)
    assert (spec.kind, spec.target, spec.limits, spec.settings) == parts


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("alfabeta", "unknown agent 'alfabeta'"),
        ("alphabeta:4", "as in depth=4"),
        ("alphabeta:plies=4", "no limit or setting 'plies'.*depth.*ordering"),
        ("greedy:height=tall", "height must be a whole number"),
        ("a.jar:plies=4", "unknown limit 'plies'"),
        ("alphabeta:depth=0", "from 1 to 120"),
        ("alphabeta:depth=121", "from 1 to 120"),
        ("alphabeta:time=1.5", "time must be a whole number"),
        ("alphabeta:nodes=99999999999999999999", "nodes must be a whole number"),
        ("alphabeta:depth=1,depth=2", "given twice"),
        ("ugi:", "followed by the command"),
    ],
)
def test_a_bad_spec_is_refused(text, cause):
    """Each refusal names its cause."""

    def make():
        """Read the spec, and make its agent."""
        spec = read_spec(PythonHost(), text)
        make_agent_with(spec.target, spec.settings, find_game("", ""))

    with pytest.raises(BadInput, match=cause):
        make()


def test_settings_reach_the_search(jar):
    """Without its ordering, alpha-beta needs more nodes for one value. Without its weights, all is level."""
    position = "0110011010010100111000100/1/b3,d4/c2,e3"
    usual, unordered, blind = (
        jar.json("analyse", "--position", position, "--depth", 3, "--agent", f"alphabeta:{settings}")
        for settings in ("", "ordering=0", "height=0,climbs=0,centre=0,mobility=0,threat=0")
    )
    assert unordered["nodes"] > usual["nodes"]
    assert unordered["value"] == usual["value"] != blind["value"] == 0


@pytest.mark.parametrize(
    ("shared", "own", "expected"),
    [
        ({"table": 8}, {}, (0, 1000, 1)),
        ({"depth": 3}, {}, (3, 0, 1)),
        ({"time": 20, "threads": 2}, {"depth": 5}, (5, 0, 2)),
        ({"time": 20, "threads": 2}, {"threads": 3}, (0, 20, 3)),
    ],
)
def test_limits_are_merged(shared, own, expected):
    """An agent's own depth, time or node limit replaces all three shared ones."""
    limits = SharedLimits(shared, 4, 1000).for_agent(own)
    assert (limits.depth, limits.millis, limits.threads) == expected


@pytest.mark.parametrize(
    ("shared", "threads"),
    [({"time": 20}, 4), ({"table": 8}, 4), ({"depth": 3}, 1), ({"nodes": 50}, 1), ({"threads": 1}, 1)],
)
def test_a_sole_agent_takes_the_cores_only_under_time(shared, threads):
    """Otherwise its result should be repeatable."""
    assert SharedLimits(shared, 4, 1000).for_sole_agent({}).threads == threads


@pytest.mark.parametrize(
    ("words", "mover", "own_millis", "planned"),
    [
        ("movetime 50", 0, 0, 50),
        ("movetime 50", 0, 20, 20),
        ("movetime 0", 0, 0, 1),
        ("depth 3", 0, 0, 0),
        ("infinite", 0, 0, 0),
        ("p1time 1420 p2time 2820 p1inc 5 p2inc 7", 0, 0, 105),
        ("p1time 1420 p2time 2820 p1inc 5 p2inc 7", 1, 0, 207),
        ("p1time -5 p2time 2820", 0, 0, 1),
        ("p2time 2820", 0, 0, 1000),
    ],
)
def test_go_plans_the_move(words, mover, own_millis, planned):
    """Each side reads its own clock, and the engine's own time caps what is asked."""
    own = Limits()
    own.millis = own_millis
    assert read_go(words.split(), own, mover).limits.move_millis() == planned
