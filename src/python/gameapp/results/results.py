"""Counts games, for the standings. Games come in pairs, with one start and the seats swapped."""

from dataclasses import dataclass
from threading import RLock

from gameai.errors import BadInput
from gameai.game import Game
from gameai.position import NOBODY
from gameai.rating.crosstable import Crosstable
from gameai.rating.sprt import Sprt
from gameai.rating.tally import Outcome
from gameapp.agents.runtimes import RUNTIMES
from gameapp.games.history import History
from gameapp.games.record import UNFINISHED, GameRecord
from gameapp.plain_data import Json
from gameapp.results.standings import EntryNotes, results_json

MOST_ENTRIES = 200


@dataclass
class Counted:
    """What the statistics take from a game. Its record is kept only if it was forfeited."""

    number: int | None
    outcome: Outcome
    forfeited: GameRecord | None


class Results:
    """Running totals. Records may come in any order and from any thread, and are not kept."""

    def __init__(self, game: Game, names: list[str], sprt: Sprt | None) -> None:
        """Begin with these entries; others are added as they appear. `sprt` needs two, and numbered games."""
        self.game = game
        self.sprt = sprt
        self.accepted = ""  # The hypothesis that the sequential test has accepted: "H0" or "H1".
        self.table = Crosstable(0)
        self.notes: list[EntryNotes] = []  # By the entries' numbers in the table.
        self.entry_numbers: dict[str, int] = {}
        self.unpaired: dict[int, Outcome] = {}  # Counted games whose other half has not come, by pair.
        self.early: dict[
            int | None, Counted
        ] = {}  # Games that a sequential test cannot count yet, by number.
        self.lock = RLock()
        for name in names:
            self.entry_number(name)

    def game_count(self) -> int:
        """The number of games counted."""
        with self.lock:
            return self.table.games

    def as_json(self) -> Json:
        """The standings and the crosstable; for two entries, a match's figures too. See docs/matches.md."""
        with self.lock:
            return results_json(self.game, self.table, self.notes, self.sprt, self.accepted)

    def add_stored(self, record: GameRecord) -> None:
        """Count a finished game that was read from a file, or raise BadInput."""
        game = self.game
        if (record.game.strip().lower(), record.rules.strip().lower()) != (game.name, game.rules):
            raise BadInput(f"it is not a game of {game.name} under the {game.rules} rules")
        self.add(record, History(game.parse_position(record.start)).followed_by(record.moves))

    def add(self, record: GameRecord, history: History) -> None:
        """Count a finished game whose moves have been played.

        A sequential test counts games in their order, up to its verdict. So it neither favours the games that
        end soonest, nor depends on how many run at once.
        """
        outcome = self.outcome_of(record, history)
        counted = Counted(record.number, outcome, record if record.forfeit else None)
        with self.lock:
            self.note_runtimes(record, outcome)
            if self.sprt is None:
                self.count(counted)
                return
            self.early[counted.number] = counted
            while not self.accepted and self.table.games + 1 in self.early:
                self.count(self.early.pop(self.table.games + 1))
                if self.table.games % 2 == 0:
                    self.accepted = self.sprt.accepted(self.table.meeting(0, 1).pairs)

    def count(self, counted: Counted) -> None:
        """Add a game to the totals."""
        outcome = counted.outcome
        self.table.add_game(outcome)
        if counted.number is None:
            return
        pair = (counted.number - 1) // 2
        other = self.unpaired.pop(pair, None)
        if other is None:
            self.unpaired[pair] = outcome
        elif list(outcome.entries) == list(reversed(other.entries)):
            self.table.add_pair(other, outcome)
        if counted.forfeited:
            notes = self.notes[outcome.entries[1 - outcome.winner]]
            if not notes.first_forfeit or counted.number < (notes.first_forfeit.number or 0):
                notes.first_forfeit = counted.forfeited

    def entry_number(self, name: str) -> int:
        """The number of the entry with this name, which is added if it is new."""
        if name not in self.entry_numbers:
            if len(self.notes) == MOST_ENTRIES:
                raise BadInput(f"there can be at most {MOST_ENTRIES} entries")
            self.entry_numbers[name] = self.table.add_entry()
            self.notes.append(EntryNotes(name))
        return self.entry_numbers[name]

    def outcome_of(self, record: GameRecord, history: History) -> Outcome:
        """What the statistics need of a record, or BadInput."""
        first, second = record.players
        winner = record.winner()
        is_undecided = record.result == UNFINISHED or (winner == NOBODY and record.forfeit)
        if first == second or record.ending is None or is_undecided:
            raise BadInput("it is not a finished game between two entries")
        with self.lock:
            if record.number is not None and record.number % 2 == 0:
                self.entry_number(second)  # A match's first entry is the one that moves first in odd games.
            outcome = Outcome(self.entry_number(first), self.entry_number(second))
        outcome.winner = winner
        outcome.forfeit = record.forfeit is not None
        outcome.ending = record.forfeit.reason.partition(":")[0] if record.forfeit else record.ending
        outcome.plies = len(record.moves)
        outcome.lead = history.position.points(0) - history.position.points(1)
        efforts = outcome.efforts
        for mover, search in zip(history.movers, record.searches or [], strict=False):
            if search:
                efforts[mover].add_move(search.depth, search.nodes, search.micros)
        return outcome

    def note_runtimes(self, record: GameRecord, outcome: Outcome) -> None:
        """Take note of where a game's entries ran, if its record says."""
        for number, runtime in zip(outcome.entries, record.runtimes or [], strict=False):
            if runtime in RUNTIMES:
                notes = self.notes[number]
                notes.slowest_runtime = max(notes.slowest_runtime, RUNTIMES.index(runtime))
