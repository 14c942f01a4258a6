"""Trains the Santorini champion from nothing: `python -m lab.santorini --rules standard`."""

import argparse
import shutil
from pathlib import Path

import gameai
from gameai.santorini.game import santorini_games
from lab.jar import JAR
from lab.options import positive
from lab.resumable import run_resumably


def parse_arguments() -> argparse.Namespace:
    """The command line."""
    parser = argparse.ArgumentParser(
        prog="python -m lab.santorini",
        description="Generate games, train, gate, and repeat. Run it again to resume, or to add rounds.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    rules = [game.rules for game in santorini_games()]
    parser.add_argument("--rules", choices=rules, default=rules[0], help="the rules to learn")
    parser.add_argument("--rounds", type=positive, default=8, help="rounds in all, finished ones included")
    parser.add_argument("--games", type=positive, default=250_000, help="self-play games a round")
    parser.add_argument("--nodes", type=positive, default=300, help="nodes a move")
    parser.add_argument("--examples", type=positive, default=60_000_000, help="positions shown a round")
    parser.add_argument("--memory", type=positive, default=6, help="how many rounds' games to learn from")
    parser.add_argument("--gate-pairs", type=positive, default=800, help="pairs of games that judge a round")
    parser.add_argument("--work", type=Path, default=Path("runs/training"), help="where the rounds are kept")
    parser.add_argument("--jar", type=Path, default=JAR, help="the jar that plays")
    parser.add_argument("--scheduler", help="a Dask scheduler's address, in place of local processes")
    parser.add_argument("--workers", type=positive, help="local processes, if not one for each core")
    parser.add_argument("--install", action="store_true", help="replace the shipped weights with the best")
    arguments = parser.parse_args()
    if not arguments.jar.is_file():
        parser.error(f"there is no jar at {arguments.jar}: run `mvn -q package` first")
    return arguments


def train(arguments: argparse.Namespace) -> None:
    """Run the rounds that are not yet finished, and say how each went."""
    from gameai.santorini.champion.weights import weights_path
    from lab.santorini.rounds import Plan, run_round

    settings = {name: value for name, value in vars(arguments).items() if name not in ("rounds", "install")}
    plan = Plan(**settings | {"work": arguments.work / arguments.rules, "jar": arguments.jar.resolve()})
    best = None
    for number in range(1, arguments.rounds + 1):
        summary = run_round(plan, number, best)
        score = " {}-{}".format(*summary["wins"]) if "wins" in summary else ""
        print(f"Round {number}: {'accepted' if summary['accepted'] else 'rejected'}{score}", flush=True)
        if summary["accepted"]:
            best = plan.folder(number) / "weights.bin"
    print(f"The best weights are {best}")
    if arguments.install and best:
        shutil.copyfile(best, Path(gameai.__file__).parent / weights_path(plan.rules))
        print("Installed: run `mvn -q package` to put them in the jar")


def main() -> None:
    """Train as the command line asks."""
    arguments = parse_arguments()
    run_resumably("training", lambda: train(arguments))


if __name__ == "__main__":
    main()
