"""Chooses the stage of a diagnosis: which findings the models may use, given how many were recorded.

`data/dermatology.json` lists the stages, the best informed first. Each needs so many findings of one group.
"""

from collections.abc import Mapping

from gameapp.plain_data import Json


def choose_stage(study: Json, recorded: Mapping[str, int]) -> int | None:
    """The index of the first stage for which enough is recorded, if any. `recorded` counts by group."""
    for index, stage in enumerate(study["stages"]):
        if recorded.get(stage["needs"]["group"], 0) >= stage["needs"]["at_least"]:
            return index
    return None


def findings_used(study: Json, stage: Json) -> list[str]:
    """The names of the findings that a stage's models are given, in the order of the records."""
    return [finding["name"] for finding in study["findings"] if finding["group"] in stage["groups"]]
