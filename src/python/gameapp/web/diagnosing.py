"""Diagnoses a patient for the Diagnose page, as `run_weka.py predict` does."""

import json
from threading import RLock

from gameai.errors import BadInput
from gameapp.diagnosis.answers import opinion_of, verdict_of
from gameapp.diagnosis.stages import choose_stage, findings_used
from gameapp.diagnosis.tree import Node, parse_tree, walk
from gameapp.host.web import Weka
from gameapp.plain_data import Json, is_number

STUDY_FILE = "dermatology.json"
STUDY_VERSION = 1

Findings = dict[str, float | None]  # By name. One that is left out, or None, was not recorded.


class StageModels:
    """The study's classifiers, trained on the findings of one stage."""

    def __init__(self, weka: Weka, study: Json, stage: Json) -> None:
        """Train them all."""
        self.findings = findings_used(study, stage)
        commands = study["classifiers"].items()
        self.classifiers = {
            name: weka.train(command, study["records"], self.findings) for name, command in commands
        }
        self.tree = parse_tree(self.classifiers["j48"].graph())

    def diagnose(self, findings: Findings, trusted_model: str) -> Json:
        """The keys of `predict --json` that concern the models, and the tree with the patient's path."""
        recorded = {name: value for name in self.findings if (value := findings.get(name)) is not None}
        opinions = {}
        for name, classifier in self.classifiers.items():
            probabilities = classifier.probabilities(list(recorded), list(recorded.values()))
            likeliest = probabilities.index(max(probabilities))
            opinions[name] = opinion_of(classifier.class_names(), probabilities, likeliest)
        reached = [node for node, _ in walk(self.tree, findings)]
        return {**verdict_of(opinions, trusted_model), "tree": tree_json(self.tree, reached)}


class Diagnoser:
    """Trains each stage's models when they are first needed. Weka's models serve one thread at a time."""

    def __init__(self, weka: Weka) -> None:
        """Start with no models."""
        self.weka = weka
        self.models_by_stage: dict[int, StageModels] = {}
        self.lock = RLock()

    def study(self) -> Json:
        """The study's description: findings, diseases, stages, classifiers and example patients."""
        study: Json = json.loads(self.weka.data_file(STUDY_FILE))
        if study["version"] != STUDY_VERSION:
            raise BadInput(f"data/{STUDY_FILE} is not of version {STUDY_VERSION}")
        return study

    def diagnose(self, findings: Findings) -> Json:
        """Both models' answers and the tree; or else what must still be recorded."""
        study = self.study()
        recorded = count_by_group(study, findings)
        index = choose_stage(study, recorded)
        if index is None:
            needs = [stage["needs"] for stage in reversed(study["stages"])]
            ways = [
                f"{each['at_least']} {each['group']} findings (so far {recorded[each['group']]})"
                for each in needs
            ]
            return {"needs": f"Record at least {' or '.join(ways)}."}
        stage = study["stages"][index]
        with self.lock:
            if index not in self.models_by_stage:
                self.models_by_stage[index] = StageModels(self.weka, study, stage)
            return {
                "stage": stage["name"],
                **self.models_by_stage[index].diagnose(findings, study["answer_from"]),
            }


def count_by_group(study: Json, findings: Findings) -> dict[str, int]:
    """How many findings of each group were recorded; BadInput for an unknown one or an impossible value."""
    known = {finding["name"]: finding for finding in study["findings"]}
    counts = {finding["group"]: 0 for finding in study["findings"]}
    for name, value in findings.items():
        if name not in known:
            raise BadInput(f"there is no finding called '{name}'")
        if value is None:
            continue
        finding = known[name]
        is_whole = finding["kind"] != "years"
        if not (is_number(value) and finding["min"] <= value <= finding["max"]) or (is_whole and value % 1):
            kind = "a whole number" if is_whole else "a number"
            raise BadInput(f"{finding['label']} must be {kind} from {finding['min']} to {finding['max']}")
        counts[finding["group"]] += 1
    return counts


def tree_json(node: Node, reached: list[Node]) -> Json:
    """A node and all below it, as the page draws them."""
    is_split = "finding" in node
    return {
        "label": node["finding"] if is_split else node["disease"],
        "threshold": node.get("threshold"),
        "records": node.get("patients"),
        "wrong": node.get("wrong"),
        "on_path": any(node is each for each in reached),
        "children": [tree_json(child, reached) for child in (node["low"], node["high"])] if is_split else [],
    }
