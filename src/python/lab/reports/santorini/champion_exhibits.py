"""The tables and chart of part e, from whichever of the champion's matches are stored."""

from collections.abc import Callable
from functools import partial

from matplotlib.figure import Figure

from dermatology import charts
from lab.reports.essay import fixed, interval
from lab.reports.report import Results, Rows
from lab.reports.santorini.champion import Match

PEER = ("peer_equal", "peer_odds", "peer_second", "peer_placement")
OWN = ("equal_time", "orthogonal_alphabeta", "threads")
VERDICTS = {"H1": "gains", "H0": "no gain shown", None: "undecided"}


def stored(results: Results, names: tuple[str, ...]) -> list[Match]:
    """The matches of these experiments, each of which has a match, a list of them or nothing."""
    found = [results[name] or [] for name in names]
    return [match for each in found for match in (each if isinstance(each, list) else [each])]


def elo(match: Match) -> str:
    """The lead in Elo with its interval. An unbounded figure is stored as null."""
    won = match["wins"][0] > match["wins"][1]
    unbounded = {"elo": "∞" if won else "-∞", "elo_low": "-∞", "elo_high": "∞"}
    return "{} ({} to {})".format(
        *(sign if match[key] is None else fixed(match[key], 0) for key, sign in unbounded.items())
    )


def verdict(match: Match) -> str:
    """Whether the score reached its target, and whether the interval leaves that in doubt."""
    score, target = match["score"], match["target"]
    doubt = ", within chance" if score["low"] < target < score["high"] else ""
    return f"{target}: {'met' if score['value'] >= target else 'missed'}{doubt}"


def matches(names: tuple[str, ...], results: Results) -> Rows:
    """Each match beside its target."""
    return [["Match", "Rules", "Won–lost", "Score, %", "Elo", "Target, %"]] + [
        [
            " against ".join(match["entries"]) + (", chosen placement" if match is results[PEER[-1]] else ""),
            match["rules"],
            "{}–{}".format(*match["wins"]),
            interval(match["score"]),
            elo(match),
            verdict(match),
        ]
        for match in stored(results, names)
    ]


def parts(results: Results) -> Rows:
    """The whole champion against itself without each part."""
    return [["Part", "Games", "Score with it, %", "Elo", "Sequential test"]] + [
        [match["label"], match["games"], interval(match["score"]), elo(match), VERDICTS[match["accepted"]]]
        for match in results["parts"]
    ]


def peer_chart(figure: Figure, results: Results) -> None:
    """Each score against the peer, with its interval and its target."""
    axes = figure.subplots()
    played = stored(results, PEER)
    places = range(len(played))
    scores = [match["score"] for match in played]
    reach = [[abs(score[end] - score["value"]) for score in scores] for end in ("low", "high")]
    axes.errorbar([score["value"] for score in scores], places, xerr=reach, fmt="o", label="Score")
    axes.scatter(
        [match["target"] for match in played], places, 120, charts.COLOURS[1], marker="|", label="Target"
    )
    axes.axvline(50, color=charts.GREY, linewidth=0.8, zorder=0.9)
    axes.set_yticks(places, [match["label"] for match in played])
    axes.set(xlim=(0, 100), ylim=(len(played) - 0.5, -0.5), xlabel="The champion's score against the peer, %")
    axes.legend(loc="upper left")


TABLES: dict[str, Callable[[Results], Rows]] = {
    "peer": partial(matches, PEER),
    "own": partial(matches, OWN),
    "parts": parts,
}
FIGURES = {"peer": (peer_chart, 1.9)}
