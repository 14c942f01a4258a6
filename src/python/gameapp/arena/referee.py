"""Plays one game: keeps the clocks, checks each move, and turns an entry's fault into a forfeit."""

from gameai.rng import Rng, derive_seed
from gameai.thinking import Thinking
from gameapp.agents.engine import EnginePlayer
from gameapp.agents.faults import CRASH, ILLEGAL_MOVE, OVERRUN, Fault
from gameapp.agents.limits import time_allowed
from gameapp.agents.player import Player
from gameapp.arena.entries import Entry
from gameapp.arena.plan import Plan
from gameapp.arena.roster import Roster
from gameapp.arena.starts import Start
from gameapp.games.history import History
from gameapp.games.record import GameRecord, Search, record_of, search_of

DRAWN_PLIES = (2, 3)  # In a start that has come round again, these plies are drawn by lot, to vary it.


class Referee:
    """One game of a plan."""

    def __init__(self, plan: Plan, roster: Roster, number: int, start: Start) -> None:
        """Get ready for the game with this number."""
        self.plan = plan
        self.roster = roster
        self.number = number
        self.start = start
        self.entries = plan.seats(number)
        self.history = History(start.position)
        self.searches: list[Search | None] = []
        self.players: list[Player] = []  # By seat, as far as they have started.
        self.clock_micros = [1000 * entry.limits.clock_millis for entry in self.entries]
        self.is_varied = start.lap > 0 and not plan.allows_repeats
        self.variation = start.lap - 1  # Which moves are drawn. Each drawn move uses up one digit of it.
        self.seat = 0  # The seat that a fault would be charged to.

    def again(self) -> "Referee":
        """A referee for the same game, from its start."""
        return Referee(self.plan, self.roster, self.number, self.start)

    def play(self) -> GameRecord:
        """Play to the end, on the board or by forfeit."""
        fault = None
        try:
            self.seat_players()
            self.play_moves()
        except Fault as found:
            fault = found
        except Exception as failure:  # A built-in agent has crashed.
            fault = Fault(self.entries[self.seat].name, CRASH, str(failure).partition("\n")[0], str(failure))
        record = record_of(self.plan.game, self.history, [entry.name for entry in self.entries])
        record.number, record.searches, record.runtimes = self.number, self.searches, [None, None]
        for seat, player in enumerate(self.players):
            record.runtimes[seat] = player.runtime
            if fault and seat == self.seat:
                player.close()
            else:
                self.roster.give_back(self.entries[seat], player)
        if fault:
            record.lose(self.seat, "forfeit")
            record.forfeit = fault.forfeit
        return record

    def seat_players(self) -> None:
        """Get both entries ready, before any clock runs."""
        for seat, entry in enumerate(self.entries):
            self.seat = seat
            player = self.roster.borrow(entry, self.history.position)
            self.players.append(player)
            player.prepare(self.history.position, entry.limits)
            # The starts take the seed's streams from 0 up, and the agents those below.
            player.new_game(derive_seed(self.plan.shape.seed, -2 * self.number - seat))

    def play_moves(self) -> None:
        """Play until the game is over, or until the mover is at fault."""
        position = self.history.position
        while not position.is_over():
            self.seat = position.side_to_move()
            if self.is_varied and len(self.searches) in DRAWN_PLIES:
                self.history.play(self.draw_move())
            else:
                self.history.play(self.ask_for_move(self.entries[self.seat], self.players[self.seat]))

    def draw_move(self) -> int:
        """A move that sets this game apart from the earlier ones that had its start."""
        moves = self.history.position.legal_moves()
        moves = Rng(derive_seed(self.plan.shape.seed, self.history.last_move())).shuffled(moves)
        self.variation, index = divmod(self.variation, len(moves))
        self.searches.append(None)
        return moves[index]

    def ask_for_move(self, entry: Entry, player: Player) -> int:
        """The mover's move, which is legal and came in time."""
        seat, position, limits = self.seat, self.history.position, entry.limits
        if limits.clock_millis > 0:
            limits = limits.copy()
            limits.clock_millis = max(1, self.clock_micros[seat] // 1000)
            if isinstance(player, EnginePlayer):
                player.opponent_clock_millis = max(0, self.clock_micros[1 - seat] // 1000)
        analysis = player.think(self.history, Thinking(limits))
        if time_allowed(limits):
            allowed = self.clock_micros[seat] if limits.clock_millis > 0 else 1000 * limits.millis
            if analysis.micros > allowed + 1000 * self.plan.tolerance.overrun:
                raise self.fault(
                    OVERRUN, f"it took {analysis.micros // 1000} ms, with {allowed // 1000} allowed"
                )
            # A clock may go below zero, so that the overrun is allowed once a game and not on every move.
            if limits.clock_millis > 0:
                self.clock_micros[seat] += 1000 * limits.increment_millis - analysis.micros
        if not position.is_legal(analysis.move()):
            raise self.fault(ILLEGAL_MOVE, f"move code {analysis.move()} in {position.text()}")
        self.searches.append(search_of(analysis))
        return analysis.move()

    def fault(self, kind: str, detail: str) -> Fault:
        """A fault of the mover, with its error output if it has any."""
        player = self.players[self.seat]
        if isinstance(player, EnginePlayer):
            return player.fail(kind, detail)
        return Fault(self.entries[self.seat].name, kind, detail)
