"""Learns the dots evaluation from nothing: `python -m lab.dots.train`, after `mvn package`.

Each generation plays itself with the last one's weights, and least squares fits the next to the results.
The games are seeded and run on one thread, so the same command writes the same weights.
"""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gameai.dots import champion
from gameai.dots.champion.evaluation import POINT, WEIGHT_UNIT, WEIGHTS_VERSION
from gameai.dots.champion.features import TERMS
from gameai.dots.champion.self_play import COLUMNS
from lab.jar import run_json

RULES = ["alternate", "classic"]
FIRST_SEED = 7_000_000  # Far from the seeds of the benchmark.
RIDGE = 30.0  # Pulls the weights of rare features towards zero.
MEMORY = 0.5  # How much the games of the generation before still count.


def self_play(weights: NDArray[np.int16], rules: str, seed: int, games: int) -> NDArray[np.float64]:
    """For each parity, the sums of the products of the features and the target over some games."""
    options = ["--rules", rules, "--seed", seed, "--games", games]
    products = run_json("products", "--weights=" + ",".join(map(str, weights)), *options)["products"]
    return np.array(products, dtype=np.float64).reshape(2, COLUMNS, COLUMNS)


def fit(products: NDArray[np.float64]) -> tuple[NDArray[np.int16], float]:
    """The contents of a weights file, and the share of the targets' sum of squares that they explain."""
    features, targets = products[:, :TERMS, :TERMS], products[:, :TERMS, TERMS:]
    solution = np.linalg.solve(features + RIDGE * np.eye(TERMS), targets)
    explained = float((solution * targets).sum() / products[:, TERMS, TERMS].sum())
    weights = np.rint(solution.ravel() * WEIGHT_UNIT / POINT)
    if np.abs(weights).max() > np.iinfo(np.int16).max:
        raise OverflowError("a weight does not fit in 16 bits")
    return np.concatenate([[WEIGHTS_VERSION], weights]).astype(np.int16), explained


def train(rules: str, generations: int, games: int) -> NDArray[np.int16]:
    """The weights after some generations, starting from all zeros."""
    weights = np.array([WEIGHTS_VERSION] + [0] * 2 * TERMS, dtype=np.int16)
    products = np.zeros((2, COLUMNS, COLUMNS))
    for generation in range(generations):
        products = MEMORY * products + self_play(weights, rules, FIRST_SEED + generation, games)
        weights, explained = fit(products)
        print(f"{rules}: generation {generation + 1} of {generations} explains {explained:.1%}", flush=True)
    return weights


def main() -> None:
    """Train, and write a weights file for each of the rules."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=RULES, help="train for these rules alone")
    parser.add_argument("--generations", type=int, default=7)
    parser.add_argument("--games", type=int, default=2000, help="games in each generation")
    parser.add_argument("--out", type=Path, default=Path(champion.__file__).parent, help="a folder")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    for rules in [options.rules] if options.rules else RULES:
        train(rules, options.generations, options.games).astype("<i2").tofile(options.out / f"{rules}.bin")
    print(f"Wrote the weights to {options.out}. Run `mvn package` to put them in the jar.")


if __name__ == "__main__":
    main()
