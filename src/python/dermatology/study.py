"""The study, step by step. Its results are plain data, from which every table and figure is drawn."""

import re
import sys
import time
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cached_property, partial

import numpy as np

from dermatology import metrics, models, nested, tree
from dermatology.engine import Dataset, Trained, weka_version
from dermatology.errors import Refusal
from dermatology.metrics import Json
from dermatology.models import MAIN, NAMES, Model
from dermatology.plan import Plan
from dermatology.records import Records
from dermatology.schema import AGE, DISEASES, FINDINGS, columns_of
from dermatology.validation import Fold, Validator, on_every_core, run_fold
from gameapp.diagnosis.tree import Node, parse_tree

VERSION = 1
LEAST_RECORDS = 20
LEAST_FINDINGS = 3
TIMED_FOLDS = 10
BLANKED_SHARES = (0.0, 0.25, 0.5, 0.75, 1.0)
WEIGHT = re.compile(r"^\s+(?:Threshold|Attrib \S+|Node \d+)\s+\S+$", re.MULTILINE)


class Study:
    """Compares the tree, the network and the reference models on some labelled records."""

    def __init__(self, records: Records, plan: Plan) -> None:
        """Check that the records are enough for the plan."""
        self.size = len(records.diseases)
        least = max(LEAST_RECORDS, plan.folds)
        if self.size < least:
            raise Refusal(f"there are {self.size} patients, and this study needs at least {least}")
        if len(records.columns) < LEAST_FINDINGS:
            raise Refusal(f"fewer than {LEAST_FINDINGS} findings are recorded")
        if plan.shuffle_labels:
            records = replace(
                records, diseases=np.random.default_rng(plan.seed).permutation(records.diseases)
            )
        self.records = records
        self.plan = plan
        self.models = models.compared(records.columns)
        self.validator = Validator(records, plan, keep=[self.models[name] for name in MAIN])

    def run(self) -> Json:
        """Every step in turn, each announced on standard error."""
        steps: list[tuple[str, str, Callable[[], object]]] = [
            ("data", "Describing the records", self.describe),
            ("models", "Cross-validating the models", self.compare),
            ("preprocessing", "Comparing ways to prepare the findings", self.preprocessing),
            ("parameters", "Varying the options", self.parameters),
            ("learning", "Training on fewer patients", self.learning),
            ("before_biopsy", "Leaving out the biopsy", self.before_biopsy),
            ("speed", "Timing the models", self.speed),
        ]
        if self.plan.nested:
            steps.append(("nested", "Searching inside the training folds", self.nested))
        results: Json = {"version": VERSION, "weka": weka_version(), "plan": asdict(self.plan)}
        began = time.monotonic()
        for number, (key, title, step) in enumerate(steps, start=1):
            print(f"[{number}/{len(steps)}, {time.monotonic() - began:.0f} s] {title}", file=sys.stderr)
            results[key] = step()
        return results | {"tree": self.tree}

    @cached_property
    def final(self) -> dict[str, Trained]:
        """The tree and the network, trained on all the records."""
        chosen = {name: self.models[name] for name in MAIN}
        return {name: Trained(model.command, self.validator.dataset(model)) for name, model in chosen.items()}

    @cached_property
    def tree(self) -> Node:
        """The final tree."""
        return parse_tree(self.final["j48"].graph())

    def folds(self, model: Model) -> list[Fold]:
        """A model's whole cross-validation."""
        return self.validator.run(model, self.plan.repeats)

    def variant(self, name: str, model: Model) -> Json:
        """The accuracy of a changed tree or network, and its lead over the chosen one on the same folds."""
        repeats = min(self.plan.repeats, self.plan.network_repeats) if name == "mlp" else self.plan.repeats
        folds = self.validator.run(model, repeats)
        chosen = self.validator.run(self.models[name], repeats)
        return metrics.accuracy(folds, self.size) | metrics.comparison(folds, chosen, self.plan.folds)

    def describe(self) -> Json:
        """Class balance, missing values, and how much each finding tells. No model uses this ranking."""
        values, diseases, columns = self.records.values, self.records.diseases, self.records.columns
        gains = Dataset.of(values, columns, diseases, categories=True).information_gains()
        counts = np.bincount(diseases, minlength=len(DISEASES)).tolist()
        gaps = np.isnan(values).sum(axis=0).tolist()
        return {
            "records": self.size,
            "findings": len(columns),
            "ignored_columns": self.records.ignored,
            "repeated_records": self.size - len(np.unique(np.nan_to_num(values, nan=-1), axis=0)),
            "classes": dict(zip(DISEASES, counts, strict=True)),
            "missing": {FINDINGS[column].name: gaps[column] for column in columns if gaps[column]},
            "information_gain": {
                FINDINGS[column].name: gain
                for gain, column in sorted(zip(gains, columns, strict=True), reverse=True)
            },
        }

    def compare(self) -> Json:
        """Every model's evaluation and its test against the tree and the network, and those two's sizes."""
        results = {
            name: {
                "name": NAMES[name],
                "command": model.command,
                "grades": "categories" if model.categories else "numbers",
                **metrics.evaluation(self.folds(model), self.size),
                "against": {
                    main: metrics.comparison(
                        self.folds(model), self.folds(self.models[main]), self.plan.folds
                    )
                    for main in MAIN
                    if main != name
                },
            }
            for name, model in self.models.items()
        }
        leaves = len(list(tree.leaves(self.tree)))
        unpruned = self.variant("j48", self.models["j48"].unpruned())
        results["j48"] |= {"nodes": 2 * leaves - 1, "leaves": leaves, "unpruned": unpruned}
        results["mlp"] |= {
            "hidden_units": int(self.models["mlp"].option("-H")),
            "weights": len(WEIGHT.findall(self.final["mlp"].description())),
        }
        return results

    def preprocessing(self) -> Json:
        """Grades as numbers or categories, and the ways to treat gaps, where there are any."""
        results = {}
        for name in MAIN:
            chosen = self.models[name]
            variants = {"numbers": chosen, "categories": replace(chosen, categories=True)}
            if np.isnan(self.records.values[:, chosen.columns]).any():
                variants |= {"gaps_filled": chosen.imputing(True), "gaps_left": chosen.imputing(False)}
            if AGE in chosen.columns:
                variants["without_age"] = chosen.without_age()
            results[name] = {key: self.variant(name, model) for key, model in variants.items()}
        return results

    def parameters(self) -> list[Json]:
        """A curve for each option. Nothing is chosen from these curves, since they use the test folds."""
        results = []
        for sweep in models.SWEEPS:
            chosen = self.models[sweep.model]
            points = [
                {"setting": value, **self.variant(sweep.model, chosen.with_option(sweep.flag, value))}
                for value in (sweep.values[:2] if self.plan.quick else sweep.values)
            ]
            about = {"model": sweep.model, "option": sweep.flag, "title": sweep.title}
            results.append(about | {"chosen": chosen.option(sweep.flag), "points": points})
        return results

    def learning(self) -> Json:
        """Accuracy by the number of training patients."""
        training = self.size * (1 - 1 / self.plan.folds)
        shares = (models.SHARES[0], 1.0) if self.plan.quick else models.SHARES
        return {
            name: [
                {
                    "patients": round(share * training),
                    **self.variant(name, replace(self.models[name], share=share)),
                }
                for share in shares
            ]
            for name in MAIN
        }

    def before_biopsy(self) -> Json | None:
        """Models of the clinical findings alone, beside the full models with biopsy findings left blank."""
        clinical = tuple(column for column in columns_of("clinical") if column in self.records.columns)
        if not 0 < len(clinical) < len(self.records.columns):
            return None
        return {
            name: {
                "clinical": metrics.evaluation(
                    self.folds(replace(self.models[name], columns=clinical)), self.size
                ),
                "blanked": [self.blanked(self.models[name], share) for share in BLANKED_SHARES],
            }
            for name in MAIN
        }

    def blanked(self, model: Model, share: float) -> Json:
        """The accuracy when each test patient lacks a random share of the biopsy findings."""
        biopsy = [column for column in columns_of("biopsy") if column in model.columns]
        count = int(share * len(biopsy))
        random = np.random.default_rng(self.plan.seed)
        values = self.records.values.copy()
        blanks = random.permuted(np.tile(biopsy, (self.size, 1)), axis=1)[:, :count]
        np.put_along_axis(values, blanks, np.nan, axis=1)
        dataset = Dataset.of(values, model.columns, self.records.diseases)
        splits = self.validator.splits(dataset, self.plan.repeats)
        folds = [
            Fold(fold.truth, fold.trained.probabilities(test))
            for fold, (_, test) in zip(self.folds(model), splits, strict=True)
            if fold.trained
        ]
        return {"blank": count, **metrics.accuracy(folds, self.size)}

    def speed(self) -> Json:
        """Each model's times, taken last because Java runs code slowly until it has compiled it."""
        results = {}
        for name, model in self.models.items():
            splits = self.validator.splits(self.validator.dataset(model), 1)[:TIMED_FOLDS]
            results[name] = metrics.speed(on_every_core(partial(run_fold, model), splits))
        return results

    def nested(self) -> Json:
        """The wide search, and the chosen options on the same folds."""
        repeats = min(self.plan.repeats, self.plan.nested_repeats)
        fixed = {name: self.validator.run(self.models[name], repeats) for name in MAIN}
        return {
            "searched": nested.search(self.validator, repeats),
            "fixed": {name: metrics.accuracy(folds, self.size) for name, folds in fixed.items()},
        }
