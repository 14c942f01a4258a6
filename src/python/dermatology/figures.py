"""The study's figures. Each is drawn from the results alone."""

import textwrap
from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from dermatology import charts, tree
from dermatology.models import MAIN, NAMES
from dermatology.schema import DISEASES, FINDING_NAMED
from gameapp.diagnosis.tree import Node

Results = dict[str, Any]
TELLING_SHOWN = 12
TREE_LEVELS = 9  # deeper branches are folded, to keep the type readable
TREE_LEAVES = 14
GROUP_COLOURS = {"biopsy": charts.COLOURS[2], "clinical": charts.COLOURS[4]}


def curve(axes: Axes, points: list[Results], x: str, name: str) -> None:
    """One model's accuracy with its interval, always in that model's colour and marker."""
    place = MAIN.index(name)
    axes.set_prop_cycle(color=[charts.COLOURS[place]], marker=[charts.MARKERS[place]])
    estimates = [point | {"value": point["accuracy"]} for point in points]
    charts.band(axes, [point[x] for point in points], estimates, NAMES[name])


def description(figure: Figure, results: Results) -> None:
    """The class balance, and the findings that tell most."""
    balance, telling = figure.subplots(1, 2, width_ratios=(1, 1.2))
    classes = results["data"]["classes"]
    balance.bar_label(balance.barh(list(classes), list(classes.values()), color=charts.GREY), padding=2)
    balance.set_xlabel("patients")
    gains = list(results["data"]["information_gain"].items())[:TELLING_SHOWN]
    findings = [FINDING_NAMED[name] for name, _ in gains]
    colours = [GROUP_COLOURS[finding.group] for finding in findings]
    labels = [finding.label + ("*" if finding.group == "clinical" else "") for finding in findings]
    telling.barh(labels, [gain for _, gain in gains], color=colours)
    telling.set_xlabel("information gain (bits)")
    keys = [Patch(color=GROUP_COLOURS["biopsy"]), Patch(color=GROUP_COLOURS["clinical"])]
    figure.legend(keys, ["biopsy", "clinical (*)"], loc="outside upper right", ncols=2)
    for axes in (balance, telling):
        axes.invert_yaxis()
        axes.grid(False, axis="y")


def decision_tree(figure: Figure, results: Results) -> None:
    """The final tree as an outline: a row for each node, indented under its parent."""
    axes = figure.subplots()
    axes.axis("off")
    levels = max(
        depth for depth in range(1, TREE_LEVELS + 1) if shown_leaves(results["tree"], depth) <= TREE_LEAVES
    )
    rows = 0

    def draw(node: Node, depth: int) -> tuple[int, int]:
        """Draw a node and all below it, and give its place."""
        nonlocal rows
        row, rows = rows, rows + 1
        text, colour = node_label(node, folded=depth == levels)
        box = {"boxstyle": "round,pad=0.3", "facecolor": colour, "edgecolor": charts.GREY, "linewidth": 0.6}
        axes.text(depth, row, text, va="center", fontsize=8, bbox=box, zorder=3)
        if "finding" in node and depth < levels:
            sides = zip(tree.answers(node), (node["low"], node["high"]), strict=True)
            # The smaller branch comes first, so that a long tree reads as a list of questions.
            for answer, child in sorted(sides, key=lambda side: shown_leaves(side[1], levels)):
                x, y = draw(child, depth + 1)
                axes.plot(
                    [depth + 0.1, depth + 0.1, x - 0.06], [row, y, y], color=charts.GREY, marker="", lw=0.8
                )
                short = answer.replace("at most grade", "≤").replace("above grade", ">")
                axes.text(depth + 0.16, y - 0.06, short, fontsize=7, va="bottom")
        return depth, row

    draw(results["tree"], 0)
    axes.set(xlim=(-0.1, TREE_LEVELS + 2.5), ylim=(rows - 0.4, -0.6))


def shown_leaves(node: Node, levels: int) -> int:
    """The number of ends that a tree has when it is cut off after some levels."""
    if "disease" in node or levels == 0:
        return 1
    return shown_leaves(node["low"], levels - 1) + shown_leaves(node["high"], levels - 1)


