"""The tables and charts of parts a to d, and of the comparison of the rules."""

from collections.abc import Iterator

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from dermatology import charts
from lab.reports.essay import fixed, interval
from lab.reports.report import Results, Rows
from lab.reports.santorini.defeats import CAUSES
from lab.reports.santorini.playing import RULES

HEADINGS = [rules.title() for rules in RULES]
TERMS = {
    "height": "Each worker's level: 1 for level 1, and 3 for level 2",
    "climbs": "Each step up on offer, times the level that it leads to",
    "centre": "2 for a worker in the centre, and 1 for a worker beside it",
    "mobility": "Each legal step",
    "threat": "1 if the side to move can step onto level 3",
}
SELF_PLAYERS = {"random": "Random", "greedy": "Greedy", "three_plies": "Three plies", "champion": "Champion"}
SEARCHERS = {"minimax": "Minimax", "plain": "Alpha-beta, unordered", "ordered": "Alpha-beta, ordered"}


def panels(figure: Figure) -> Iterator[tuple[Axes, str]]:
    """Axes side by side on one scale, one for each of the rules."""
    for axes, rules in zip(figure.subplots(1, len(RULES), sharey=True), RULES, strict=True):
        axes.set_title(rules.title())
        yield axes, rules


def self_play(results: Results) -> Rows:
    """What each agent's games against itself are like."""
    return [["Rules", "Both sides", "First player wins, %", "Plies", "Legal moves", "Domes"]] + [
        [
            rules.title(),
            label,
            interval(games["first_wins"], 0),
            interval(games["plies"]),
            fixed(games["choices"]["value"], 0),
            fixed(games["domes"]["value"]),
        ]
        for rules in RULES
        for name, label in SELF_PLAYERS.items()
        for games in [results["rule_sets"][rules][name]]
    ]


def weights(results: Results) -> Rows:
    """The heuristic."""
    return [["Term", "Weight", "Counts"]] + [
        [term.title(), fixed(weight, 0), TERMS[term]] for term, weight in results["terms"]["weights"].items()
    ]


def terms(results: Results) -> Rows:
    """The heuristic's score without each term."""
    columns = [(rules, agent) for agent in ("greedy", "two_plies") for rules in RULES]
    return [
        ["Without", *(f"{agent.replace('_', ' ').capitalize()}, {rules}" for rules, agent in columns)]
    ] + [
        [term.title(), *(interval(results["terms"][rules][agent][term], 0) for rules, agent in columns)]
        for term in results["terms"]["weights"]
    ]


def ladder(results: Results) -> Rows:
    """What each ply costs minimax, and what it earns."""
    rows: list[list[object]] = [["Rules", "Depth", "Nodes a move", "Score against a ply less, %"]]
    for rules in RULES:
        for cost, games in zip(
            results["searches"][rules]["depths"], results["duel"][rules]["depths"], strict=False
        ):
            score = interval(games["ladder"], 0) if games["ladder"] else "–"
            rows.append([rules.title(), cost["depth"], interval(cost["nodes"]["minimax"], 0), score])
    return rows


def duel(results: Results) -> Rows:
    """Minimax against greedy, by depth and by seat."""
    return [["Rules", "Depth", "Both seats", "Moving first", "Moving second", "Plies"]] + [
        [
            rules.title(),
            row["depth"],
            *(interval(row[key]) for key in ("score", "first", "second")),
            fixed(row["plies"]["value"]),
        ]
        for rules in RULES
        for row in results["duel"][rules]["depths"]
    ]


def duel_chart(figure: Figure, results: Results) -> None:
    """Minimax's wins against greedy, a line for each seat."""
    for axes, rules in panels(figure):
        rows = results["duel"][rules]["depths"]
        depths = [row["depth"] for row in rows]
        for seat in ("first", "second"):
            charts.band(axes, depths, [row[seat] for row in rows], f"Minimax moves {seat}")
        axes.axhline(50, color=charts.GREY, linewidth=0.8)
        axes.set(xlabel="Minimax's depth in plies", xticks=depths)
    figure.axes[0].set_ylabel("Games won by minimax, %")
    figure.axes[0].legend(loc="center right")


def causes(results: Results) -> Rows:
    """What greedy faced on its last turn."""
    return [["Greedy faced", *HEADINGS]] + [
        [label, *(interval(results["duel"][rules]["causes"][cause], 0) for rules in RULES)]
        for cause, label in CAUSES.items()
    ]


def nodes_chart(figure: Figure, results: Results) -> None:
    """The three searches' growth with depth."""
    for axes, rules in panels(figure):
        rows = results["searches"][rules]["depths"]
        depths = [row["depth"] for row in rows]
        for name, label in SEARCHERS.items():
            charts.band(axes, depths, [row["nodes"][name] for row in rows], label)
        axes.set(xlabel="Depth in plies", xticks=depths, yscale="log")
    figure.axes[0].set_ylabel("Nodes a move")
    figure.axes[0].legend()


def savings(results: Results) -> Rows:
    """The three searches at the greatest depth that minimax was given."""
    rows: list[list[object]] = [["Rules", "Search", "Nodes", "Saved, %", "Time, ms"]]
    for rules in RULES:
        row = results["searches"][rules]["depths"][-1]
        for name, label in SEARCHERS.items():
            saved = 100 * (1 - row["nodes"][name]["value"] / row["nodes"]["minimax"]["value"])
            cells = interval(row["nodes"][name], 0), fixed(saved), interval(row["millis"][name])
            rows.append([f"{rules.title()}, depth {row['depth']}", label, *cells])
    return rows


def depths(results: Results) -> Rows:
    """The depth that each search finishes within a budget."""
    return [["Rules", "Nodes", "Positions", "Minimax", "Unordered", "Ordered", "Plies gained"]] + [
        [
            rules.title(),
            fixed(row["budget"], 0),
            row["gain"]["n"],
            *(fixed(row[name]["value"]) for name in SEARCHERS),
            interval(row["gain"]),
        ]
        for rules in RULES
        for row in results["searches"][rules]["budgets"]
    ]


TABLES = {
    table.__name__: table for table in (self_play, weights, terms, ladder, duel, causes, savings, depths)
}
FIGURES = {"duel": (duel_chart, 2.5), "nodes": (nodes_chart, 2.6)}
