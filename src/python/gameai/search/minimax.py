"""Minimax: look at every line of play to a fixed depth, and assume that both sides choose their best.

Textbooks give one player a max and the other a min. This is the negamax form of the same algorithm: each
value is from the view of the side to move, so both players maximise, and a value changes sign when the turn
changes. `TreeWalk` does the bookkeeping, such as watching the clock and remembering the best line.
"""

from gameai.analysis import INFINITY
from gameai.position import Position
from gameai.search.deepening import DeepeningAgent


class MinimaxAgent(DeepeningAgent):
    """Searches the whole tree. It is slow and plainly right, so the other searches are tested against it."""

    def search(self, position, depth):
        # type: (Position, int) -> int
        """The value of the root."""
        return self.minimax(position, depth)

    def minimax(self, position, depth):
        # type: (Position, int) -> int
        """The value of a position to the side to move, looking `depth` plies ahead."""
        walk = self.walk
        if walk.is_leaf(position, depth):
            return walk.leaf_value(position)

        mover = position.side_to_move()
        best = -INFINITY
        moves = walk.moves(position)
        while moves.has_next():
            move = moves.next_move(position)
            walk.play(position, move)
            value = self.minimax(position, depth - 1)
            if position.side_to_move() != mover:
                value = -value
            walk.undo(position, move, value)
            best = max(best, value)
        return best
