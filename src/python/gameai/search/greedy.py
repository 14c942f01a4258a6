"""An agent that looks one turn ahead."""

from gameai.agent import Agent
from gameai.analysis import INFINITY, final_value, is_decided
from gameai.position import Position
from gameai.thinking import Thinking


class GreedyAgent(Agent):
    """Plays the move whose result the heuristic likes best, with no thought for the reply."""

    def choose_move(self, position, thinking):
        # type: (Position, Thinking) -> int
        """The best-looking move. Ties are broken at random."""
        best_value = -INFINITY
        best_moves = []  # type: list[int]
        for move in thinking.candidates(position):
            value = self.value_after(position, move)
            if value > best_value:
                best_value = value
                best_moves = [move]
            elif value == best_value:
                best_moves.append(move)
            if thinking.visit():
                break
        chosen = self.rng.choice(best_moves)
        thinking.report([chosen], best_value, 1, best_value > 0 and is_decided(best_value))
        return chosen

    def value_after(self, position, move):
        # type: (Position, int) -> int
        """What the position after a move is worth to the player who made it."""
        mover = position.side_to_move()
        position.play(move)
        value = final_value(position, 1) if position.is_over() else self.heuristic.evaluate(position)
        if position.side_to_move() != mover:
            value = -value
        position.undo(move)
        return value
