"""The `go` command, which asks for a search."""

import re
from dataclasses import dataclass

from gameai.errors import BadInput
from gameai.limits import Limits
from gameapp.agents.limits import DEFAULT_MILLIS, LARGEST, LONGEST_MILLIS


@dataclass
class Go:
    """The limits of a search, and whether its answer must wait for `stop`."""

    limits: Limits
    is_infinite: bool


def read_go(words: list[str], own: Limits, mover: int) -> Go:
    """Read the words after `go`. Where the engine has a limit of its own too, the tighter one holds."""
    go = Go(own.copy(), False)
    limits, movers_prefix = go.limits, f"p{mover + 1}"
    rest = iter(words)
    for word in rest:
        if word == "infinite":
            go.is_infinite = True
        elif word == "depth":
            limits.depth = tighter(own.depth, word, next(rest, ""), LARGEST["depth"])
        elif word == "nodes":
            limits.nodes = tighter(own.nodes, word, next(rest, ""), LARGEST["nodes"])
        elif word == "movetime":
            limits.millis = tighter(own.millis, word, next(rest, ""), LONGEST_MILLIS)
        elif word in ("p1time", "p2time", "p1inc", "p2inc"):
            millis = number_after(word, next(rest, ""))
            if word == movers_prefix + "time":
                limits.clock_millis = max(1, millis)  # A clock that has run out still asks for a move.
            elif word == movers_prefix + "inc":
                limits.increment_millis = max(0, millis)
        else:
            raise BadInput(f"go does not know '{word}'")
    if not (go.is_infinite or limits.depth or limits.nodes or limits.move_millis()):
        limits.millis = DEFAULT_MILLIS
    return go


def tighter(own: int, word: str, text: str, largest: int) -> int:
    """The limit that follows a word, brought into its range and under the engine's own, unless that is 0."""
    asked = number_after(word, text)
    if asked < 0:
        raise BadInput(f"go {word} cannot be negative")
    return max(1, min(asked, own or largest))


def number_after(word: str, text: str) -> int:
    """The number that follows a word."""
    if not re.fullmatch("[-+]?[0-9]{1,19}", text):
        raise BadInput(f"go {word} needs a whole number")
    return max(-LARGEST["nodes"], min(int(text), LARGEST["nodes"]))
