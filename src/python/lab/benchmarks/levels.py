"""Plays each level of the browser app against the one below: `python -m lab.benchmarks.levels`."""

import argparse
from itertools import pairwise

from gameai.registry import all_games
from gameapp.analysis.levels import LEVELS
from lab.jar import run_json

SIZES = {"dots": ["--size", "4x4"]}  # The smallest square board that the champion does not solve at once.


def main() -> None:
    """Print a table of the higher level's score, with its 95% interval, and in dots its mean lead."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", help="the levels to measure, by name (default: all)")
    parser.add_argument("--pairs", type=int, default=40, help="pairs of games in a match (default: 40)")
    parser.add_argument("--seed", type=int, default=930_001, help="fixes the starts")
    options = parser.parse_args()
    games = all_games()
    print("| Level | Agent | " + " | ".join(f"{game.name}, {game.rules}" for game in games) + " |")
    print("|---" * (2 + len(games)) + "|")
    for lower, higher in pairwise(LEVELS):
        if options.levels and higher.name.lower() not in map(str.lower, options.levels):
            continue
        cells = [higher.name, f"`{higher.spec}`"]
        for game in games:
            variant = ["--game", game.name, "--rules", game.rules, *SIZES.get(game.name, [])]
            length = ["--pairs", options.pairs, "--seed", options.seed]
            result = run_json("match", higher.spec, lower.spec, *variant, *length)
            low, high = max(0, result["score_low"]), min(1, result["score_high"])
            margin = f", {result['margin']:+.1f}" if game.has_points() else ""
            cells.append(f"{result['score']:.0%} ({100 * low:.0f}–{100 * high:.0f}){margin}")
        print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
