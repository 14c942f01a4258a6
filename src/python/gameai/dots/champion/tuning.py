"""The numbers that decide how much the dots champion's search prunes.

Each can be changed for an experiment, as in `champion:least_moves=12`. Margins are in the search's units, of
which `evaluation.POINT` make one point.
"""

from gameai.settings import Settings

LARGEST = 1000000


class Tuning(object):
    """One champion's settings, which all its threads share."""

    def __init__(self, extra_turns):
        # type: (bool) -> None
        """The values that the champion ships with, for the classic rules if `extra_turns` is set.

        Under those rules the evaluation misjudges sacrifices, so the search must not prune by it.
        """
        # Reverse futility pruning: how far above beta the evaluation must be, and how much more for each ply
        # to go.
        self.futility_base = LARGEST if extra_turns else 75
        self.futility_margin = 26
        # Late move pruning: a node tries this many moves, and this many more for each ply to go.
        self.least_moves = LARGEST if extra_turns else 5
        self.moves_per_ply = 1
        # Reductions of the first moves, in hundredths of a ply. They start from `base_reduction`, and grow
        # for each ply to go, and for each point by which a move's estimate trails the best move's.
        self.base_reduction = -LARGEST if extra_turns else -110
        self.reduction_per_ply = 6
        self.reduction_per_point = 68

    def apply(self, settings):
        # type: (Settings) -> None
        """Take the values that a user gave."""
        self.futility_base = settings.number("futility_base", self.futility_base, 0, LARGEST)
        self.futility_margin = settings.number("futility_margin", self.futility_margin, 0, LARGEST)
        self.least_moves = settings.number("least_moves", self.least_moves, 1, LARGEST)
        self.moves_per_ply = settings.number("moves_per_ply", self.moves_per_ply, 0, LARGEST)
        self.base_reduction = settings.number("base_reduction", self.base_reduction, -LARGEST, LARGEST)
        self.reduction_per_ply = settings.number("reduction_per_ply", self.reduction_per_ply, 0, LARGEST)
        self.reduction_per_point = settings.number(
            "reduction_per_point", self.reduction_per_point, 0, LARGEST
        )
