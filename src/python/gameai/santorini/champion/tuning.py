"""The numbers that steer the champion's search. Each is a setting, as in `champion:leaf_threats=0`.

search.py explains the techniques. Margins and windows are in the evaluation's units, in which 400 is one unit
of log-odds: a value of 400 means a 73% chance of winning.
"""

from gameai.settings import Settings

LARGEST = 1000000


class Tuning(object):
    """One champion's settings, which all its threads share."""

    def __init__(self):
        # type: () -> None
        """The values that the champion ships with."""
        # Quiescence search: how many threats a line may go on to make past the horizon.
        self.leaf_threats = 3
        # Extension: a reply to a threat is forced, so it is searched this many plies deeper.
        self.threat_extension = 1
        # Reverse futility pruning: how far above beta the evaluation must be, for each ply to go.
        self.futility_margin = 180
        # A node whose evaluation is only this far above beta is not pruned, but is searched a ply less.
        self.reduction_margin = 40
        # Late move pruning: a node tries this many moves, plus the square of its depth.
        self.least_moves = 4
        # Late move reductions, in hundredths of a ply: what every move but the first loses, and what it
        # loses for each unit of log-odds by which its ordering score trails the best move's.
        self.base_reduction = 90
        self.reduction_per_logit = 20
        # History heuristic: the bonus of a move that causes a cut-off, for each ply to go.
        self.history_bonus = 200
        # Aspiration windows: each depth is first searched this near the value of the last.
        self.window = 60
        # Whether to play for a mistake in a lost game.
        self.traps = True

    def apply(self, settings):
        # type: (Settings) -> None
        """Take the values that a user gave."""
        self.leaf_threats = settings.number("leaf_threats", self.leaf_threats, 0, 20)
        self.threat_extension = settings.number("threat_extension", self.threat_extension, 0, 1)
        self.futility_margin = settings.number("futility_margin", self.futility_margin, 0, LARGEST)
        self.reduction_margin = settings.number("reduction_margin", self.reduction_margin, 0, LARGEST)
        self.least_moves = settings.number("least_moves", self.least_moves, 1, LARGEST)
        self.base_reduction = settings.number("base_reduction", self.base_reduction, -LARGEST, 1000)
        self.reduction_per_logit = settings.number("reduction_per_logit", self.reduction_per_logit, 0, 1000)
        self.history_bonus = settings.number("history_bonus", self.history_bonus, 0, LARGEST)
        self.window = settings.number("window", self.window, 1, LARGEST)
        self.traps = settings.switch("traps", self.traps)
