"""Measures Dots and Boxes: `python -m lab.benchmarks.dots [PART ...]`."""

import statistics
import sys
from collections.abc import Iterator
from typing import Any

from gameai.dots.position import as_dots
from gameai.registry import AGENT_NAMES, find_game
from gameai.rng import Rng
from lab.benchmarks.parts import run_parts
from lab.games import searches_of
from lab.jar import openings_file, run_json

SEEDS = [910_001, 910_002, 910_003]  # Nothing was trained or tuned on these.
PLY_SIZES = ["3x3", "4x4", "5x5"]
MATCH_MILLIS = 20
MATCH_PAIRS = {"5x5": 200, "4x4": 10, "7x7": 5, "3x8": 8}
CLASSIC_PAIRS = {"5x5": 8}
RACED_BOARDS = 41  # Enough for the median board to be solved by compiled code.
JUDGED_FREE_LINES = {"3x4": 31, "4x4": 30}  # The most that the solver judges in a second or two.
JUDGED_PAIRS = 30
JUDGED_NODES = 100_000
TIME_LIMITS = [20, 1000]


def analyse(size: str, seed: int, *options: object) -> dict[str, Any]:
    """What a new JVM finds on an empty board."""
    return run_json("analyse", "--game", "dots", "--size", size, "--seed", seed, *options)


def plies() -> Iterator[str]:
    """The depth that each search finishes in a second on one thread, and that alpha-beta loses nothing."""
    for size in PLY_SIZES:
        runs = {
            agent: analyse(size, SEEDS[0], "--agent", agent, "--time", 1000, "--threads", 1)
            for agent in ["minimax", "alphabeta", "champion"]
        }
        depths = {agent: run["depth"] for agent, run in runs.items()}
        pruned = analyse(size, SEEDS[0], "--agent", "alphabeta", "--depth", depths["minimax"])
        if pruned["value"] != runs["minimax"]["value"]:
            sys.exit(f"minimax and alphabeta disagree on {size}")
        listed = ", ".join(f"{agent} {depth}" for agent, depth in depths.items())
        yield f"{size}: {listed}; alphabeta/minimax {depths['alphabeta'] / depths['minimax']:.2f}x"


def solver() -> Iterator[str]:
    """An empty 3x3 against the plain table, and an empty 3x4 from a new JVM."""
    game = find_game("dots", "")
    boards = [game.start(SEEDS[0] + index, "", "3x3").text() for index in range(RACED_BOARDS)]
    options = ["--game", "dots", "--time", 60_000, "--threads", 2]
    plainly, quickly = (
        searches_of(boards, "--agent", f"champion:plain_solver={on}", *options) for on in (1, 0)
    )
    if any(
        not ours["exact"] or ours["value"] != theirs["value"]
        for ours, theirs in zip(quickly, plainly, strict=True)
    ):
        sys.exit("the solvers disagree")
    plain, fast = (statistics.median(each["millis"] for each in found) for found in (plainly, quickly))
    yield f"3x3, 2 threads: {fast:.1f} ms against the plain table's {plain:.0f} ms, {plain / fast:.0f}x"
    for size in ["3x3", "3x4"]:
        runs = [analyse(size, seed, "--time", 10_000) for seed in SEEDS]
        proved = sum(run["exact"] for run in runs)
        millis = statistics.median(run["millis"] for run in runs)
        yield f"{size}, new JVM: {proved} of {len(runs)} proved, median {millis:.0f} ms"


def matches(rules: str, pairs_by_size: dict[str, int]) -> Iterator[str]:
    """The champion against alpha-beta, from both seats of each board."""
    for size, pairs in pairs_by_size.items():
        board = ["--game", "dots", "--rules", rules, "--size", size, "--seed", SEEDS[0]]
        limits = ["--time", MATCH_MILLIS, "--threads", 1]
        match = run_json("match", "champion", "alphabeta", *board, *limits, "--pairs", pairs)
        yield (
            f"{size} {rules}: {match['margin']:+.1f} points a game over {match['games']} games; "
            f"wins {match['wins']}, draws {match['draws']}, forfeits {match['forfeits']}"
        )


def strength() -> Iterator[str]:
    """Matches under the course rules."""
    yield from matches("alternate", MATCH_PAIRS)


def judged_start(size: str, seed: int) -> str:
    """A board on which random lines that offer no box are drawn, until the solver can judge it."""
    position, rng = as_dots(find_game("dots", "").start(seed, "", size)), Rng(seed)
    for line in rng.shuffled(position.legal_moves()):
        if position.free_count > JUDGED_FREE_LINES[size]:
            position.play(line)
            if 1 in position.missing:
                position.undo(line)
    return position.text()


def perfect() -> Iterator[str]:
    """The points a game that the search loses without the solver, against the solver.

    Each start is played from both seats, so its own value cancels, and the margin is what mistakes cost.
    """
    for size in JUDGED_FREE_LINES:
        with openings_file([judged_start(size, SEEDS[0] + index) for index in range(JUDGED_PAIRS)]) as starts:
            entries = [f"champion:solver=0,nodes={JUDGED_NODES}", "champion:time=60000"]
            match = run_json("match", *entries, "--game", "dots", "--openings", starts)
        yield f"{size}: {-match['margin']:.2f} points lost a game, over {match['games']} games"


def classic() -> Iterator[str]:
    """The known value of the unweighted 3x3, and a match under the classic rules."""
    run = run_json("analyse", "--game", "dots", "--rules", "classic", "--position", "3x3/111111111/-/1/0,0")
    yield f"unweighted 3x3: value {run['value']}, exact {run['exact']}, {run['millis']:.0f} ms"
    yield from matches("classic", CLASSIC_PAIRS)


def time() -> Iterator[str]:
    """Each agent's time for the first move on the largest board."""
    for limit in TIME_LIMITS:
        runs = {agent: analyse("25", SEEDS[0], "--agent", agent, "--time", limit) for agent in AGENT_NAMES}
        yield f"25x25, {limit} ms: " + ", ".join(f"{name} {run['millis']:.1f}" for name, run in runs.items())


if __name__ == "__main__":
    run_parts(__doc__, [plies, solver, strength, perfect, classic, time])