def node_label(node: Node, folded: bool) -> tuple[str, str]:
    """A node's text and colour."""
    if "disease" in node:
        tint = charts.COLOURS[DISEASES.index(node["disease"])] + "40"
        return f"{node['disease']}: {node['patients'] - node['wrong']:.0f} of {node['patients']:.0f}", tint
    if folded:
        return f"{len(list(tree.leaves(node)))} more rules", "#eeeeee"
    return f"{FINDING_NAMED[node['finding']].label}?", "white"


def confusion(figure: Figure, results: Results) -> None:
    """The two confusion matrices, in patients per repetition."""
    names = [textwrap.fill(disease, 16) for disease in DISEASES]
    panels = figure.subplots(1, 2, sharey=True)
    for axes, name in zip(panels, MAIN, strict=True):
        model = results["models"][name]
        counts = np.array(model["confusion"]) / model["repeats"]
        shares = np.sqrt(counts / np.maximum(counts.sum(axis=1, keepdims=True), 1))
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=1, aspect="auto")
        for row, column in np.argwhere(counts):
            colour = "white" if shares[row, column] > 0.6 else "black"
            axes.text(column, row, f"{counts[row, column]:.1f}", ha="center", va="center", color=colour)
        axes.set_xticks(range(len(names)), names, rotation=90)
        axes.set_yticks(range(len(names)), names)
        axes.set(title=model["name"], xlabel="diagnosed as")
        axes.grid(False)
    panels[0].set_ylabel("true disease")


def parameters(figure: Figure, results: Results) -> None:
    """Accuracy as each option varies. A dotted line marks the value in use."""
    panels = figure.subplots(1, len(results["parameters"]), sharey=True)
    for axes, sweep in zip(panels, results["parameters"], strict=True):
        curve(axes, sweep["points"], "setting", sweep["model"])
        axes.axvline(sweep["chosen"], color=charts.GREY, linestyle=":", marker="")
        axes.set(xscale="log", xlabel=textwrap.fill(sweep["title"], 18), title=NAMES[sweep["model"]])
        settings = [point["setting"] for point in sweep["points"]]
        axes.set_xticks(settings, [f"{setting:g}" for setting in settings], rotation=90)
        axes.minorticks_off()
    panels[0].set_ylabel("accuracy (%)")


def learning(figure: Figure, results: Results) -> None:
    """Accuracy by the number of training patients and, if there is a biopsy, by how much of it is blank."""
    before = results["before_biopsy"]
    panels = figure.subplots(1, 2 if before else 1, squeeze=False)[0]
    for place, name in enumerate(MAIN):
        curve(panels[0], results["learning"][name], "patients", name)
        if before:
            curve(panels[1], before[name]["blanked"], "blank", name)
            level = before[name]["clinical"]["accuracy"]
            panels[1].axhline(level, color=charts.COLOURS[place], linestyle=":", marker="")
    panels[0].set(xlabel="training patients", ylabel="accuracy (%)")
    panels[0].legend(loc="lower right")
    if before:
        panels[1].set_xlabel("biopsy findings left blank\n(dotted: trained on clinical findings alone)")


def calibration(figure: Figure, results: Results) -> None:
    """How often a diagnosis is right, by the confidence with which it is given."""
    axes = figure.subplots()
    axes.axline((50, 50), slope=1, color=charts.GREY, linestyle=":", marker="", label="perfect calibration")
    for name, offset in zip(MAIN, ((3, -10), (-18, 4)), strict=True):
        bins = results["models"][name]["calibration"]["bins"]
        (line,) = axes.plot([b["confidence"] for b in bins], [b["accuracy"] for b in bins], label=NAMES[name])
        for b in bins:
            place = (b["confidence"], b["accuracy"])
            axes.annotate(
                str(b["answers"]),
                place,
                offset,
                textcoords="offset points",
                color=line.get_color(),
                fontsize=7,
            )
    axes.set(xlabel="confidence (%); numbers count the answers", ylabel="right (%)")
    axes.legend()


# Each figure's drawing function and height in inches.
FIGURES: dict[str, tuple[Callable[[Figure, Results], None], float]] = {
    "description": (description, 2.6),
    "tree": (decision_tree, 4.4),
    "confusion": (confusion, 3.5),
    "parameters": (parameters, 2.5),
    "learning": (learning, 2.7),
    "calibration": (calibration, 3.2),
}
