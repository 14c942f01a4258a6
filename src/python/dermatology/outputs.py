"""Writes a study's results, figures, rules, models and data to a folder."""

import json
import sys
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from dermatology import charts, figures, summary, tree
from dermatology.errors import Refusal
from dermatology.metrics import Json
from dermatology.schema import RECORDS
from dermatology.study import Study

ARFF_FILES = {"grades-as-numbers.arff": False, "grades-as-categories.arff": True}


def prepare(folder: Path, source: Path) -> None:
    """Make the folder before the long work, and see that the records will not be written over."""
    if source.resolve() in [(folder / name).resolve() for name in ARFF_FILES]:
        raise Refusal(f"the study would write over {source}; choose another --out")
    folder.mkdir(parents=True, exist_ok=True)


def credit(source: Path) -> str:
    """The comments that open the shipped records, which their licence requires of any copy."""
    if source != RECORDS:
        return ""
    lines = RECORDS.read_text(encoding="utf-8").splitlines(keepends=True)
    return "".join(takewhile(lambda line: line.startswith("%"), lines))


def write(study: Study, results: Json, folder: Path, source: Path) -> None:
    """Write every file."""
    print("Writing the files and figures", file=sys.stderr)
    texts = {
        "results.json": json.dumps(results, indent=1, allow_nan=False) + "\n",
        "summary.txt": summary.text(results).lstrip(),
        "rules.txt": tree.rules(results["tree"]),
    }
    for name, categories in ARFF_FILES.items():
        dataset = study.validator.dataset(replace(study.models["j48"], categories=categories))
        texts[name] = credit(source) + dataset.arff()
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    for name, trained in study.final.items():
        trained.save(folder / f"{name}.model")
    for name, (draw, height) in figures.FIGURES.items():
        with charts.figure(folder / f"{name}.png", height) as figure:
            draw(figure, results)
