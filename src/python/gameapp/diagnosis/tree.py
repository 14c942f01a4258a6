"""A J48 decision tree on numbers as plain data, and a patient's way down it."""

import re
from collections.abc import Mapping
from typing import NotRequired, TypedDict

# The parts of the text that J48 writes for Graphviz.
NODE = r'(?m)^N(\d+) \[label="(.*?)"'
LOW_EDGE = r'(?m)^N(\d+)->N(\d+) \[label="<= (.*?)"'
HIGH_EDGE = r'(?m)^N(\d+)->N(\d+) \[label="> '
LEAF = r"(.*) \(([\d.]+)(?:/([\d.]+))?\)"

LOW, HIGH, BOTH = "low", "high", "both"  # Which way a patient goes from a split.


class Node(TypedDict):
    """A leaf, with its training patients and how many of them it gets wrong; or else a split."""

    disease: NotRequired[str]
    patients: NotRequired[float]
    wrong: NotRequired[float]
    finding: NotRequired[str]
    threshold: NotRequired[float]
    low: NotRequired["Node"]  # For values up to the threshold.
    high: NotRequired["Node"]


def parse_tree(graph: str) -> Node:
    """The tree in the text that J48 gives."""
    labels = dict(re.findall(NODE, graph))
    lows = {parent: (child, float(threshold)) for parent, child, threshold in re.findall(LOW_EDGE, graph)}
    highs = dict(re.findall(HIGH_EDGE, graph))

    def subtree(number: str) -> Node:
        """A node and all below it."""
        if leaf := re.fullmatch(LEAF, labels[number]):
            return {"disease": leaf[1], "patients": float(leaf[2]), "wrong": float(leaf[3] or 0)}
        low, threshold = lows[number]
        return {
            "finding": labels[number],
            "threshold": threshold,
            "low": subtree(low),
            "high": subtree(highs[number]),
        }

    return subtree("0")


def walk(node: Node, findings: Mapping[str, float | None]) -> list[tuple[Node, str]]:
    """Each node that a patient reaches, from the top down, with the way that they go from it ("" at a leaf).

    Where a finding was not recorded, J48 follows both branches, and weighs their answers.
    """
    if "finding" not in node:
        return [(node, "")]
    value = findings.get(node["finding"])
    if value is None:
        return [(node, BOTH), *walk(node["low"], findings), *walk(node["high"], findings)]
    if value <= node["threshold"]:
        return [(node, LOW), *walk(node["low"], findings)]
    return [(node, HIGH), *walk(node["high"], findings)]
