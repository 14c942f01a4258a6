"""One round of training: play, learn, and let the new weights play the best so far.

Each step leaves a file in the round's folder and is skipped if that is there, so a stopped run resumes.
"""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from gameai.santorini.champion.weights import weights_path
from lab.cluster.jobs import OUTPUT, Job, run_jobs
from lab.files import save
from lab.jar import command, run_json, with_files
from lab.santorini.fit import DEVICE, fit_moves, fit_values
from lab.santorini.model import Model

FORMAT_VERSION = 1
GAMES_PER_JOB = 10_000
MOVE_GAMES = 40_000  # The pattern scores are few, and learn from this many of the newest games.
SEEDS_PER_ROUND = 10_000
FIRST_SEED = 7_000_000  # Far from the small seeds that reported matches use.


@dataclass(frozen=True)
class Plan:
    """What a round does."""

    rules: str
    work: Path
    jar: Path
    games: int
    nodes: int
    examples: int
    memory: int
    gate_pairs: int
    scheduler: str | None
    workers: int | None

    def folder(self, number: int) -> Path:
        """Where a round keeps its files."""
        return self.work / f"round-{number:02}"


def run_round(plan: Plan, number: int, best: Path | None) -> dict[str, Any]:
    """Play with the `best` weights, or with `alphabeta` if there are none yet, and sum the round up."""
    folder = plan.folder(number)
    summary_file = folder / "summary.json"
    if not summary_file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        holder = jar_with(plan, best, folder / "holder.jar") if best else plan.jar
        play(plan, number, holder, "champion" if best else "alphabeta")
        if not (folder / "weights.bin").exists():
            learn(plan, number)
        summary = {"version": FORMAT_VERSION, "round": number, "games": plan.games, "nodes": plan.nodes}
        verdict = gate(plan, number, holder) if best else {"accepted": True}
        save(summary_file, json.dumps(summary | verdict).encode())
        for jar in folder.glob("*.jar"):
            jar.unlink()
    result: dict[str, Any] = json.loads(summary_file.read_text())
    return result


def jar_with(plan: Plan, weights: Path, target: Path) -> Path:
    """A copy of the jar whose champion has other weights."""
    return with_files(plan.jar, {f"gameai/{weights_path(plan.rules)}": weights.read_bytes()}, target)


def play(plan: Plan, number: int, jar: Path, agent: str) -> None:
    """Make the round's games."""
    print(f"Round {number}: {plan.games} games of {agent} against itself", file=sys.stderr)
    jobs = []
    for index, first in enumerate(range(0, plan.games, GAMES_PER_JOB)):
        arguments = ["selfplay", "--rules", plan.rules, "--agent", agent, "--nodes", plan.nodes]
        arguments += ["--games", min(GAMES_PER_JOB, plan.games - first), "--out", OUTPUT]
        arguments += ["--seed", FIRST_SEED + number * SEEDS_PER_ROUND + index]
        jobs.append(Job(arguments, plan.folder(number) / f"games-{index:04}.txt", appends=True))
    run_jobs(jobs, plan.scheduler, plan.workers, jar)


def learn(plan: Plan, number: int) -> None:
    """Go on from the last round's model, with the games of the latest rounds, newest first."""
    folder = plan.folder(number)
    rounds = range(number, max(0, number - plan.memory), -1)
    games = [file for past in rounds for file in sorted(plan.folder(past).glob("games-????.txt"))]
    values, moves = folder / "values.rows", folder / "moves.rows"
    arguments = ["--rules", plan.rules, "--values", values, "--moves", moves, "--move-games", MOVE_GAMES]
    subprocess.run(command("examples", *arguments, *games, jar=plan.jar), check=True)

    torch.manual_seed(number)
    model = Model().to(DEVICE)
    if number > 1:
        model.restore(torch.load(plan.folder(number - 1) / "model.pt", map_location=DEVICE))
    fit_values(model, values, plan.examples)
    fit_moves(model, moves)
    torch.save(model.state_dict(), folder / "model.pt")
    save(folder / "weights.bin", model.export())
    values.unlink()
    moves.unlink()


def gate(plan: Plan, number: int, holder: Path) -> dict[str, Any]:
    """The new weights are accepted if they win a match against the holder, at the same nodes a move."""
    folder = plan.folder(number)
    challenger = jar_with(plan, folder / "weights.bin", folder / "challenger.jar")
    arguments = ["match", challenger, holder, "--rules", plan.rules, "--nodes", plan.nodes]
    arguments += ["--pairs", plan.gate_pairs, "--seed", FIRST_SEED - number]
    if plan.workers:
        arguments += ["--concurrency", plan.workers]
    match = run_json(*arguments, jar=plan.jar)
    verdict = {key: match[key] for key in ("wins", "elo", "elo_low", "elo_high")}
    return verdict | {"accepted": match["wins"][0] > match["wins"][1]}
