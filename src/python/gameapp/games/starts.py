"""Where games begin: a seeded start, a typed position, or the positions of an openings file."""

import re
from dataclasses import dataclass

from gameai.errors import BadInput
from gameai.game import Game
from gameai.position import Position
from gameapp.host.files import Files
from gameapp.text_files import TextFile

MOST_OPENINGS = 1_000_000
LARGEST_OPENINGS_MEGABYTES = 100


@dataclass
class StartShape:
    """What shapes a seeded start. The size and the set-up are as typed, or empty for the game's default."""

    seed: int
    size: str
    setup: str

    def is_usual(self) -> bool:
        """Whether the size and the set-up are both left to the game."""
        return not self.size and not self.setup

    def position(self, game: Game, text: str | None = None) -> Position:
        """The position that `text` names or, if that is None, the seeded start."""
        if text is None:
            return game.start(self.seed, self.setup, self.size)
        if not self.is_usual():
            raise BadInput("--position gives the whole board, so leave out --size and --setup")
        return game.parse_position(text)


def read_openings(files: Files, path: str, game: Game) -> list[str]:
    """The distinct positions of a file that has one a line. Empty lines, and all after a #, are skipped."""
    openings: dict[str, None] = {}
    with TextFile(files, path) as file:
        if files.size(path) > LARGEST_OPENINGS_MEGABYTES << 20:
            raise OSError(f"it is larger than {LARGEST_OPENINGS_MEGABYTES} MB")
        for line in file.lines():
            text = without_cells(line.partition("#")[0])
            if text:
                openings[read_opening(game, text, is_first=not openings)] = None
            if len(openings) > MOST_OPENINGS:
                raise BadInput(f"there can be at most {MOST_OPENINGS} openings")
    if not openings:
        raise BadInput(f"{path} holds no positions")
    return list(openings)


def read_opening(game: Game, text: str, is_first: bool) -> str:
    """An unfinished position in its usual notation. The first line of a file is often a title instead."""
    try:
        position = game.parse_position(text)
    except BadInput as failure:
        raise BadInput(str(failure) + (" (put # before a title)" if is_first else "")) from None
    if position.is_over():
        raise BadInput("the game is already over")
    return position.text()


def without_cells(line: str) -> str:
    """A line as it was before a spreadsheet split it at its commas, quoted its cells or added empty ones."""
    cells = re.split("[,;\t]", line.replace('"', "").replace("\ufeff", "").replace("\xa0", " "))
    return ",".join(cell.strip() for cell in cells if cell.strip())
