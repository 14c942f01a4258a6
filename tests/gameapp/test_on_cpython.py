"""The application says the same on CPython as in the jar, which checks its translation too."""

import json
import re

import pytest

from .host import output_of

TIMES = {"millis", "seconds", "slowest_millis", "nodes_per_second"}
COMMANDS = [
    "analyse --agent alphabeta --depth 2 --seed 5",
    "analyse --agent minimax --depth 2 --game dots --rules classic --size 1x2 --trace",
    "analyse --agent greedy --rules standard --setup choose",
    "perft --depth 2 --rules standard",
    "solve --game dots --size 1x2 --seed 3 --threads 1",
    "match greedy random --pairs 4 --seed 2",
    "tournament random greedy alphabeta:depth=2 --game dots --size 2x2 --pairs 3",
]


def timeless(text):
    """Some JSON without its times, and without the last digits in which two libraries' logarithms differ."""
    return json.loads(
        text,
        object_hook=lambda parts: {key: parts[key] for key in parts.keys() - TIMES},
        parse_float=lambda number: round(float(number), 8),
    )


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_prints_the_same_json(jar, command):
    """Searches, proofs, the referee and the ratings."""
    arguments = [*command.split(), "--json"]
    assert timeless(output_of(*arguments)) == timeless(jar.output(*arguments))


def test_a_terminal_game_goes_the_same_way(jar):
    """With a bad move, an undo, a redo and a resignation."""
    arguments = ["play", "--game", "dots", "--size", "2x2", "--depth", 2, "--seed", 4]
    typed = "a1-a2\nz9\nundo\nredo\nmoves\nresign\n"

    def words(output):
        """The output's words, without times, and without the echo of the input that the jar adds."""
        return [word for word in re.sub(r"[\d.]+ s\b", "", output).split() if word not in typed.split()]

    on_cpython = words(output_of(*arguments, stdin=typed))
    assert "resignation." in on_cpython
    assert on_cpython == words(jar.output(*arguments, stdin=typed))
