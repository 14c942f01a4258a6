"""Which game a user has asked for."""

from dataclasses import dataclass

from gameai.game import Game
from gameai.registry import find_game


@dataclass
class GameChoice:
    """A game's name and its rules as they were typed. Either may be empty, to leave it open."""

    name: str
    rules: str

    def game(self) -> Game:
        """The game, with the defaults for what is left open; or BadInput."""
        return find_game(self.name, self.rules)

    def allows(self, game: Game) -> bool:
        """Whether a game is the one that is named, as far as one is."""
        return self.name.strip().lower() in ("", game.name) and self.rules.strip().lower() in ("", game.rules)
