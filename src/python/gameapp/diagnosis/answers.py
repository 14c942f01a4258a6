"""Puts together what the models say of one patient."""

from collections.abc import Sequence
from typing import TypedDict


class Opinion(TypedDict):
    """What one model says of one patient."""

    disease: str
    probability: float
    probabilities: dict[str, float]


class Verdict(TypedDict):
    """What all the models say. The disease and its probability are those of the most trusted model."""

    disease: str
    probability: float
    models: dict[str, Opinion]
    disagree: bool


def opinion_of(diseases: Sequence[str], probabilities: Sequence[float], likeliest: int) -> Opinion:
    """A model's probability for each disease, and the disease with this index as its answer."""
    by_disease = dict(zip(diseases, probabilities, strict=True))
    return {
        "disease": diseases[likeliest],
        "probability": probabilities[likeliest],
        "probabilities": by_disease,
    }


def verdict_of(opinions: dict[str, Opinion], trusted_model: str) -> Verdict:
    """The answer, given each model's opinion by its name."""
    trusted = opinions[trusted_model]
    disagree = any(opinion["disease"] != trusted["disease"] for opinion in opinions.values())
    return {
        "disease": trusted["disease"],
        "probability": trusted["probability"],
        "models": opinions,
        "disagree": disagree,
    }
