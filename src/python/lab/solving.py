"""Runs the jar's `solve` on many positions, on all the cores, so that a stopped run can resume."""

import json
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from lab.files import save
from lab.jar import JAR, openings_file, run_json

FORMAT_VERSION = 1

Json = dict[str, Any]


def solve_all(positions: Sequence[str], *options: object, jar: Path = JAR) -> list[Json]:
    """What `solve` says of each position, from one start of the JVM."""
    with openings_file(positions) as openings:
        results: list[Json] = run_json("solve", "--openings", openings, *options, jar=jar)["results"]
    if len(results) < len(positions):
        raise RuntimeError(f"the solver stopped after {len(results)} of {len(positions)} positions")
    return results


def in_batches(
    positions: Sequence[str],
    size: int,
    work: Callable[[Sequence[str], Path], list[Json]],
    folder: Path,
    workers: int,
) -> list[Json]:
    """The result of `work` for each position. It is given a batch, and a name for any files that it needs.

    A batch leaves its results in `folder`, and is not run again if they are there for the same positions.
    """
    batches = [list(positions[first : first + size]) for first in range(0, len(positions), size)]

    def results_of(number: int) -> list[Json]:
        """One batch's results, from its file if possible."""
        file = folder / f"{number:03}.json"
        wanted = {"version": FORMAT_VERSION, "positions": batches[number]}
        stored = json.loads(file.read_text()) if file.exists() else {}
        if any(stored.get(key) != value for key, value in wanted.items()):
            stored = wanted | {"results": work(batches[number], file.with_suffix(""))}
            save(file, json.dumps(stored).encode())
            print(f"{folder.name}: batch {number + 1} of {len(batches)} is done", file=sys.stderr, flush=True)
        return list(stored["results"])

    with ThreadPoolExecutor(workers) as pool:
        return [result for results in pool.map(results_of, range(len(batches))) for result in results]
