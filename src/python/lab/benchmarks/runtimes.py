"""Measures the host: `python -m lab.benchmarks.runtimes [PART ...]`."""

import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from lab.benchmarks.parts import run_parts
from lab.jar import command, run_json

# Depths at which Jython takes a few seconds over the bench positions.
SPEED_CASES = [("santorini", "orthogonal", 6), ("santorini", "standard", 4), ("dots", "alternate", 4)]
WARM_UP_MILLIS = 3000
LAUNCHES = 9
TIME_LIMITS = [10, 100, 1000]
MILLIS_PER_LIMIT = 1000  # Each engine plays moves for about this long, and at least one.
ENGINES_PER_LIMIT = 3
FEW_NODES, MANY_NODES = 200_000, 2_000_000
PEAK_STAGES = [(1, 10_000), (20_000, 1)]  # Moves, and the time for each.


def speed() -> Iterator[str]:
    """Alpha-beta transpiled, against the same source on Jython. Both are warmed up alike."""
    for game, rules, depth in SPEED_CASES:
        bench = ["bench", "--game", game, "--rules", rules, "--agent", "alphabeta", "--depth", depth]
        jvm, jython = (
            run_json(*bench, "--warm-up", WARM_UP_MILLIS, "--runtime", runtime)
            for runtime in ["jvm", "jython"]
        )
        for ours, theirs in zip(jvm["searches"], jython["searches"], strict=True):
            if any(ours[key] != theirs[key] for key in ["move", "value", "nodes"]):
                sys.exit(f"the runtimes disagree: {ours} against {theirs}")
        fast, slow = jvm["nodes_per_second"], jython["nodes_per_second"]
        yield (
            f"{game} {rules}, depth {depth}: same moves, values and {jvm['nodes']:,} nodes; "
            f"{fast:,} against {slow:,} nodes/s, {fast / slow:.0f}x"
        )


def seconds_to_prompt() -> float:
    """The time from starting the jar in a terminal to its first prompt."""
    import pexpect  # Not on Windows, where the other parts still run.

    java, *arguments = command()
    started = time.perf_counter()
    with pexpect.spawn(java, arguments) as terminal:
        terminal.expect(r"Player 1\S*> ")
        return time.perf_counter() - started


def launch() -> Iterator[str]:
    """Launch to first prompt, with no arguments."""
    seconds = [seconds_to_prompt() for _ in range(LAUNCHES)]
    yield f"first prompt: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"


def start_engine(*options: object) -> "subprocess.Popen[str]":
    """A new engine for the standard rules."""
    engine = command("engine", "--rules", "standard", *options)
    return subprocess.Popen(engine, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(engine: "subprocess.Popen[str]", lines: str, reply: str) -> float:
    """The milliseconds from sending some lines to a reply."""
    started = time.perf_counter()
    print(lines, file=engine.stdin, flush=True)
    next(line for line in engine.stdout or [] if line.startswith(reply))
    return 1000 * (time.perf_counter() - started)


def first_move_millis(engine: "subprocess.Popen[str]", limit: int) -> float:
    """The time that a referee sees for the first move of a new game."""
    ask(engine, "uginewgame\nisready", "readyok")
    return ask(engine, f"position startpos\ngo movetime {limit}", "bestmove")


def move_millis(agent: str, limit: int, seed: int) -> list[float]:
    """The times of a new engine's moves."""
    with start_engine("--agent", agent, "--seed", seed) as engine:
        return [first_move_millis(engine, limit) for _ in range(max(1, MILLIS_PER_LIMIT // limit))]


def time_limits() -> Iterator[str]:
    """How closely limits are kept: over UGI, and by the only search of an `analyse`."""
    for agent in ["alphabeta", "champion"]:
        for limit in TIME_LIMITS:
            seeds = range(ENGINES_PER_LIMIT)
            runs = [move_millis(agent, limit, seed) for seed in seeds]
            times = [millis for run in runs for millis in run]
            late = sum(millis > limit + max(5, 0.05 * limit) for millis in times)
            analyse = ["analyse", "--rules", "standard", "--agent", agent, "--time", limit]
            analysed = max(run_json(*analyse, "--seed", seed)["millis"] for seed in seeds)
            yield (
                f"{agent}, {limit} ms: median {statistics.median(times):.1f}, slowest {max(times):.1f}, "
                f"slowest first move {max(run[0] for run in runs):.1f}, slowest analyse {analysed:.1f}; "
                f"{late} of {len(times)} over by more than 5% or 5 ms"
            )


def cold_start() -> Iterator[str]:
    """The champion's nodes in a fresh `analyse`'s first second, as a share of those in its next three."""
    for threads in (1, 2):
        analyse = ["analyse", "--rules", "standard", "--threads", threads, "--time"]
        first, four = (
            statistics.median(run_json(*analyse, millis, "--seed", seed)["nodes"] for seed in range(3))
            for millis in (1000, 4000)
        )
        warm = (four - first) / 3
        yield f"{threads} threads: {first:,} nodes, which is {first / warm:.0%} of {warm:,.0f} a second"


def memory() -> Iterator[str]:
    """Bytes for each further node. Comparing two sizes of search leaves out what each move allocates once."""
    for game in ["santorini", "dots"]:
        for agent in ["alphabeta", "champion"]:
            bench = ["bench", "--game", game, "--agent", agent, "--nodes"]
            few, many = run_json(*bench, FEW_NODES), run_json(*bench, MANY_NODES)
            extra = (many["allocated_bytes"] - few["allocated_bytes"]) / (many["nodes"] - few["nodes"])
            yield f"{game} {agent}: {extra:.4f} bytes a node, over {many['nodes']:,} nodes"


def peak() -> Iterator[str]:
    """The most memory that the default engine holds, by Linux's count, as it plays ever more moves."""
    with start_engine() as engine:
        for moves, limit in PEAK_STAGES:
            for _ in range(moves):
                first_move_millis(engine, limit)
            # The JVM gives memory back, and on Linux psutil reports only what is held now, not the peak.
            kilobytes = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{engine.pid}/status").read_text())[0]
            yield f"after {moves:,} more moves of {limit:,} ms: {int(kilobytes) // 1024} MB"


if __name__ == "__main__":
    run_parts(__doc__, [speed, launch, time_limits, cold_start, memory, peak])
