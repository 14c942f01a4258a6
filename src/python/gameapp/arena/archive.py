"""The folder of `--out`: the settings, a log that gains a line as each game ends, and the results."""

from collections.abc import Callable

from gameai.errors import BadInput
from gameapp.arena.plan import Plan
from gameapp.arena.stored_plan import SETTINGS, StoredPlan
from gameapp.games.log import GameLog
from gameapp.games.record import GameRecord, read_record
from gameapp.host.files import Appender
from gameapp.host.machine import Host
from gameapp.plain_data import Json, json_file, json_line
from gameapp.results.tables import standings_csv
from gameapp.text_files import write_whole

GAMES = "games.jsonl"
RESULTS = "results.json"
STANDINGS = "standings.csv"

GameTaker = Callable[[GameRecord], object]


class Archive:
    """A folder that this run alone is using."""

    def __init__(self, host: Host, folder: str, plan: Plan) -> None:
        """Open a folder that is new, or that holds games of the same plan; else BadInput, with no change."""
        self.files = host.files()
        self.folder = folder
        self.stored_plan = StoredPlan(host, plan)
        self.log: Appender | None = None  # None until the games that it holds have been read.
        self.has_games = False
        try:
            if self.files.is_file(folder):
                raise OSError("it is a file, and --out takes a folder")
            self.files.make_folder(folder)
            if not self.files.try_lock(self.path(".lock")):
                raise OSError("another run is using it")
            self.claim()
        except OSError as failure:
            raise self.refusal(failure) from None

    def path(self, name: str) -> str:
        """The path of a file in the folder."""
        return self.files.inside(self.folder, name)

    def refusal(self, failure: OSError) -> BadInput:
        """Why the folder cannot be used."""
        return BadInput(f"cannot save games in {self.folder}: {failure}")

    def claim(self) -> None:
        """Check the stored settings, or store them if the folder has nothing of ours to overwrite."""
        if self.files.exists(self.path(SETTINGS)):
            self.stored_plan.adopt_build(self.path(SETTINGS))
            self.stored_plan.require_same(self.path(SETTINGS))
            return
        for name in (GAMES, RESULTS, STANDINGS):
            if self.files.exists(self.path(name)):
                raise OSError(f"it has a {name} but no {SETTINGS}")
        write_whole(self.files, self.path(SETTINGS), json_file(self.stored_plan.settings))

    def resume(self, take: GameTaker) -> None:
        """Hand over the folder's games. A torn last line is cut off, and its game played again."""
        path = self.path(GAMES)
        saved = self.read(path, take) if self.files.exists(path) else None
        try:
            if saved and saved.end_byte < 0:
                raise OSError(f"its {GAMES} is no longer in UTF-8")
            self.log = self.files.append(path, saved.end_byte if saved else 0)
            self.log.write("\n" if saved and saved.lacks_newline else "")
        except OSError as failure:
            raise self.refusal(failure) from None
        self.has_games = saved is not None and saved.end_byte > 0

    def read(self, path: str, take: GameTaker) -> GameLog:
        """Hand over each game of a log."""
        try:
            log = GameLog(self.files.read(path))
            try:
                for stored in log.objects():
                    take(read_record(stored))
            finally:
                log.reader.close()
        except OSError as failure:
            raise BadInput(f"cannot read {path}: {failure}") from None
        except BadInput as failure:
            advice = "delete the line to have its game played again"
            raise BadInput(f"{path}, line {log.line_number}: {failure} ({advice})") from None
        return log

    def read_shards(self, source: str, take: GameTaker) -> None:
        """Hand over the games of a log, or of all the logs below a folder. They must be of this plan."""
        try:
            paths = self.files.files_below(source)
            for path in paths:
                if path.endswith(".jsonl") or self.files.is_file(source):
                    if self.files.exists(self.files.beside(path, SETTINGS)):
                        self.admit(self.files.beside(path, SETTINGS))
                    self.read(path, take)
        except OSError as failure:
            raise BadInput(f"cannot merge {source}: {failure}") from None

    def admit(self, settings_path: str) -> None:
        """Check a shard's settings. All must be of the same build as the folder's first games."""
        if not self.has_games:
            self.stored_plan.adopt_build(settings_path)
        self.stored_plan.require_same(settings_path)
        if not self.has_games:
            write_whole(self.files, self.path(SETTINGS), json_file(self.stored_plan.settings))

    def require_own_build(self) -> None:
        """Refuse to add games to those of another build's agents."""
        if not self.stored_plan.allows_play():
            raise BadInput(
                f"{self.folder} was begun by a build with other agents: finish it with that jar, "
                f"add --merge {self.folder} to see its results so far, or choose another folder"
            )

    def append(self, line: str) -> None:
        """Add a game's line, after which it survives the death of this process."""
        assert self.log
        try:
            self.log.write(line)
            self.log.flush()
        except OSError as failure:
            raise self.refusal(failure) from None
        self.has_games = True

    def sync(self) -> None:
        """Make the games so far survive a power cut too."""
        assert self.log
        try:
            self.log.sync()
        except OSError as failure:
            raise self.refusal(failure) from None

    def write_results(self, results: Json) -> None:
        """Write the results, as JSON and as CSV."""
        self.sync()
        write_whole(self.files, self.path(RESULTS), json_file(results))
        write_whole(self.files, self.path(STANDINGS), standings_csv(results))


def log_line(record: GameRecord) -> str:
    """A game as a line of the log."""
    return json_line(record.as_json()) + "\n"
