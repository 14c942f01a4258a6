"""Alpha-beta: minimax that skips the moves which cannot change its answer.

Alpha is the value that the side to move is already sure of. Beta is the most that the opponent,
who had other choices higher in the tree, will allow. Once a move reaches beta, the opponent will
avoid this position, so its other moves need no search. That is a cut-off. The sooner good moves
are tried, the more cut-offs there are: see `move_picker.py`.
"""

from gameai.analysis import INFINITY
from gameai.position import Heuristic, Position
from gameai.search.deepening import DeepeningAgent
from gameai.settings import Settings


class AlphaBetaAgent(DeepeningAgent):
    """Gives minimax's value at the same depth, from far fewer nodes."""

    def __init__(self, heuristic, seed):
        # type: (Heuristic, int) -> None
        """Try promising moves first."""
        DeepeningAgent.__init__(self, heuristic, seed)
        self.orders_moves = True

    def apply_settings(self, settings):
        # type: (Settings) -> None
        """`ordering=0` turns the move ordering off, to show what it is worth."""
        DeepeningAgent.apply_settings(self, settings)
        self.orders_moves = settings.switch("ordering", self.orders_moves)

    def search(self, position, depth):
        # type: (Position, int) -> int
        """The value of the root, which starts with no bounds on alpha and beta."""
        return self.alphabeta(position, depth, -INFINITY, INFINITY)

    def alphabeta(self, position, depth, alpha, beta):
        # type: (Position, int, int, int) -> int
        """Minimax's value, if that lies between alpha and beta.

        Otherwise the result is a bound (this is fail-soft alpha-beta). If it is at most alpha, the true value
        is no higher. If it is at least beta, the true value is no lower.
        """
        walk = self.walk
        if walk.is_leaf(position, depth):
            return walk.leaf_value(position)

        mover = position.side_to_move()
        best = -INFINITY
        moves = walk.moves_within(position, alpha, beta)
        while moves.has_next():
            move = moves.next_move(position)
            walk.play(position, move)
            if position.side_to_move() == mover:  # An extra turn, as in Dots and Boxes.
                value = self.alphabeta(position, depth - 1, alpha, beta)
            else:
                value = -self.alphabeta(position, depth - 1, -beta, -alpha)
            walk.undo(position, move, value)
            best = max(best, value)
            alpha = max(alpha, value)
            if alpha >= beta:
                walk.cut_off(position, move)
                break
        return best
