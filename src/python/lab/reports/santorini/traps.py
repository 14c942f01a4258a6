"""The champion's matches against fallible opponents, under the orthogonal rules. They need an idle machine.

`traps_fixed_depth` and `traps_central` each give one match, as champion.py describes them. `traps_untuned`
gives for each opponent a match `with` traps and one `without`, from the same starts.
"""

from collections.abc import Callable
from typing import Any

from gameai.rng import Rng
from gameai.santorini.position import board_of
from gameai.santorini.squares import INNER_SQUARES
from lab.jar import ROOT, openings_file
from lab.reports import estimates
from lab.reports.essay import interval
from lab.reports.report import Results, Rows, Run
from lab.reports.santorini.champion import PAIRS, Match, match
from lab.reports.santorini.playing import GAMES

SAMPLE_AGENTS = ROOT / "tests" / "agents" / "samples" / "first"
# Model-written agents that played no part in the tuning of traps, each with what it is.
UNTUNED = {
    "guard_heuristic.py": "alpha-beta on a heuristic of its own",
    "grid_alphabeta/agent.py": "alpha-beta on a grid and an evaluation of its own",
    "table_alphabeta.py": "alpha-beta with a table, on the standard heuristic",
    "uct.py": "Monte Carlo tree search",
}
UNTUNED_PAIRS = 100
UNTUNED_NODES = 10_000
UNTUNED_MILLIS = 50
RANDOM_PLIES = 2


def traps_fixed_depth(run: Run) -> Match:
    """Against the opponent that the traps were tuned on, from other starts."""
    played = match(run, "Six plies", "orthogonal", ["champion:time=200", "alphabeta:depth=6"], PAIRS)
    return played | {"entries": ["champion, 200 ms", "alphabeta, 6 plies"]}


def central_start(rng: Rng) -> str:
    """All four workers on the inner nine squares, and then two random plies."""
    while True:
        position = GAMES["orthogonal"].start(rng.next_bits(), "random", "")
        if not (board_of(position).mover | board_of(position).waiter) & ~INNER_SQUARES:
            for _ in range(RANDOM_PLIES):
                position.play(rng.choice(position.legal_moves()))
            return position.text()


def traps_central(run: Run) -> Match:
    """Against a search far too deep to imitate, from close starts."""
    rng = Rng(run.seed)
    with openings_file(central_start(rng) for _ in range(2 * PAIRS)) as openings:
        entries = ["champion:time=10", "alphabeta:time=100"]
        played = match(run, "Central starts", "orthogonal", entries, PAIRS, "--openings", openings)
    return played | {"entries": ["champion, 10 ms", "alphabeta, 100 ms, from central starts"]}


def traps_untuned(run: Run) -> list[dict[str, Any]]:
    """With traps and without."""

    def play(traps: int, agent: str) -> Match:
        """One champion's match against one agent."""
        entries = [
            f"champion:time={UNTUNED_MILLIS},traps={traps}",
            f"{SAMPLE_AGENTS / agent}:nodes={UNTUNED_NODES}",
        ]
        return match(run, UNTUNED[agent], "orthogonal", entries, UNTUNED_PAIRS)

    agents = list(UNTUNED)[: run.size(len(UNTUNED), quick=1)]
    limits = {"millis": UNTUNED_MILLIS, "nodes": UNTUNED_NODES}
    return [{"with": play(1, agent), "without": play(0, agent)} | limits for agent in agents]


def second_seat(matches: list[Match]) -> str:
    """The champion's score in the games where it moved second."""
    games = sum(each["games"] for each in matches) // 2
    wins = sum(each["wins_by_seat"][1] for each in matches)
    return interval(estimates.score([games - wins, wins]), 0)


def traps_table(results: Results) -> Rows:
    """The two matches against alpha-beta, by seat."""
    played = [each for each in (results["traps_fixed_depth"], results["traps_central"]) if each]
    return [["Match", "Won–lost", "Score, %", "Wins moving first", "Wins moving second"]] + [
        [
            " against ".join(each["entries"]),
            "{}–{}".format(*each["wins"]),
            interval(each["score"]),
            *(f"{wins} of {each['games'] // 2}" for wins in each["wins_by_seat"]),
        ]
        for each in played
    ]


def untuned_table(results: Results) -> Rows:
    """The score from the second seat against each opponent, and against all together."""
    pairs = results["traps_untuned"]
    groups = [(pair["with"]["label"], [pair]) for pair in pairs] + [("all together", pairs)]
    return [["Opponent", "Without traps, %", "With traps, %"]] + [
        [label, *(second_seat([pair[kind] for pair in group]) for kind in ("without", "with"))]
        for label, group in groups
    ]


EXPERIMENTS: dict[str, Callable[[Run], Any]] = {
    experiment.__name__: experiment for experiment in (traps_fixed_depth, traps_central, traps_untuned)
}
TABLES = {"traps": traps_table, "untuned": untuned_table}
