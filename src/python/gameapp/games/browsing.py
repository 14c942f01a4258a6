"""Moving about in a game: back and forth along its moves, and off into a side line."""

from collections.abc import Sequence

from gameai.errors import BadInput
from gameapp.games.history import History


class Place:
    """A place in a game: so many moves along its main line, and then any moves of a side line."""

    def __init__(self, main_line: History, ply: int) -> None:
        """Stand on the main line, after `ply` moves."""
        if not 0 <= ply <= len(main_line.moves):
            raise BadInput(f"the ply must be from 0 to {len(main_line.moves)}, not {ply}")
        self.main_line = main_line
        self.ply = ply  # Where any side line leaves the main line.
        self.shown = main_line.up_to(ply)  # All the moves that lead here.

    def side_line(self) -> list[str]:
        """The moves that have been tried since leaving the main line."""
        return self.shown.move_texts()[self.ply :]

    def try_moves(self, texts: Sequence[str], may_extend: bool) -> None:
        """Go on with some moves. Those that the game itself played next are no side line.

        Nor are moves after the game's last, if they `may_extend` it.
        """
        self.shown = self.shown.followed_by(texts)
        tried, played = self.shown.moves, self.main_line.moves
        while self.ply < min(len(tried), len(played)) and tried[self.ply] == played[self.ply]:
            self.ply += 1
        if may_extend and self.ply == len(played):
            self.main_line, self.ply = self.shown, len(tried)


def nearest_turn(history: History, ply: int, direction: int, people: Sequence[int]) -> int | None:
    """The nearest ply before this one (`direction` -1) or after it (1) at which a person is to move.

    This is where undo and redo go. `people` are the seats that people have; if there are none, every ply
    counts. So does the end of the game. None if there is no such ply.
    """
    ply += direction
    while 0 <= ply < len(history.moves) and people and history.movers[ply] not in people:
        ply += direction
    return ply if 0 <= ply <= len(history.moves) else None
