"""Diagnoses patients with models that are trained on the spot from the shipped records."""

from collections.abc import Iterator
from functools import cache
from itertools import compress

import numpy as np

from dermatology import tree
from dermatology.engine import Dataset, Trained
from dermatology.errors import Refusal
from dermatology.records import Indices, Matrix, Patients, read_records
from dermatology.schema import ANSWER_FROM, CLASSIFIERS, DISEASES, FINDINGS, RECORDS, STAGES, STATED, Stage
from gameapp.diagnosis.answers import Opinion, Verdict, opinion_of, verdict_of
from gameapp.diagnosis.stages import choose_stage
from gameapp.diagnosis.tree import parse_tree

BATCH = 20_000  # patients at a time, which bounds Java's memory
DECIMALS = 4


class Diagnosis(Verdict):
    """All that is said of one patient."""

    line: int
    extra: dict[str, str]
    stage: str
    path: tuple[str, ...]
    missing: list[str]


class StageModels:
    """The tree and the network of one stage."""

    def __init__(self, stage: Stage) -> None:
        """Train both on the shipped records."""
        records = read_records(RECORDS)
        training = Dataset.of(records.values, stage.columns, records.diseases)
        self.stage = stage
        self.models = {name: Trained(command, training) for name, command in CLASSIFIERS.items()}
        self.tree = parse_tree(self.models["j48"].graph())

    def diagnose(self, patients: Patients, rows: Indices) -> Iterator[Diagnosis]:
        """The diagnoses of the patients in `rows`."""
        values = patients.values[rows]
        dataset = Dataset.of(values, self.stage.columns)
        said = {name: opinions(model.probabilities(dataset)) for name, model in self.models.items()}
        paths = tree.paths(self.tree, values)
        names = [FINDINGS[column].name for column in self.stage.columns]
        unrecorded = np.isnan(values[:, self.stage.columns]).tolist()
        for place, row in enumerate(rows.tolist()):
            models = {name: opinion[place] for name, opinion in said.items()}
            yield {
                "line": patients.lines[row],
                "extra": {name: texts[row] for name, texts in patients.extra.items()},
                "stage": self.stage.name,
                **verdict_of(models, ANSWER_FROM),
                "path": paths[place],
                "missing": list(compress(names, unrecorded[place])),
            }


def opinions(probabilities: Matrix) -> list[Opinion]:
    """Each row's likeliest disease, with the probabilities rounded."""
    likeliest = probabilities.argmax(axis=1).tolist()
    rounded = probabilities.round(DECIMALS).tolist()
    return [opinion_of(DISEASES, row, best) for best, row in zip(likeliest, rounded, strict=True)]


def choose_stages(patients: Patients) -> Indices:
    """Each patient's stage. Patients with the same numbers of recorded findings share one."""
    counts = np.array([(~np.isnan(patients.values[:, stage.needed])).sum(axis=1) for stage in STAGES]).T

    @cache
    def stage_for(recorded: tuple[int, ...]) -> int | None:
        """The stage, given how many of the findings that each stage needs are recorded."""
        return choose_stage(
            STATED, {stage.group: count for stage, count in zip(STAGES, recorded, strict=True)}
        )

    stages = [stage_for(tuple(row)) for row in counts.tolist()]
    if None in stages:
        row = stages.index(None)
        shortfalls = (
            f"{count} of the {len(stage.needed)} {stage.group} findings where {stage.at_least} are needed"
            for stage, count in zip(STAGES, counts[row], strict=True)
        )
        raise Refusal(f"line {patients.lines[row]} has too few findings: {', and '.join(shortfalls)}")
    return np.array(stages, dtype=np.intp)


def diagnose(patients: Patients, stages: Indices) -> Iterator[Diagnosis]:
    """The diagnoses in the file's order. Training comes at once, so that it cannot fail amid the output."""
    trained = {stage: StageModels(STAGES[stage]) for stage in set(stages.tolist())}

    def in_batches() -> Iterator[Diagnosis]:
        """Share each batch out among the stages, and put their answers back in order."""
        for start in range(0, len(stages), BATCH):
            batch = stages[start : start + BATCH]
            answers = {
                stage: models.diagnose(patients, start + np.flatnonzero(batch == stage))
                for stage, models in trained.items()
            }
            for stage in batch.tolist():
                yield next(answers[stage])

    return in_batches()
