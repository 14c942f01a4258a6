"""Reads a whole position: size / values / lines drawn / side to move / points."""

from gameai.dots.board import MAX_VALUE, Board
from gameai.dots.position import DotsPosition
from gameai.dots.reading import NOT_A_NUMBER, read_line, read_number, read_size, without_blanks
from gameai.errors import BadInput
from gameai.position import NOBODY

EXAMPLE = "2x2/2212/a1-b1,b2-b3/1/0,0"
MAX_POINTS = 99999  # Far above the 5,625 points that a board can hold, and far below WIN.


def parse_position(text, extra_turns):
    # type: (str, bool) -> DotsPosition
    """The position that `text` names, in any letter case, order of lines and spacing; else BadInput."""
    fields = without_blanks(text).split("/")
    if len(fields) != 5:
        raise BadInput(
            "a dots position has 5 parts, size/values/lines/side/points, as in %s, but this has %d"
            % (EXAMPLE, len(fields))
        )
    position = DotsPosition(read_board(fields[0], fields[1]), extra_turns)
    draw_lines(position, fields[2])
    if fields[3] != "1" and fields[3] != "2":
        raise BadInput("the side to move must be 1 or 2, not '%s'" % fields[3])
    position.mover = read_number(fields[3]) - 1
    points = [read_number(part) for part in fields[4].split(",")]
    if len(points) != 2 or NOT_A_NUMBER in points or max(points[0], points[1]) > MAX_POINTS:
        raise BadInput(
            "the points must be two whole numbers from 0 to %d, such as 3,0, not '%s'"
            % (MAX_POINTS, fields[4])
        )
    position.scores[0] = points[0]
    position.scores[1] = points[1]
    return position


def read_board(size, digits):
    # type: (str, str) -> Board
    """The board that the first two fields describe."""
    rows, columns = read_size(size)
    values = []  # type: list[int]
    for digit in digits:
        if read_number(digit) < 1:
            raise BadInput("box values run from 1 to %d, so '%s' is not one" % (MAX_VALUE, digit))
        values.append(read_number(digit))
    if len(values) != rows * columns:
        raise BadInput(
            "a %dx%d board needs one value a box, %d in all, but this has %d"
            % (rows, columns, rows * columns, len(values))
        )
    return Board(rows, columns, values)


def draw_lines(position, names):
    # type: (DotsPosition, str) -> None
    """Draw the listed lines. Nobody owns the boxes that they complete."""
    if names == "-":
        return
    for name in names.split(","):
        if not name:
            continue
        line = read_line(position.board, name)
        if position.is_drawn(line):
            raise BadInput("the line %s is drawn twice" % position.move_text(line))
        position.play(line)
    position.owners.fill(NOBODY)
