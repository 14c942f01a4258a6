"""Plays the Santorini report's games in the jar, and sums them up."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gameai.position import Position
from gameai.registry import find_game
from gameai.rng import derive_seed
from lab.games import games_from
from lab.reports import estimates

RULES = ("orthogonal", "standard")


@dataclass
class Record:
    """A finished game."""

    rules: str
    start: str
    moves: list[int]
    end: Position = field(init=False)

    def __post_init__(self) -> None:
        """Replay it."""
        self.end = self.after(len(self.moves))

    def after(self, plies: int) -> Position:
        """The position after so many plies."""
        position = GAMES[self.rules].parse_position(self.start)
        for move in self.moves[:plies]:
            position.play(move)
        return position

    def turns(self) -> Iterator[Position]:
        """The position before each move, on one board that changes."""
        position = self.after(0)
        for move in self.moves:
            yield position
            position.play(move)


GAMES = {rules: find_game("santorini", rules) for rules in RULES}


def random_starts(seed: int, count: int) -> list[str]:
    """Flat boards with the workers on random squares, which serve both rules."""
    return [GAMES[RULES[0]].start(derive_seed(seed, index), "random", "").text() for index in range(count)]


def share(flags: list[bool]) -> estimates.Estimate:
    """How often something is true, in percent."""
    return estimates.score([flags.count(False), flags.count(True)])


@dataclass(frozen=True)
class Match:
    """Each start from both seats: `games[seat]` are those in which the first-named player had that seat."""

    games: tuple[list[Record], list[Record]]

    def wins(self, seat: int) -> list[bool]:
        """Whether the first-named player won each of its games in one seat."""
        return [record.end.winner() == seat for record in self.games[seat]]

    def won_games(self) -> list[Record]:
        """The games that the first-named player won."""
        return [record for seat in (0, 1) for record in self.games[seat] if record.end.winner() == seat]

    def score(self) -> estimates.Estimate:
        """The first-named player's score, with an interval that treats each pair as one trial."""
        pairs = [first + second for first, second in zip(self.wins(0), self.wins(1), strict=True)]
        return estimates.score([pairs.count(wins) for wins in range(3)])


def play_match(rules: str, first: str, second: str, starts: list[str], seed: int) -> Match:
    """Two agents, named by their specs, play each start from both seats."""
    pairs = games_from(starts, first, second, "--rules", rules, "--seed", seed)
    by_seat = [
        [Record(rules, pair[seat].start, pair[seat].replay().moves) for pair in pairs] for seat in (0, 1)
    ]
    return Match((by_seat[0], by_seat[1]))
