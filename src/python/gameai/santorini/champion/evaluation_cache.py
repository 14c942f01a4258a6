"""Remembers the network's latest evaluations.

A search meets the same position again at each depth, and by other orders of moves. Looking its evaluation up
is several times quicker than working it out, and never changes what a search finds.
"""

from gameai.natives.arrays import Int64Array
from gameai.santorini.board import Board
from gameai.santorini.champion.network import Network

SLOTS = 1 << 15  # Few enough to stay in the processor's cache.
# An entry is a position's key, with its low bits replaced by `evaluation + VALUE_ZERO`.
VALUE_MASK = (1 << 18) - 1
VALUE_ZERO = 1 << 17


class EvaluationCache(object):
    """One thread's evaluations. A new one takes the place of whichever had its slot."""

    def __init__(self, network):
        # type: (Network) -> None
        """Start empty."""
        self.network = network
        self.entries = Int64Array(SLOTS)

    def evaluate(self, board, key, ply):
        # type: (Board, int, int) -> int
        """`Network.evaluate` for a board that has this key."""
        slot = key & (SLOTS - 1)
        entry = self.entries[slot]
        if (entry ^ key) & ~VALUE_MASK == 0:
            return (entry & VALUE_MASK) - VALUE_ZERO
        evaluation = self.network.evaluate(board, ply)
        self.entries[slot] = key & ~VALUE_MASK | evaluation + VALUE_ZERO
        return evaluation
