"""The champion's matches. They are timed, so they need an idle machine.

Every match is stored as one object: `label`, `rules`, `entries` (two descriptions), `games`, `wins`,
`wins_by_seat` (the first entry's), `forfeits`, `score` (an estimate in percent, from pairs), `elo`,
`elo_low` and `elo_high` (null where unbounded), `plies`, `depth` and `nodes` a move (for each entry; the
peer reports no nodes), and `target` (a percentage, or null).

The experiments `peer_equal`, `peer_quarter`, `peer_second`, `peer_placement`, `orthogonal_alphabeta`,
`orthogonal_before` and `threads` each give one match. `equal_time` gives a list: against `alphabeta`, under
each of the rules. `parts` gives a list of the champion against itself without one part, each with
`accepted` as well: "H1" if the sequential test showed the part to gain, "H0" if not, and null if undecided.
"""

import shlex
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from gameai.santorini.champion.patterns import PATTERNS
from gameai.santorini.champion.weights import weights_path
from lab.jar import JAR, run_json
from lab.reports import estimates
from lab.reports.report import Run, Unavailable
from lab.santorini.variants import SOURCES, with_constants, with_files

Match = dict[str, Any]

OPENINGS = SOURCES.parents[1] / "tests" / "cases" / "santorini-openings.txt"
PAIRS = 200
QUICK_GAME_PAIRS = 1000  # For a match whose games take a tenth of a second.
PART_MILLIS = 4
PART_BOUNDS = "0,40"  # The sequential test's two hypotheses, in Elo.
NEVER = 100_000
# How to turn each part of the search off.
CONSTANTS_WITHOUT = {
    "Threats past the horizon": {"search.LEAF_THREATS": 0},
    "Trusting a surplus": {"search.SURPLUS_PER_PLY": NEVER},
    "Pruning and reducing late moves": {"search.MOVES_BASE": NEVER, "search.REDUCTION_BASE": -NEVER},
    "History": {"ordering.BONUS_PER_PLY": 0},
    "Threat extension, windows and finer reductions": {
        "search.THREAT_EXTENSION": 0,
        "search.SMALL_SURPLUS": NEVER,
        "search.REDUCTION_PER_LOGIT": 0,
        "deepener.WINDOW": NEVER,
    },
}


def add_options(parser: ArgumentParser) -> None:
    """Name the opponents that the project does not ship."""
    parser.add_argument(
        "--peer", metavar="COMMAND", help="a command that runs the public peer as a UGI engine"
    )
    parser.add_argument("--before", metavar="JAR", help="a jar whose champion has no network")


def match(run: Run, label: str, rules: str, entries: Sequence[object], pairs: int, *options: object) -> Match:
    """Play a match, and keep what the report needs."""
    count = run.size(pairs, quick=1)
    played = run_json("match", *entries, "--rules", rules, "--pairs", count, "--seed", run.seed, *options)
    # The standings are by points, so the first entry's row is the one with its wins.
    rows = sorted(played["standings"], key=lambda row: row["wins"] != played["wins"][0])
    return {
        "label": label,
        "rules": rules,
        **{key: played[key] for key in ("games", "wins", "forfeits", "elo", "elo_low", "elo_high")},
        "score": estimates.score(played["pairs"]),
        "wins_by_seat": rows[0]["wins_by_seat"],
        "plies": rows[0]["plies"],
        "depth": [row["depth"] for row in rows],
        "nodes": [row["nodes"] for row in rows],
        "target": None,
    } | ({"accepted": played["sprt"]["accepted"]} if played.get("sprt") else {})


def against_peer(
    label: str, ours: int, theirs: int, pairs: int, target: int, placed: bool, run: Run
) -> Match:
    """One thread each, from the published openings, or with the players placing their own workers."""
    if not run.options.peer:
        raise Unavailable("the peer's matches need --peer COMMAND")
    starts = ["--setup", "choose"] if placed else ["--openings", OPENINGS]
    entries = [f"champion:time={ours}", f"ugi:{run.options.peer}"]
    played = match(run, label, "standard", entries, pairs, "--time", theirs, *starts)
    return played | {"entries": [f"champion, {ours} ms", f"the peer, {theirs} ms"], "target": target}


def orthogonal_alphabeta(run: Run) -> Match:
    """A tenth of the time, under the course's rules."""
    entries = ["champion:time=10", "alphabeta:time=100"]
    played = match(run, "A tenth of the time", "orthogonal", entries, PAIRS)
    return played | {"entries": ["champion, 10 ms", "alphabeta, 100 ms"], "target": 67}


def orthogonal_before(run: Run) -> Match:
    """Against the same table and threat handling on the hand-written heuristic."""
    if not run.options.before:
        raise Unavailable("this match needs --before JAR")
    entries = ["champion", run.options.before]
    played = match(run, "Before the network", "orthogonal", entries, QUICK_GAME_PAIRS, "--time", 10)
    return played | {"entries": ["champion, 10 ms", "champion without a network, 10 ms"], "target": 80}


def threads(run: Run) -> Match:
    """Two threads against one."""
    entries = ["champion:threads=2", "champion:threads=1"]
    played = match(run, "Two threads", "standard", entries, PAIRS, "--time", 20, "--openings", OPENINGS)
    return played | {"entries": ["two threads, 20 ms", "one thread, 20 ms"], "target": 60}


def equal_time(run: Run) -> list[Match]:
    """Against alpha-beta, under each of the rules."""
    described = {"entries": ["champion, 10 ms", "alphabeta, 10 ms"], "target": 80}
    return [
        match(run, "Equal time", rules, ["champion", "alphabeta"], PAIRS // 2, "--time", 10) | described
        for rules in ("orthogonal", "standard")
    ]


def parts(run: Run) -> list[Match]:
    """Take out one part at a time. Both sides run as outside engines, so that they pay the same costs."""
    with tempfile.TemporaryDirectory() as folder:
        weights = f"gameai/{weights_path('standard')}"
        unordered = (SOURCES / weights).read_bytes()[: -2 * PATTERNS] + bytes(2 * PATTERNS)
        plain = shlex.join(["java", "-Dvectors=false", "-jar", str(JAR), "engine", "--rules", "standard"])
        makers: dict[str, Callable[[Path], object]] = {
            label: partial(with_constants, JAR, constants) for label, constants in CONSTANTS_WITHOUT.items()
        }
        makers["Learned move patterns"] = partial(with_files, JAR, {weights: unordered})
        makers["Vector kernels"] = lambda _: f"ugi:{plain}"
        options = ["--time", PART_MILLIS, "--sprt", PART_BOUNDS]
        described = {"entries": [f"champion, {PART_MILLIS} ms", f"without the part, {PART_MILLIS} ms"]}
        return [
            match(run, label, "standard", [JAR, make(Path(folder, "without.jar"))], PAIRS, *options)
            | described
            for label, make in list(makers.items())[: run.size(len(makers), quick=1)]
        ]


EXPERIMENTS: dict[str, Callable[[Run], Any]] = {
    "peer_equal": partial(against_peer, "Equal time", 100, 100, PAIRS, 75, False),
    "peer_quarter": partial(against_peer, "A quarter of the time", 25, 100, PAIRS, 50, False),
    "peer_second": partial(against_peer, "A second a move", 1000, 1000, PAIRS // 4, 70, False),
    "peer_placement": partial(against_peer, "Chosen placement", 100, 100, PAIRS // 4, 70, True),
    "orthogonal_alphabeta": orthogonal_alphabeta,
    "orthogonal_before": orthogonal_before,
    "threads": threads,
    "equal_time": equal_time,
    "parts": parts,
}
