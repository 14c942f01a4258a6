"""Hands out the moves of one node, in the order in which a search should try them.

Alpha-beta prunes most when the best move comes first. Two guesses help. The killer heuristic tries first the
move that caused the last cut-off at this ply, since a move that refutes one position often refutes its
siblings. The other moves are sorted by the heuristic's `promise`.
"""

from gameai.natives.arrays import Int32Array, Int64Array
from gameai.position import NO_MOVE, Heuristic, Position


class MovePicker(object):
    """One picker serves all the nodes of a ply in turn, so that a search allocates no memory."""

    def __init__(self, capacity, heuristic):
        # type: (int, Heuristic) -> None
        """Make room for this many moves."""
        self.heuristic = heuristic
        self.moves = Int32Array(capacity)
        self.promises = Int64Array(capacity)
        self.count = 0
        self.tried = 0
        self.sort_after = 0  # When this many moves have been tried, the rest are sorted.
        self.killer = NO_MOVE

    def take_given(self, moves):
        # type: (list[int]) -> None
        """Hand out these moves, in this order."""
        for index, move in enumerate(moves):
            self.moves[index] = move
        self.count = self.sort_after = len(moves)
        self.tried = 0

    def take_legal(self, position):
        # type: (Position) -> None
        """Hand out the legal moves, in the order in which the rules list them."""
        self.count = self.sort_after = position.write_moves(self.moves, 0)
        self.tried = 0

    def order(self):
        # type: () -> None
        """Put the killer move first, if it is legal. The rest are sorted only if it causes no cut-off."""
        moves = self.moves
        killer = self.killer
        self.sort_after = 0
        for index in range(self.count):
            if moves[index] == killer:
                moves.copy_from(moves, 0, 1, index)
                moves[0] = killer
                self.sort_after = 1
                return

    def has_next(self):
        # type: () -> bool
        """Whether any move is still untried."""
        return self.tried < self.count

    def next_move(self, position):
        # type: (Position) -> int
        """The next move to try in the node's position."""
        if self.tried == self.sort_after:
            self.sort_untried(position)
        self.tried += 1
        return self.moves[self.tried - 1]

    def sort_untried(self, position):
        # type: (Position) -> None
        """Insertion-sort the untried moves, the most promising first."""
        moves = self.moves
        promises = self.promises
        first = self.tried
        for index in range(first, self.count):
            move = moves[index]
            promise = self.heuristic.promise(position, move)
            slot = index
            while slot > first and promises[slot - 1] < promise:
                moves[slot] = moves[slot - 1]
                promises[slot] = promises[slot - 1]
                slot -= 1
            moves[slot] = move
            promises[slot] = promise
