"""Settles who sits where. A player is HUMAN or an agent's spec."""

from gameai.errors import BadInput
from gameai.game import Game
from gameapp.agents.spec import BUILT_IN, PACKED, read_spec
from gameapp.games.record import HUMAN, GameRecord
from gameapp.host.machine import Host

STRONGEST = "champion"


def is_human(player: str) -> bool:
    """Whether a player, as typed or saved, is a person."""
    return player.strip().lower() == HUMAN


class Seating:
    """What the options say of the seats."""

    def __init__(self, host: Host, opponent: str | None, first: str | None, second: str | None) -> None:
        """Each of the three is None unless an option named it."""
        self.host = host
        self.opponent = opponent
        self.named = [first, second]

    def checked(self, player: str) -> str:
        """A player that exists, with a bare name in lower case."""
        if is_human(player):
            return HUMAN
        spec = read_spec(self.host, player)
        return spec.text.lower() if spec.kind in (BUILT_IN, PACKED) else spec.text

    def opponent_in(self, game: Game) -> str:
        """The agent that a person meets. A jar that was built for an agent plays that one."""
        if self.opponent is not None:
            return self.checked(self.opponent)
        default = self.host.launcher().default_agent()
        return (game.view().usual_opponent or default) if default == STRONGEST else default

    def for_new_game(self, game: Game) -> list[str]:
        """The two players. If one seat is named, the other has the person, or else their opponent."""
        first, second = [None if player is None else self.checked(player) for player in self.named]
        if first and second:
            if self.opponent is not None:
                raise BadInput("--p1 and --p2 fill both seats, so leave out --agent")
            return [first, second]
        named = first or second or HUMAN
        other = self.opponent_in(game) if named == HUMAN or self.opponent is not None else HUMAN
        return [other, named] if second else [named, other]

    def for_saved_game(self, saved: GameRecord, mover: int, has_limits: bool) -> list[str]:
        """A saved game's players, unless options name others. If both were agents, a person moves next."""
        if self.named != [None, None]:
            return self.for_new_game(saved.find_game())
        people = [seat for seat in (0, 1) if is_human(saved.players[seat])] or [mover]
        return [
            HUMAN if seat in people else self.successor(player, saved.find_game(), has_limits)
            for seat, player in enumerate(saved.players)
        ]

    def successor(self, player: str, game: Game, has_limits: bool) -> str:
        """The agent that goes on for a saved one. A file never gets to start a program, so it is built in."""
        try:
            spec = read_spec(self.host, player)
        except BadInput:
            return self.opponent_in(game)
        if self.opponent is not None or spec.kind not in (BUILT_IN, PACKED):
            return self.opponent_in(game)
        if has_limits:  # The options' limits take the place of the saved ones.
            spec.limits = {}
            return spec.target + spec.suffix()
        return spec.text
