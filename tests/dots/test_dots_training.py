"""The training of the dots evaluation, through the jar."""

import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np

from gameai.dots.champion.evaluation import POINT, WEIGHT_UNIT, WEIGHTS_VERSION
from gameai.dots.champion.features import TERMS
from lab.dots.train import fit


def test_least_squares_finds_the_weights_behind_some_targets():
    """For each parity by itself."""
    rng = np.random.default_rng(1)
    wanted = rng.integers(-300, 300, (2, TERMS))
    features = rng.normal(scale=50, size=(2, 4000, TERMS))
    targets = features @ (wanted * POINT / WEIGHT_UNIT)[..., None]
    columns = np.concatenate([features, targets], axis=2)
    # Weka's JVM may be in this process. It shrinks the main thread's stack, which OpenBLAS then overflows.
    with ProcessPoolExecutor(1, get_context("spawn")) as elsewhere:
        weights, explained = elsewhere.submit(fit, columns.transpose(0, 2, 1) @ columns).result()
    assert weights.tolist() == [WEIGHTS_VERSION, *wanted.ravel()]
    assert explained > 0.999


def test_the_same_command_learns_the_same_weights(jar, tmp_path):
    """Two short generations. `jar` is here so that a missing build is named."""
    command = [sys.executable, "-m", "lab.dots.train", "--rules=classic", "--generations=2", "--games=6"]
    for folder in ("one", "other"):
        subprocess.run([*command, "--out", tmp_path / folder], check=True, capture_output=True)
    one, other = (np.fromfile(tmp_path / folder / "classic.bin", "<i2") for folder in ("one", "other"))
    assert one.tolist() == other.tolist()
    assert (one[0], len(one)) == (WEIGHTS_VERSION, 1 + 2 * TERMS)
    assert np.count_nonzero(one) > TERMS / 2
