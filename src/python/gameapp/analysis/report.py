"""An analysis of a position, as words and as JSON."""

from dataclasses import dataclass

from gameai.analysis import Analysis
from gameai.game import Game
from gameai.position import Position
from gameapp.plain_data import Json


@dataclass
class Report:
    """What a search found in a position."""

    game: Game
    position: Position
    analysis: Analysis

    def line(self) -> list[str]:
        """The best line, in the game's notation."""
        return [self.position.move_text(move) for move in self.analysis.line]

    def winner(self) -> int:
        """The seat that is proved to win, or NOBODY."""
        return self.analysis.winner(self.position.side_to_move())

    def verdict(self, whose: str = "") -> str:
        """The value in a few words, from the mover's side. `whose` names the mover, as in " for you"."""
        found = self.analysis
        if found.has_win_in():
            plies = abs(found.win_in())
            length = f" in {'at most ' if found.at_most else ''}{plies} {'ply' if plies == 1 else 'plies'}"
            return ("a win" if found.value > 0 else "a loss") + whose + (length if plies else "")
        sign = "+" if found.value > 0 else ""
        unit = (" point" if abs(found.value) == 1 else " points") if self.game.has_points() else ""
        return f"{sign}{found.value}{unit}{whose}{', proved' if found.exact else ''}"

    def effort(self) -> str:
        """What the search cost."""
        found = self.analysis
        return f"depth {found.depth}, {found.nodes:,} nodes, {found.micros / 1e6:.2f} s"

    def remark(self, whose: str = "") -> str:
        """The value and the cost in brackets, to follow a move; or nothing if the agent gave no value."""
        return f"  ({self.verdict(whose)}; {self.effort()})" if self.analysis.has_value() else ""

    def as_json(self) -> Json:
        """The keys of `analyse --json`."""
        found, line = self.analysis, self.line()
        return {
            "game": self.game.name,
            "rules": self.game.rules,
            "position": self.position.text(),
            "move": line[0] if line else None,
            "value": found.value if found.has_value() else None,
            "exact": found.exact,
            "win_in": found.win_in() if found.has_win_in() else None,
            "at_most": found.at_most,
            "depth": found.depth,
            "nodes": found.nodes,
            "millis": found.micros / 1000,
            "line": line,
        }
