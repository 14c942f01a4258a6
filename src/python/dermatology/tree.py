"""A J48 tree's rules, and patients' paths through it, in words."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np

from dermatology.records import Matrix
from dermatology.schema import FINDING_NAMED, FINDINGS
from gameapp.diagnosis.tree import BOTH, HIGH, Node, walk

UNRECORDED = -1.0  # No finding can have this value. Unlike NaN, it equals itself.


def answers(split: Node) -> tuple[str, str]:
    """What a split's low and high branches say of its finding."""
    finding, threshold = FINDING_NAMED[split["finding"]], split["threshold"]
    if finding.kind == "years":
        return f"{threshold:g} or less", f"over {threshold:g}"
    grade = math.floor(threshold)
    if grade == 0:
        return "absent", "present"
    return f"at most grade {grade}", f"above grade {grade}"


def branches(split: Node) -> list[tuple[str, Node]]:
    """The low and the high branch, each with its condition in words."""
    label = FINDING_NAMED[split["finding"]].label
    low, high = answers(split)
    return [(f"{label} is {low}", split["low"]), (f"{label} is {high}", split["high"])]


def leaves(node: Node, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Node]]:
    """Each leaf with the conditions that lead to it."""
    if "disease" in node:
        yield path, node
        return
    for condition, child in branches(node):
        yield from leaves(child, (*path, condition))


def rules(root: Node) -> str:
    """The tree as one rule for each leaf."""
    return "\n".join(
        "IF   " + "\nAND  ".join(path or ["always"]) + f"\nTHEN {leaf['disease']} "
        f"(training patients: {leaf['patients']:g}, wrong: {leaf['wrong']:g})\n"
        for path, leaf in leaves(root)
    )


def path_in_words(root: Node, findings: dict[str, float | None]) -> tuple[str, ...]:
    """A patient's way down the tree. It ends at a leaf, or at a finding that is unrecorded."""
    conditions: list[str] = []
    for node, way in walk(root, findings):
        if way == BOTH:
            return (
                *conditions,
                f"{FINDING_NAMED[node['finding']].label} is unrecorded, so both branches are weighed",
            )
        if way:
            conditions.append(branches(node)[way == HIGH][0])
    return tuple(conditions)


def paths(root: Node, values: Matrix) -> list[tuple[str, ...]]:
    """Each patient's path. Patients who agree on all that the tree asks about share one."""
    asked = sorted({node["finding"] for node, way in walk(root, {}) if way})
    columns = [FINDINGS.index(FINDING_NAMED[name]) for name in asked]

    @cache
    def path_of(answered: tuple[float, ...]) -> tuple[str, ...]:
        """The path for these values."""
        return path_in_words(
            root, {name: value for name, value in zip(asked, answered, strict=True) if value != UNRECORDED}
        )

    return [path_of(tuple(row)) for row in np.nan_to_num(values[:, columns], nan=UNRECORDED).tolist()]
