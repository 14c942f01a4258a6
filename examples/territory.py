"""A new heuristic for Santorini, and the alpha-beta agent that searches with it."""

from gameai.position import Heuristic, Position
from gameai.santorini.heuristic import SantoriniHeuristic
from gameai.santorini.position import SantoriniPosition
from gameai.search.alphabeta import AlphaBetaAgent

PRIVATE_BUILDING = 20  # On the standard scale, where a worker's first level is worth 100.


def buildings_beside(position: SantoriniPosition, player: int) -> set[tuple[int, int]]:
    """The squares of levels 1 to 3 that are next to a player's workers."""
    return {
        (row, column)
        for worker_row, worker_column in position.workers(player)
        for row, column in position.neighbours(worker_row, worker_column)
        if 1 <= position.height(row, column) <= 3
    }


class TerritoryHeuristic(SantoriniHeuristic):
    """The standard terms, and one more: buildings that the opponent cannot get at."""

    def evaluate(self, position: Position) -> int:
        """The value to the side to move."""
        assert isinstance(position, SantoriniPosition), "this agent plays only Santorini"
        ours = buildings_beside(position, position.side_to_move())
        theirs = buildings_beside(position, 1 - position.side_to_move())
        return super().evaluate(position) + PRIVATE_BUILDING * (len(ours - theirs) - len(theirs - ours))


class TerritoryAgent(AlphaBetaAgent):
    """Alpha-beta with another opinion of its leaves."""

    def __init__(self, heuristic: Heuristic, seed: int) -> None:
        """Set the game's standard heuristic aside."""
        super().__init__(TerritoryHeuristic(), seed)
