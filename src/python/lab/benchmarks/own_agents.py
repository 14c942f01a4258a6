"""Measures users' agents: `python -m lab.benchmarks.own_agents [first_dozen] [second_dozen] [launch]`."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from lab.benchmarks.parts import run_parts
from lab.jar import JAR, command

SAMPLES = JAR.parents[1] / "tests/agents/samples"
MILLIS_PER_POSITION = 400
LEAST_SEARCH = 1000  # An agent that stops short of these nodes on a bench position is no searcher.
LAUNCHES = 3
RUNTIMES = {
    "compiled": ["--runtime", "jvm"],
    "CPython": ["--runtime", "cpython"],
    "PyPy": ["--runtime", "cpython", "--python", "pypy3"],
}


def agents_in(dozen: str) -> list[Path]:
    """The entry files of a dozen."""
    return sorted([*SAMPLES.glob(f"{dozen}/*.py"), *SAMPLES.glob(f"{dozen}/*/agent.py")])


def options_for(path: Path) -> list[object]:
    """The options that name an agent and its game."""
    return ["--agent", path, "--game", "dots" if "dots_" in path.as_posix() else "santorini", "--json"]


def speed_of(path: Path, runtime: str) -> int | None:
    """An agent's nodes a second, after `bench` has warmed it up. None if it does not run there, or search."""
    bench = command("bench", *options_for(path), "--time", MILLIS_PER_POSITION, *RUNTIMES[runtime])
    done = subprocess.run(bench, capture_output=True)
    totals = json.loads(done.stdout) if done.returncode == 0 else {"nodes": 0}
    return totals["nodes_per_second"] if totals["nodes"] >= LEAST_SEARCH else None


def speeds(dozen: str) -> Iterator[str]:
    """Each searching agent that compiles, against itself on CPython and on PyPy."""
    ratios = []
    for path in agents_in(dozen):
        compiled = speed_of(path, "compiled")
        if compiled and (cpython := speed_of(path, "CPython")):
            ratios.append(compiled / cpython)
            pypy = speed_of(path, "PyPy")
            against_pypy = f"{compiled / pypy:.1f}x PyPy" if pypy else "PyPy does not run it"
            name = path.relative_to(SAMPLES)
            yield f"{name}: {compiled:,} nodes/s, {ratios[-1]:.0f}x CPython, {against_pypy}"
    yield f"geometric mean of {len(ratios)} agents: {statistics.geometric_mean(ratios):.0f}x CPython"


def first_dozen() -> Iterator[str]:
    """The agents that the compiler was built with in view."""
    return speeds("first")


def second_dozen() -> Iterator[str]:
    """The agents that were written without sight of it."""
    return speeds("second")


def seconds_to_move(path: Path, cache: Path) -> float:
    """The time from starting the jar to its end, after a search of 100 nodes."""
    started = time.perf_counter()
    analyse = command("analyse", *options_for(path), "--nodes", 100)
    subprocess.run(analyse, env=os.environ | {"XDG_CACHE_HOME": str(cache)}, capture_output=True, check=True)
    return time.perf_counter() - started


def launch() -> Iterator[str]:
    """Launch to first move for the agents of both dozens: after an edit, and from the cache."""
    with tempfile.TemporaryDirectory() as folder:
        copies, cache = Path(shutil.copytree(SAMPLES, Path(folder, "samples"))), Path(folder, "cache")
        paths = [copies / path.relative_to(SAMPLES) for path in agents_in("*")]
        yield f"with an empty cache: {seconds_to_move(paths[0], cache):.2f} s"
        times: dict[str, list[float]] = {"after an edit": [], "from the cache": []}
        for path in paths * LAUNCHES:
            path.write_bytes(path.read_bytes() + b"# An edit.\n")
            for seconds in times.values():
                seconds.append(seconds_to_move(path, cache))
    for name, seconds in times.items():
        yield f"{name}: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"


if __name__ == "__main__":
    run_parts(__doc__, [first_dozen, second_dozen, launch])
