"""Measures the match runner: `python -m lab.benchmarks.arena [cost] [ugi] [cores] [memory]`."""

import re
import shlex
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lab.benchmarks.parts import run_parts
from lab.jar import command, run_json

COST_PAIRS = 100_000
UGI_PAIRS = 1000
SETTLING_SECONDS, MEASURED_SECONDS = 6, 8
SMALL_HEAP = "-Xmx24m"


def timed_match(*arguments: object) -> tuple[dict[str, Any], float]:
    """A match's results, and the seconds from launch to exit."""
    began = time.perf_counter()
    results = run_json("match", *arguments)
    return results, time.perf_counter() - began


def cost() -> Iterator[str]:
    """Games a second between the two cheapest agents, Java's start included."""
    with tempfile.TemporaryDirectory() as out:
        for label, options in [("one core", []), ("one core, with --out", ["--out", out])]:
            results, seconds = timed_match(
                "greedy", "random", "--pairs", COST_PAIRS, "--concurrency", 1, *options
            )
            yield f"greedy against random, {label}: {results['games'] / seconds:,.0f} games/s"


def ugi() -> Iterator[str]:
    """The whole time of a match between two engines that do not think, over its moves."""
    engine = "ugi:" + shlex.join(command("engine", "--agent", "random"))
    results, seconds = timed_match(engine, engine, "--depth", 1, "--pairs", UGI_PAIRS, "--concurrency", 1)
    moves = sum(row["moves"] for row in results["standings"])
    yield f"over UGI: {1000 * seconds / moves:.3f} ms a move, in {moves:,} moves, three Java starts included"


def steady_rate(concurrency: int) -> float:
    """The games a second that a long match saves once Java has compiled it."""
    with tempfile.TemporaryDirectory() as out:
        match = ["match", "alphabeta", "alphabeta", "--nodes", 3000, "--pairs", 1_000_000, "--out", out]
        with subprocess.Popen(
            command(*match, "--concurrency", concurrency), stderr=subprocess.DEVNULL
        ) as run:
            counts = []
            for seconds in [SETTLING_SECONDS, MEASURED_SECONDS]:
                time.sleep(seconds)
                counts.append(Path(out, "games.jsonl").read_bytes().count(b"\n"))
            run.kill()
    return (counts[1] - counts[0]) / MEASURED_SECONDS


def cores() -> Iterator[str]:
    """Two games at a time against one. It needs an idle machine."""
    one, two = steady_rate(1), steady_rate(2)
    yield f"{one:.0f} games/s on one core, {two:.0f} on two, {two / one:.2f}x"


def memory() -> Iterator[str]:
    """The heap that is in use at the end, in a heap far smaller than the games' records."""
    for games in [10_000, 100_000, 1_000_000]:
        java, *rest = command("match", "greedy", "random", "--pairs", games // 2, "--json")
        flags = [SMALL_HEAP, "-XX:+UseSerialGC", "-Xlog:gc"]
        log = subprocess.check_output([java, *flags, *rest], text=True)
        held = [int(megabytes) for megabytes in re.findall(r"->(\d+)M", log)]
        yield f"{games:,} games under {SMALL_HEAP}: {held[-1]} MB in use after the last collection"


if __name__ == "__main__":
    run_parts(__doc__, [cost, ugi, cores, memory])
