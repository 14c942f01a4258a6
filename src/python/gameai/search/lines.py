"""Keeps the principal variation: the line of play that a search expects if both sides choose their best.

The method is known as a triangular PV table. Each ply has a row for the best line found from the node that is
being searched at that ply. When a move proves best, its row becomes that move followed by the row below.
"""

from gameai.natives.arrays import Int32Array


class BestLines(object):
    """The rows, laid end to end in one array so that a search allocates no memory."""

    def __init__(self, plies):
        # type: (int) -> None
        """Make room for nodes from ply 0 to ply `plies`."""
        self.width = plies + 1
        self.moves = Int32Array(self.width * self.width)
        self.lengths = Int32Array(self.width)

    def clear(self, ply):
        # type: (int) -> None
        """Start a node with an empty line."""
        self.lengths[ply] = 0

    def improve(self, ply, move):
        # type: (int, int) -> None
        """The best line at `ply` is now `move`, followed by the line that was just found below it."""
        row = ply * self.width
        length = self.lengths[ply + 1]
        self.moves[row] = move
        for index in range(length):
            self.moves[row + 1 + index] = self.moves[row + self.width + index]
        self.lengths[ply] = length + 1

    def from_root(self):
        # type: () -> list[int]
        """The principal variation of the whole search."""
        return [self.moves[index] for index in range(self.lengths[0])]
