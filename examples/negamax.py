"""An alpha-beta search of your own, for either game, that `--trace` and the Search page can show."""

import math

from gameai.agent import Agent
from gameai.position import Position
from gameai.thinking import Thinking


class OutOfTime(Exception):
    """Ends a search wherever it has got to."""


class NegamaxAgent(Agent):
    """Searches one ply deeper at a time. Each value is from the view of the side to move."""

    def choose_move(self, position: Position, thinking: Thinking) -> int:
        """The best move of the deepest search that was finished."""
        best_move = position.legal_moves()[0]
        for depth in range(1, thinking.limits.deepest() + 1):
            try:
                value, line = self.search(position, depth, -math.inf, math.inf, thinking)
            except OutOfTime:
                break
            best_move = line[0]
            thinking.report(line, value, depth, False)
        return best_move

    def search(
        self, position: Position, depth: int, alpha: float, beta: float, thinking: Thinking
    ) -> tuple[float, list[int]]:
        """A position's value, and the line of play that leads to it."""
        if thinking.visit():
            raise OutOfTime
        if position.is_over():
            return position.outcome(), []
        if depth == 0:
            return self.heuristic.evaluate(position), []
        best_value, best_line = -math.inf, []
        for move in position.legal_moves():
            child = position.after(move)
            thinking.descend(child, move, alpha, beta)
            if child.side_to_move() == position.side_to_move():  # In classic dots, a box earns another turn.
                value, line = self.search(child, depth - 1, alpha, beta, thinking)
            else:
                value, line = self.search(child, depth - 1, -beta, -alpha, thinking)
                value = -value
            thinking.ascend(value)
            if value > best_value:
                best_value, best_line = value, [move, *line]
            alpha = max(alpha, value)
            if alpha >= beta:
                break
        return best_value, best_line
