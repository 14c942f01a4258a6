"""The board as text for a terminal. Colour only repeats what the characters already say."""

from gameai.dots.board import FILES, Board
from gameai.drawing.ansi import BOLD, FAINT, PLAYER_STYLES, paint
from gameai.natives.arrays import Int32Array
from gameai.position import NO_MOVE

MARKS = ["X", "O"]
LAST_LINE_STYLE = "1;32"  # The ANSI code for bold green.
MARGIN = "    "


class Picture(object):
    """One drawing of a board."""

    def __init__(self, board, drawn, last_move, colour):
        # type: (Board, list[int], int, bool) -> None
        """`drawn` lists the lines that have been drawn. `last_move` is highlighted, unless it is NO_MOVE."""
        self.board = board
        self.drawn = set(drawn)
        self.last_move = last_move
        self.colour = colour

    def text(self, claims, scores):
        # type: (str, Int32Array) -> str
        """The whole picture, given who has won each box and each player's points."""
        board = self.board
        files = MARGIN + "   ".join([FILES[file] for file in range(board.columns + 1)])
        rows = [files]
        for rank in range(board.rows, 0, -1):
            rows.append(self.dot_row(rank))
            row = MARGIN
            for file in range(board.columns):
                box = (board.rows - rank) * board.columns + file
                row += self.stroke(board.line_up(file, rank - 1), " ", "|", "#")
                row += self.cell(board.values[box], claims[box])
            row += self.stroke(board.line_up(board.columns, rank - 1), " ", "|", "#")
            rows.append(row.rstrip())
        rows.extend([self.dot_row(0), files, "", self.score(0, scores[0]) + "   " + self.score(1, scores[1])])
        if self.last_move != NO_MOVE:
            rows.append("Last line: " + board.line_name(self.last_move))
        return "\n".join(rows)

    def dot_row(self, rank):
        # type: (int) -> str
        """A rank's dots and the lines between them, with its number at both ends."""
        label = str(rank + 1)
        row = (" " if len(label) == 1 else "") + label + "  +"
        for file in range(self.board.columns):
            row += self.stroke(self.board.line_right(file, rank), "   ", "---", "===") + "+"
        return row + "  " + label

    def stroke(self, line, free, drawn, last):
        # type: (int, str, str, str) -> str
        """The characters for a line: `last` if it was the last move, else `drawn` or `free`."""
        if line == self.last_move:
            return paint(last, LAST_LINE_STYLE, self.colour)
        return paint(drawn, BOLD, self.colour) if line in self.drawn else free

    def cell(self, value, claim):
        # type: (int, str) -> str
        """A box: "X:3" or "O:3" if a player has won it, "(3)" if it began complete, " 3 " if open."""
        if claim in ("1", "2"):
            owner = int(claim) - 1
            return paint("%s:%d" % (MARKS[owner], value), PLAYER_STYLES[owner], self.colour)
        return paint("(%d)" % value, FAINT, self.colour) if claim == "0" else " %d " % value

    def score(self, player, points):
        # type: (int, int) -> str
        """A player's mark and points."""
        label = "Player %d (%s): %d" % (player + 1, MARKS[player], points)
        return paint(label, PLAYER_STYLES[player], self.colour)
