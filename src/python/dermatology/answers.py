"""Writes diagnoses as text, JSON, CSV or a workbook. What users typed stays text in each."""

import csv
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from dermatology.diagnosis import Diagnosis
from dermatology.schema import ANSWER_FROM, DISEASES, FINDING_NAMED
from gameapp.diagnosis.answers import Opinion

FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r")
STAGE_NOTES = {"full": "", "clinical": " (clinical-only model: no biopsy, or too little of one)"}
COLUMNS = ["predicted disease", "probability", "model", "tree's disease", "models disagree", "tree's path"]


def printable(text: str) -> str:
    """Text with its control characters escaped, so that it cannot drive the terminal."""
    return text if text.isprintable() else "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def chances(opinion: Opinion) -> str:
    """The diseases that a model gives half a percent or more, likeliest first."""
    likely = [(-chance, name) for name, chance in opinion["probabilities"].items() if chance >= 0.005]
    return ", ".join([f"{name} {-chance:.0%}" for chance, name in sorted(likely)])


def write_text(diagnoses: Iterable[Diagnosis], file: TextIO) -> None:
    """A paragraph for each patient."""
    for diagnosis in diagnoses:
        who = "".join([f", {name} {text}" for name, text in diagnosis["extra"].items() if text])
        lines = [
            f"Line {diagnosis['line']}{printable(who)}: {diagnosis['disease']}, "
            f"{diagnosis['probability']:.0%}{STAGE_NOTES[diagnosis['stage']]}",
            f"  network: {chances(diagnosis['models']['mlp'])}",
            f"  tree:    {chances(diagnosis['models']['j48'])}",
            f"  path:    {'; '.join(diagnosis['path'])}",
        ]
        if diagnosis["missing"]:
            labels = (FINDING_NAMED[name].label for name in diagnosis["missing"])
            lines.append(f"  unrecorded: {', '.join(labels)}")
        if diagnosis["disagree"]:
            lines.append("  The two models disagree.")
        file.write("\n".join(lines) + "\n\n")


def write_json(diagnoses: Iterable[Diagnosis], file: TextIO) -> None:
    """A list with one patient on each line."""
    encode = json.JSONEncoder(check_circular=False).encode
    file.write("[")
    for place, diagnosis in enumerate(diagnoses):
        file.write((",\n" if place else "\n") + encode(diagnosis))
    file.write("\n]\n")


def table(diagnoses: Iterable[Diagnosis]) -> Iterator[list[str | float]]:
    """A header, then a row for each patient that starts with the user's own columns."""
    for place, diagnosis in enumerate(diagnoses):
        if place == 0:
            yield [*diagnosis["extra"], "line", *COLUMNS, "unrecorded", *DISEASES]
        yield [
            *diagnosis["extra"].values(),
            diagnosis["line"],
            diagnosis["disease"],
            diagnosis["probability"],
            diagnosis["stage"],
            diagnosis["models"]["j48"]["disease"],
            "yes" if diagnosis["disagree"] else "no",
            "; ".join(diagnosis["path"]),
            " ".join(diagnosis["missing"]),
            *diagnosis["models"][ANSWER_FROM]["probabilities"].values(),
        ]


def save_csv(diagnoses: Iterable[Diagnosis], path: Path) -> None:
    """A CSV file, in which an apostrophe keeps a spreadsheet from running text as a formula."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(
            [f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_MARKS) else cell for cell in row]
            for row in table(diagnoses)
        )


def save_workbook(diagnoses: Iterable[Diagnosis], path: Path) -> None:
    """A workbook whose text cells are exactly as typed."""
    from xlsxwriter import Workbook  # here, so that the other formats do not wait for it

    with path.open("wb") as file, Workbook(file, {"constant_memory": True}) as book:
        sheet = book.add_worksheet("Diagnoses")
        sheet.freeze_panes(1, 0)
        for line, row in enumerate(table(diagnoses)):
            for place, cell in enumerate(row):
                (sheet.write_string if isinstance(cell, str) else sheet.write_number)(line, place, cell)


def save_json(diagnoses: Iterable[Diagnosis], path: Path) -> None:
    """A JSON file."""
    with path.open("w", encoding="utf-8") as file:
        write_json(diagnoses, file)


SAVERS = {".csv": save_csv, ".xlsx": save_workbook, ".json": save_json}
