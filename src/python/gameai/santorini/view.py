"""How Santorini is shown to a person."""

from gameai.position import Position
from gameai.santorini.notation import names_of
from gameai.santorini.picture import draw
from gameai.santorini.position import board_of
from gameai.santorini.squares import (
    FILE_NAMES,
    NO_BUILD,
    PLACEMENT,
    SIDE,
    SQUARES,
    build_of,
    only,
    origin_of,
    square_name,
    target_of,
)
from gameai.view import NO_OWNER, Grid, View

INSTRUCTIONS = """Move one of your two workers to a free neighbouring square, %s.
It may climb one level, or go down any number.
Then build one level on a free square next to it. Level 4 is a dome, closed to all.
Step onto level 3 to win. If you cannot move, you lose."""


class SantoriniView(View):
    """Each cell is a square. It contains a height, and is owned by the player whose worker stands there."""

    def __init__(self, has_diagonals):
        # type: (bool) -> None
        """Describe the rules with eight neighbours to a square, or with four."""
        View.__init__(
            self, "Santorini", INSTRUCTIONS % ("diagonals included" if has_diagonals else "never diagonally")
        )
        self.setups = ["random", "choose"]

    def picture(self, position, last_move, colour):
        # type: (Position, int, bool) -> str
        """A grid of towers and workers."""
        return draw(board_of(position), last_move, colour)

    def move_prompt(self, position):
        # type: (Position) -> str
        """How to type a placement or a turn, whichever is due."""
        moves = position.legal_moves()
        example = position.move_text(moves[len(moves) // 2])
        if board_of(position).is_placing():
            return "Type the squares for your two workers, such as %s." % example
        return "Type your worker's square, where it moves and where it builds, such as %s." % example

    def grid(self, position):
        # type: (Position) -> Grid
        """The 25 squares."""
        grid = Grid(SIDE, SIDE, [square_name(square) for square in range(SQUARES)])
        grid.file_labels = [FILE_NAMES[column] for column in range(SIDE)]
        grid.rank_labels = [str(SIDE - row) for row in range(SIDE)]
        return grid

    def contents(self, position):
        # type: (Position) -> str
        """Each square's height, from 0 to 4."""
        board = board_of(position)
        return "".join([str(board.height(square)) for square in range(SQUARES)])

    def owners(self, position):
        # type: (Position) -> str
        """Whose worker stands on each square."""
        marks = [NO_OWNER] * SQUARES
        for player in range(2):
            for square in range(SQUARES):
                if board_of(position).workers_of(player) & only(square):
                    marks[square] = str(player + 1)
        return "".join(marks)

    def ways_to_pick(self, move):
        # type: (int) -> list[list[str]]
        """The worker, its step and its build; or the two squares of a placement, in either order."""
        first, second = square_name(origin_of(move)), square_name(target_of(move))
        if build_of(move) == PLACEMENT:
            return [[first, second], [second, first]]
        if build_of(move) == NO_BUILD:
            return [[first, second]]
        return [[first, second, square_name(build_of(move))]]

    def edited_text(self, original, contents, owners, side):
        # type: (Position, str, str, int) -> str
        """Heights / side to move / player 1 / player 2."""
        first, second = names_of(squares_owned(owners, "1")), names_of(squares_owned(owners, "2"))
        return "%s/%d/%s/%s" % (contents, side + 1, first, second)


def squares_owned(owners, mark):
    # type: (str, str) -> int
    """The set of the squares that have this mark."""
    return sum(only(square) for square in range(SQUARES) if owners[square] == mark)
