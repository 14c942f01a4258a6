"""Saves and loads games under the names that a person types."""

import re

from gameai.errors import BadInput
from gameapp.games.log import holds_one_game, read_game
from gameapp.games.record import GameRecord
from gameapp.host.files import Files
from gameapp.plain_data import json_file
from gameapp.text_files import write_whole


class SavedGames:
    """The user's files of games."""

    def __init__(self, files: Files) -> None:
        """Keep the file system."""
        self.files = files

    def path_of(self, typed: str) -> str:
        """A typed name as a path. As in a shell, it may be in quotes or start with ~."""
        quoted = re.fullmatch(r"""(["'])(.*)\1""", typed)
        name = quoted[2] if quoted else typed
        return self.files.inside(self.files.home(), name[2:]) if name[:2] in ("~/", "~\\") else name

    def is_same(self, name: str, other: str) -> bool:
        """Whether two names are of one file that exists."""
        return self.files.is_same(self.path_of(name), self.path_of(other))

    def has_content(self, path: str) -> bool:
        """Whether a file exists and is not empty."""
        return self.files.is_file(path) and self.files.size(path) > 0

    def require_free(self, name: str, loaded: str | None) -> None:
        """Refuse a file that saving after every move would wipe: any but the one that was loaded."""
        if self.has_content(self.path_of(name)) and not (loaded and self.is_same(name, loaded)):
            advice = f"give --save a new name, or go on with it by adding --load {name}"
            raise BadInput(f"{name} already exists: {advice}")

    def save(self, name: str, record: GameRecord) -> None:
        """Save a game. The only file that it replaces is another saved game, or an empty one."""
        path = self.path_of(name)
        try:
            if self.has_content(path):
                reader = self.files.read(path)
                is_saved_game = holds_one_game(reader)
                reader.close()
                if not is_saved_game:
                    raise OSError("it holds something other than one saved game")
        except OSError as failure:
            raise BadInput(f"cannot write {path}: {failure}") from None
        write_whole(self.files, path, json_file(record.as_json()))

    def load_typed(self, typed: str) -> GameRecord:
        """The game that "FILE" or "FILE N" names. A file's own name may end in a number."""
        parts = re.fullmatch(r"(.+?)\s+([0-9]+)", typed)
        return (
            self.load(parts[1], parts[2])
            if parts and not self.files.exists(typed)
            else self.load(typed, None)
        )

    def load(self, name: str, number: str | None) -> GameRecord:
        """A file's only game if `number` is None, else the game with that number."""
        if number is not None and not re.fullmatch("[0-9]{1,18}", number):
            raise BadInput(f"a game's number is a whole number from 1, not '{number}'")
        path = self.path_of(name)
        try:
            reader = self.files.read(path)
            try:
                return read_game(reader, None if number is None else int(number))
            finally:
                reader.close()
        except (OSError, BadInput) as failure:
            raise BadInput(f"cannot load {path}: {failure}") from None
