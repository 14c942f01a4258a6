"""The numbers that decide how much the champion's search prunes and reduces.

Each can be changed for an experiment, as in `champion:futility_margin=150`, and fitted by the `tune` command.
Margins are in the network's units, which are log-odds: a value of 400 means a 73% chance of winning.
"""

from gameai.santorini.board import MOST_TURNS
from gameai.settings import Settings

LARGEST = 1000000


class Tuning(object):
    """One champion's settings, which all its threads share."""

    def __init__(self, has_diagonals):
        # type: (bool) -> None
        """The values that the champion ships with: for the standard rules if `has_diagonals` is set."""
        # Quiescence search: how many threats a line may go on to make past the horizon.
        self.leaf_threats = 2 if has_diagonals else 3
        # Extension: a reply to a threat is forced, so it is searched this many plies deeper.
        self.threat_extension = 1
        # Reverse futility pruning: how far above beta the evaluation must be, for each ply to go.
        self.futility_margin = 146 if has_diagonals else 180
        # A node whose evaluation is only this far above beta is not pruned, but is searched a ply less.
        self.reduction_margin = 61 if has_diagonals else 40
        # Late move pruning: a node tries this many moves, plus the square of its depth. The root tries all
        # its moves at depth 1, and after that has a number of its own.
        self.least_moves = 6 if has_diagonals else 4
        self.least_root_moves = 6 if has_diagonals else MOST_TURNS
        # Late move reductions, in hundredths of a ply. Every move but the first loses `base_reduction`. It
        # loses `reduction_growth` times ln(depth) * ln(moves tried before it + 1), and `reduction_per_logit`
        # for each unit of log-odds by which its ordering score trails the best move's. At a PV node, where
        # the exact value matters, it loses `pv_discount` less.
        self.base_reduction = 95 if has_diagonals else 90
        self.reduction_growth = 77 if has_diagonals else 60
        self.reduction_per_logit = 36 if has_diagonals else 20
        self.pv_discount = 174 if has_diagonals else 130
        # History heuristic: the bonus of a move that causes a cut-off, for each ply to go.
        self.history_bonus = 265 if has_diagonals else 200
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
        self.least_root_moves = settings.number("least_root_moves", self.least_root_moves, 1, LARGEST)
        self.base_reduction = settings.number("base_reduction", self.base_reduction, -LARGEST, 1000)
        self.reduction_growth = settings.number("reduction_growth", self.reduction_growth, 0, 1000)
        self.reduction_per_logit = settings.number("reduction_per_logit", self.reduction_per_logit, 0, 1000)
        self.pv_discount = settings.number("pv_discount", self.pv_discount, 0, LARGEST)
        self.history_bonus = settings.number("history_bonus", self.history_bonus, 0, LARGEST)
        self.window = settings.number("window", self.window, 1, LARGEST)
        self.traps = settings.switch("traps", self.traps)
