"""The `products` command, which plays the games from which `lab.dots.train` learns."""

import re

from gameai.dots.champion.features import TERMS
from gameai.dots.champion.self_play import SelfPlay
from gameai.errors import BadInput
from gameai.natives.arrays import Int16Array
from gameai.registry import find_game
from gameapp.commands import shared
from gameapp.commands.command import Call, Command, Option
from gameapp.commands.training import GAMES, SEED
from gameapp.host.machine import Host
from gameapp.plain_data import json_line

WEIGHT_COUNT = 1 + 2 * TERMS  # The format's version, and then each term's weight for each parity.


def command(host: Host) -> Command:
    """The command."""
    options = [
        Option(
            "--weights",
            "W,W,...",
            "The numbers of a weights file, which both sides play by. This is required.",
        ),
        GAMES,
        SEED,
        Option("--rules", "RULES", "alternate (the default) or classic."),
        shared.JSON,
    ]
    description = "Play dots games, and sum the products that least squares needs (see lab.dots.train)."
    return Command(description, options, run)


def run(call: Call) -> None:
    """Play the games, and print the sums."""
    has_extra_turns = find_game("dots", call.text("--rules") or "").rules == "classic"
    weights = read_weights(call.required_text("--weights"))
    games = SelfPlay(weights, has_extra_turns, call.number("--seed", 0))
    products = list(games.play_games(call.number_within("--games", None, 1, 1_000_000)))
    call.print(
        json_line({"products": products}) if call.has("--json") else " ".join(str(each) for each in products)
    )


def read_weights(text: str) -> Int16Array:
    """The numbers of a dots weights file, from text that has commas between them."""
    words = text.split(",")
    if len(words) != WEIGHT_COUNT or not all(
        re.fullmatch("-?[0-9]{1,5}", word) and abs(int(word)) < 1 << 15 for word in words
    ):
        raise BadInput(f"--weights takes {WEIGHT_COUNT} whole numbers of 16 bits, with commas between them")
    weights = Int16Array(len(words))
    for index, word in enumerate(words):
        weights[index] = int(word)
    return weights
