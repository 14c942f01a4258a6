"""The findings, diseases and chosen options, as `data/dermatology.json` states them."""

import json
from dataclasses import dataclass
from pathlib import Path

from dermatology.errors import Refusal
from gameapp.diagnosis.stages import findings_used

VERSION = 1

# A wheel carries the data inside this package, and a checkout has it at the top.
PACKAGE = Path(__file__).resolve().parent
DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parents[2] / "data"


@dataclass(frozen=True)
class Finding:
    """One thing that is recorded about a patient. Its kind is `grade`, `flag` or `years`."""

    name: str
    label: str
    group: str
    kind: str
    low: int
    high: int
    aliases: tuple[str, ...]


@dataclass(frozen=True)
class Stage:
    """The findings that a pair of models uses, and how many of `needed` a patient must have for them."""

    name: str
    columns: tuple[int, ...]
    needed: tuple[int, ...]
    at_least: int
    group: str


def columns_of(*groups: str) -> tuple[int, ...]:
    """Where the findings of these groups stand among all the findings."""
    return tuple(column for column, finding in enumerate(FINDINGS) if finding.group in groups)


STATED = json.loads((DATA / "dermatology.json").read_text(encoding="utf-8"))
if STATED["version"] != VERSION:
    raise Refusal(f"dermatology.json has version {STATED['version']}, and this program reads {VERSION}")

FINDINGS = tuple(
    Finding(f["name"], f["label"], f["group"], f["kind"], f["min"], f["max"], tuple(f.get("aliases", ())))
    for f in STATED["findings"]
)
FINDING_NAMED = {finding.name: finding for finding in FINDINGS}
AGE = FINDINGS.index(FINDING_NAMED["age"])
DISEASES: tuple[str, ...] = tuple(disease["name"] for disease in STATED["diseases"])
STAGES = tuple(
    Stage(
        stage["name"],
        tuple(FINDINGS.index(FINDING_NAMED[name]) for name in findings_used(STATED, stage)),
        columns_of(stage["needs"]["group"]),
        stage["needs"]["at_least"],
        stage["needs"]["group"],
    )
    for stage in STATED["stages"]
)
CLASSIFIERS: dict[str, str] = STATED["classifiers"]
ANSWER_FROM: str = STATED["answer_from"]
NOTICE: str = STATED["notice"]
RECORDS: Path = DATA / STATED["records"]
