"""Reads numbers, board sizes, dots and lines from text, for notation.py and for moves that a person types."""

from gameai.dots.board import FILES, MAX_SIDE, Board, dot_name
from gameai.errors import BadInput, IllegalMove, MalformedMove

DIGITS = "0123456789"
BLANKS = " \t\r\n"
MOVE_SEPARATORS = BLANKS + "-,"
HUGE = 1000000000  # Stands for any larger number, so that reading one cannot overflow.
NOT_A_NUMBER = -1


def without_blanks(text):
    # type: (str) -> str
    """The text in lower case, without its blanks."""
    return "".join([letter for letter in text.lower() if letter not in BLANKS])


def read_number(text):
    # type: (str) -> int
    """The whole number that `text` spells in digits alone, or NOT_A_NUMBER."""
    if not text:
        return NOT_A_NUMBER
    number = 0
    for letter in text:
        if letter not in DIGITS:
            return NOT_A_NUMBER
        number = min(HUGE, 10 * number + DIGITS.find(letter))
    return number


def read_size(text):
    # type: (str) -> tuple[int, int]
    """The rows and columns of boxes in "3x4" or "3 x 4"; "3" is a square."""
    sides = [read_number(part.strip()) for part in text.lower().split("x")]
    if len(sides) > 2 or NOT_A_NUMBER in sides:
        raise BadInput("'%s' is not a board size: give rows x columns of boxes, such as 3 or 3x4" % text)
    for side in sides:
        if side < 1 or side > MAX_SIDE:
            raise BadInput(
                "size %s is out of range: a board has 1 to %d boxes a side" % (text.strip(), MAX_SIDE)
            )
    return sides[0], sides[-1]


def read_dots(text):
    # type: (str) -> list[int]
    """The dots that `text` names, as [file, rank, file, rank, ...]; an empty list if it is malformed."""
    words = []  # type: list[str]
    in_word = False
    for letter in text.lower():
        if letter in FILES:
            words.append(letter)
        elif in_word and letter in DIGITS:
            words[-1] = words[-1] + letter
        elif letter not in MOVE_SEPARATORS:
            return []
        in_word = letter not in MOVE_SEPARATORS
    dots = []  # type: list[int]
    for word in words:
        if len(word) == 1:
            return []
        dots.append(FILES.find(word[0]))
        dots.append(read_number(word[1:]) - 1)
    return dots


def read_line(board, text):
    # type: (Board, str) -> int
    """The line between the two dots that `text` names, in either order."""
    dots = read_dots(text)
    if len(dots) != 4:
        raise MalformedMove("'%s' is not a line: name the two dots that it joins, such as a1-a2" % text)
    for index in range(0, 4, 2):
        if dots[index] > board.columns or dots[index + 1] < 0 or dots[index + 1] > board.rows:
            raise IllegalMove(
                "%s is off the board, whose dots run from a1 to %s"
                % (dot_name(dots[index], dots[index + 1]), dot_name(board.columns, board.rows))
            )
    if abs(dots[0] - dots[2]) + abs(dots[1] - dots[3]) != 1:
        raise IllegalMove(
            "%s and %s are not neighbours: a line joins two dots that are one step apart in a row or column"
            % (dot_name(dots[0], dots[1]), dot_name(dots[2], dots[3]))
        )
    if dots[0] == dots[2]:
        return board.line_up(dots[0], min(dots[1], dots[3]))
    return board.line_right(min(dots[0], dots[2]), dots[1])
