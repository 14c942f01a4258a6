"""The evaluation function that greedy, minimax and alpha-beta share, as the course defines it."""

from gameai.dots.position import DotsPosition, as_dots
from gameai.position import Heuristic, Position

# Above any box's value, so that a line that completes a box is tried before any line that does not.
TAKING_WEIGHT = 16


class PointsHeuristic(Heuristic):
    """Counts the points won so far, and nothing else."""

    def evaluate(self, position):
        # type: (Position) -> int
        """The mover's points minus the opponent's."""
        return as_dots(position).lead()

    def promise(self, position, move):
        # type: (Position, int) -> int
        """How early to try a line: first if it scores most, and last if it lets the opponent score most."""
        dots = as_dots(position)
        return box_promise(dots, dots.board.first_box[move]) + box_promise(dots, dots.board.second_box[move])


def box_promise(position, box):
    # type: (DotsPosition, int) -> int
    """One box's part of a line's promise: positive for its fourth side, negative for its third, else 0."""
    missing = position.missing[box]
    if missing > 2:
        return 0
    value = position.board.values[box]
    return TAKING_WEIGHT * value if missing == 1 else -value
