"""The results of a match or a tournament, counted. An *entry* is one of the agents that take part."""

from gameai.rating.tally import Outcome, Tally


class Meeting(object):
    """One entry's results against one other."""

    def __init__(self):
        # type: () -> None
        """No games yet."""
        self.games = 0
        self.half_points = 0
        # The pentanomial counts: how many pairs of games, from one start with the seats swapped, earned 0, 1,
        # 2, 3 and 4 half points.
        self.pairs = [0, 0, 0, 0, 0]

    def points(self):
        # type: () -> float
        """One for each win and a half for each draw."""
        return self.half_points / 2.0


class Crosstable(object):
    """Totals for each entry, and for each entry against each other. No single game is kept."""

    def __init__(self, size):
        # type: (int) -> None
        """An empty table for entries numbered from 0 to `size` - 1."""
        self.size = 0
        self.games = 0
        self.tallies = []  # type: list[Tally]
        self.meetings = []  # type: list[list[Meeting]]
        for _ in range(size):
            self.add_entry()

    def add_entry(self):
        # type: () -> int
        """Make room for one more entry, and return its number."""
        self.size += 1
        self.tallies.append(Tally())
        for row in self.meetings:
            row.append(Meeting())
        self.meetings.append([Meeting() for _ in range(self.size)])
        return self.size - 1

    def meeting(self, entry, opponent):
        # type: (int, int) -> Meeting
        """The results of `entry` against `opponent`."""
        return self.meetings[entry][opponent]

    def add_game(self, outcome):
        # type: (Outcome) -> None
        """Count one game."""
        self.games += 1
        for seat in range(2):
            entry = outcome.entries[seat]
            self.tallies[entry].add(outcome, seat)
            meeting = self.meeting(entry, outcome.entries[1 - seat])
            meeting.games += 1
            meeting.half_points += outcome.half_points(seat)

    def add_pair(self, game, return_game):
        # type: (Outcome, Outcome) -> None
        """Note that two counted games shared a start, with the seats swapped."""
        for seat in range(2):
            meeting = self.meeting(game.entries[seat], game.entries[1 - seat])
            meeting.pairs[game.half_points(seat) + return_game.half_points(1 - seat)] += 1
