"""Trains the network that tells the solver what proofs cost: `python -m lab.santorini.costs`.

Each round labels positions with the proof search, guided by the last round's network, and fits the network
to the latest rounds' labels. Round 1 starts from the network that ships.
"""

import argparse
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import gameai
from gameai.santorini.champion.weights import cost_weights_name, weights_path
from gameai.santorini.game import santorini_games
from lab.files import save
from lab.jar import JAR, command, with_files
from lab.options import positive
from lab.resumable import run_resumably

FIRST_SEED = 8_000_000  # Far from the small seeds that reported results use.
SEEDS_PER_ROUND = 100
GAMES_PER_JOB = 2500
MEMORY = 4  # How many rounds' labels the network learns from.


def parse_arguments() -> argparse.Namespace:
    """The command line."""
    parser = argparse.ArgumentParser(
        prog="python -m lab.santorini.costs",
        description="Label positions, train, and repeat. Run it again to resume, or to add rounds.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    rules = [game.rules for game in santorini_games()]
    parser.add_argument("--rules", choices=rules, default=rules[0], help="the rules to learn")
    parser.add_argument("--rounds", type=positive, default=6, help="rounds in all, finished ones included")
    parser.add_argument("--games", type=positive, default=10_000, help="games labelled a round")
    parser.add_argument("--nodes", type=positive, default=2000, help="nodes a position")
    parser.add_argument("--examples", type=positive, default=4_000_000, help="positions shown a round")
    parser.add_argument("--work", type=Path, default=Path("runs/costs"), help="where the rounds are kept")
    parser.add_argument("--workers", type=positive, default=2, help="JVMs at a time")
    parser.add_argument("--install", action="store_true", help="replace the shipped weights with the last")
    arguments = parser.parse_args()
    if not JAR.is_file():
        parser.error(f"there is no jar at {JAR}: run `mvn -q package` first")
    return arguments


def label(arguments: argparse.Namespace, number: int, jar: Path, folder: Path) -> None:
    """Write the files of rows that a round still lacks."""

    def label_part(index: int) -> None:
        """Label one job's games. Its file gets its name only once it is whole."""
        rows = folder / f"{index:03}.rows"
        if not rows.exists():
            draft = rows.with_suffix(".part")
            draft.unlink(missing_ok=True)
            options = ["--rules", arguments.rules, "--nodes", arguments.nodes, "--out", draft]
            options += ["--games", min(GAMES_PER_JOB, arguments.games - index * GAMES_PER_JOB)]
            seed = FIRST_SEED + number * SEEDS_PER_ROUND + index
            subprocess.run(command("costs", *options, "--seed", seed, jar=jar), check=True)
            draft.replace(rows)

    with ThreadPoolExecutor(arguments.workers) as pool:
        list(pool.map(label_part, range(-(-arguments.games // GAMES_PER_JOB))))


def train(arguments: argparse.Namespace) -> None:
    """Run the rounds that are not yet finished."""
    from lab.santorini.fit import fit_costs

    packed_name = weights_path(cost_weights_name(arguments.rules))
    weights = shipped = Path(gameai.__file__).parent / packed_name
    folders = [arguments.work / arguments.rules / f"round-{n:02}" for n in range(1, arguments.rounds + 1)]
    for number, folder in enumerate(folders, 1):
        if not (folder / "weights.bin").exists():
            folder.mkdir(parents=True, exist_ok=True)
            jar = with_files(JAR, {f"gameai/{packed_name}": weights.read_bytes()}, folder / "labeller.jar")
            label(arguments, number, jar, folder)
            jar.unlink()
            rows = [file for past in folders[:number][::-1][:MEMORY] for file in sorted(past.glob("*.rows"))]
            save(folder / "weights.bin", fit_costs(weights.read_bytes(), rows, arguments.examples))
        weights = folder / "weights.bin"
        print(f"Round {number}: {weights}", flush=True)
    if arguments.install:
        shutil.copyfile(weights, shipped)
        print("Installed: run `mvn -q package` to put them in the jar")


def main() -> None:
    """Train as the command line asks."""
    arguments = parse_arguments()
    run_resumably("training", lambda: train(arguments))


if __name__ == "__main__":
    main()
