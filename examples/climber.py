"""A small Santorini agent: it climbs as high as it can without leaving the opponent a win."""

import random

from gameai.agent import Agent
from gameai.position import Position
from gameai.santorini.position import SantoriniPosition
from gameai.thinking import Thinking


def score(position: SantoriniPosition, move: int) -> int:
    """3 for a win, -1 if the opponent could then win, and else the height that the worker reaches."""
    child = position.after(move)
    if child.is_over():
        return 3
    if any(child.after(reply).is_over() for reply in child.legal_moves()):
        return -1
    _, (row, column), _ = position.move_parts(move)
    return position.height(row, column)


class ClimberAgent(Agent):
    """Looks one turn ahead."""

    def choose_move(self, position: Position, thinking: Thinking) -> int:
        """One of the moves with the best score, drawn by the seed."""
        assert isinstance(position, SantoriniPosition), "this agent plays only Santorini"
        scores = {move: score(position, move) for move in position.legal_moves()}
        best = max(scores.values())
        return random.choice([move for move in scores if scores[move] == best])
