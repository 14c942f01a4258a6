"""What stays fixed through a game: the grid, its lines, and the value of each box.

Boxes are numbered row by row from the top left. A dot has a file (its column) and a rank (its row), both
counted from 0 at the bottom left.

A move is a line's number. Lines are numbered in the order that the notation lists them: dot by dot, up each
file in turn, first the line that goes up from the dot and then the line that goes right. So each file has 2 *
rows + 1 lines, except the last, which has none that go right.
"""

from gameai.natives.arrays import Int32Array
from gameai.rng import scramble

MAX_SIDE = 25  # The dots of the widest board use the files a to z.
MAX_VALUE = 9
FILES = "abcdefghijklmnopqrstuvwxyz"
SIDES = 4  # Of a box.
NO_LINE = -1


def dot_name(file, rank):
    # type: (int, int) -> str
    """A dot as people write it: (1, 0) is "b1"."""
    return FILES[file] + str(rank + 1)


class Board(object):
    """A grid of valued boxes. It never changes, so positions and threads share it."""

    def __init__(self, rows, columns, values):
        # type: (int, int, list[int]) -> None
        """Work out which boxes each line lies between."""
        self.rows = rows
        self.columns = columns
        self.box_count = rows * columns
        self.line_count = rows * (columns + 1) + columns * (rows + 1)
        # An imaginary box, worth nothing, lies beyond the border. So every line is between two boxes.
        self.outside = self.box_count
        self.values = Int32Array(self.box_count + 1)
        self.first_box = Int32Array(self.line_count)  # For each line, a real box beside it.
        self.second_box = Int32Array(self.line_count)  # The box on its other side, which may be `outside`.
        self.box_lines = Int32Array(SIDES * self.box_count)  # Each box's left, bottom, top and right.
        self.key = scramble(columns)  # A hash of the grid and its values.
        for box, value in enumerate(values):
            self.values[box] = value
            self.key = scramble(self.key ^ value)
        self.second_box.fill(self.outside)
        self.first_box.fill(self.outside)
        for box in range(self.box_count):
            file = box % columns
            rank = rows - 1 - box // columns
            self.attach(box, 0, self.line_up(file, rank))
            self.attach(box, 1, self.line_right(file, rank))
            self.attach(box, 2, self.line_right(file, rank + 1))
            self.attach(box, 3, self.line_up(file + 1, rank))

    def attach(self, box, side, line):
        # type: (int, int, int) -> None
        """Record that a line is one side of a box."""
        self.box_lines[SIDES * box + side] = line
        if self.first_box[line] == self.outside:
            self.first_box[line] = box
        else:
            self.second_box[line] = box

    def box_at(self, row, column):
        # type: (int, int) -> int
        """The number of a box, or IndexError."""
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            raise IndexError("row %d, column %d is off the board" % (row, column))
        return row * self.columns + column

    def line_up(self, file, rank):
        # type: (int, int) -> int
        """The line from a dot to the dot above it."""
        return file * (2 * self.rows + 1) + (rank if file == self.columns else 2 * rank)

    def line_right(self, file, rank):
        # type: (int, int) -> int
        """The line from a dot to the dot on its right."""
        return file * (2 * self.rows + 1) + min(2 * rank + 1, 2 * self.rows)

    def ends(self, line):
        # type: (int) -> list[int]
        """The file and rank of a line's lower or left dot, then those of its other dot."""
        file = line // (2 * self.rows + 1)
        place = line % (2 * self.rows + 1)
        rank = place if file == self.columns else place // 2
        if rank < self.rows and line == self.line_up(file, rank):
            return [file, rank, file, rank + 1]
        return [file, rank, file + 1, rank]

    def line_name(self, line):
        # type: (int) -> str
        """A line as people write it: "b1-b2"."""
        ends = self.ends(line)
        return dot_name(ends[0], ends[1]) + "-" + dot_name(ends[2], ends[3])

    def position_text(self, values, drawn, mover, first_points, second_points):
        # type: (str, list[int], int, int, int) -> str
        """A position on this grid in the notation, given a digit for each box and the drawn lines."""
        lines = ",".join([self.line_name(line) for line in drawn]) if drawn else "-"
        size = "%dx%d" % (self.rows, self.columns)
        return "%s/%s/%s/%d/%d,%d" % (size, values, lines, mover + 1, first_points, second_points)
