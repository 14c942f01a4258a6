"""The rules: drawing a line, scoring the boxes that it completes, and whose turn comes next."""

from gameai.dots.board import SIDES, Board
from gameai.dots.picture import Picture
from gameai.dots.reading import read_line
from gameai.errors import IllegalMove
from gameai.natives.arrays import Int32Array
from gameai.position import NO_MOVE, NOBODY, Position
from gameai.rng import derive_seed, scramble

# The missing sides of the imaginary box outside the border: so many that it is never completed.
NEVER_COMPLETE = 1000000


class DotsPosition(Position):
    """A game of Dots and Boxes in progress. Rows and columns of boxes count from 0, at the top left."""

    def __init__(self, board, extra_turns):
        # type: (Board, bool) -> None
        """An empty board. With `extra_turns`, the classic rules, completing a box earns another move."""
        self.board = board
        self.extra_turns = extra_turns
        self.mover = 0
        self.scores = Int32Array(2)
        self.missing = Int32Array(board.box_count + 1)  # How many sides each box still lacks.
        self.missing.fill(SIDES)
        self.missing[board.outside] = NEVER_COMPLETE
        self.owners = Int32Array(board.box_count)  # NOBODY if open, or complete before play began.
        self.owners.fill(NOBODY)
        # A line is *free* until it is drawn. The first `free_count` entries of `lines` are the free lines, in
        # no special order, so listing the moves takes one array copy.
        self.free_count = board.line_count
        self.lines = Int32Array(board.line_count)
        self.places = Int32Array(board.line_count)  # Each line's index in `lines`, or its last one if drawn.
        for line in range(board.line_count):
            self.lines[line] = line
            self.places[line] = line

    def is_drawn(self, line):
        # type: (int) -> bool
        """Whether a line has been drawn."""
        place = self.places[line]
        return place >= self.free_count or self.lines[place] != line

    def is_legal(self, move):
        # type: (int) -> bool
        """Any line that has not been drawn."""
        return 0 <= move < self.board.line_count and not self.is_drawn(move)

    def side_to_move(self):
        # type: () -> int
        """0 or 1."""
        return self.mover

    def most_moves(self):
        # type: () -> int
        """All the board's lines, since a caller may take back the moves that led here."""
        return self.board.line_count

    def write_moves(self, moves, start):
        # type: (Int32Array, int) -> int
        """Every free line is a move."""
        moves.copy_from(self.lines, 0, start, self.free_count)
        return start + self.free_count

    def legal_moves(self):
        # type: () -> list[int]
        """The free lines in the notation's order, which does not depend on how the position arose."""
        return [line for line in range(self.board.line_count) if not self.is_drawn(line)]

    def play(self, move):
        # type: (int) -> None
        """Draw a line, and score what it completes."""
        # Take the line out of the free ones, by moving the last of them into its place.
        self.free_count -= 1
        last = self.lines[self.free_count]
        self.lines[self.places[move]] = last
        self.places[last] = self.places[move]
        first = self.add_side(self.board.first_box[move])
        second = self.add_side(self.board.second_box[move])
        if not (self.extra_turns and (first or second)):
            self.mover ^= 1

    def add_side(self, box):
        # type: (int) -> bool
        """Give a box one more side, and say whether that won it for the mover."""
        self.missing[box] -= 1
        if self.missing[box] > 0:
            return False
        self.owners[box] = self.mover
        self.scores[self.mover] += self.board.values[box]
        return True

    def undo(self, move):
        # type: (int) -> None
        """Rub out the last line, and put it back in its old place among the free ones."""
        displaced = self.lines[self.free_count]
        self.places[displaced] = self.free_count
        self.lines[self.places[move]] = move
        self.free_count += 1
        first = self.remove_side(self.board.first_box[move])
        second = self.remove_side(self.board.second_box[move])
        if not (self.extra_turns and (first or second)):
            self.mover ^= 1

    def remove_side(self, box):
        # type: (int) -> bool
        """Take a side from a box, and say whether the box had been complete. If so, its points go back."""
        self.missing[box] += 1
        if self.missing[box] > 1:
            return False
        self.scores[self.owners[box]] -= self.board.values[box]
        self.owners[box] = NOBODY
        return True

    def is_over(self):
        # type: () -> bool
        """The game ends with the last line."""
        return self.free_count == 0

    def lead(self):
        # type: () -> int
        """The mover's points minus the opponent's."""
        return self.scores[self.mover] - self.scores[self.mover ^ 1]

    def outcome(self):
        # type: () -> int
        """The final margin: the mover's points minus the opponent's."""
        return self.lead()

    def ending(self):
        # type: () -> str
        """The final score, higher first."""
        high = max(self.scores[0], self.scores[1])
        low = min(self.scores[0], self.scores[1])
        return "%d %s to %d" % (high, "point" if high == 1 else "points", low)

    def points(self, player):
        # type: (int) -> int
        """A player's points so far."""
        return self.scores[player]

    def claims(self):
        # type: () -> str
        """For each box: "-" if it is open, "1" or "2" for its owner, or "0" if it began complete."""
        count = self.board.box_count
        return "".join([str(self.owners[box] + 1) if self.missing[box] == 0 else "-" for box in range(count)])

    def open_points(self):
        # type: () -> int
        """The total value of the boxes that are still to be won."""
        total = 0
        for box in range(self.board.box_count):
            if self.missing[box] > 0:
                total += self.board.values[box]
        return total

    def copy(self):
        # type: () -> DotsPosition
        """An equal position on the same board."""
        other = DotsPosition(self.board, self.extra_turns)
        other.mover = self.mover
        other.free_count = self.free_count
        other.scores.copy_from(self.scores, 0, 0, len(self.scores))
        other.missing.copy_from(self.missing, 0, 0, len(self.missing))
        other.owners.copy_from(self.owners, 0, 0, len(self.owners))
        other.lines.copy_from(self.lines, 0, 0, len(self.lines))
        other.places.copy_from(self.places, 0, 0, len(self.places))
        return other

    def after(self, move):
        # type: (int) -> DotsPosition
        """A new position in which a free line has been drawn."""
        child = self.copy()
        child.play(move)
        return child

    def key(self):
        # type: () -> int
        """A 64-bit hash of the board, the lines, the points and the side to move."""
        lines = 0
        for index in range(self.free_count):
            lines ^= derive_seed(self.board.key, self.lines[index])
        return scramble(scramble(lines ^ self.scores[0]) ^ (2 * self.scores[1] + self.mover))

    def size(self):
        # type: () -> tuple[int, int]
        """The rows and the columns of boxes."""
        return self.board.rows, self.board.columns

    def boxes(self):
        # type: () -> list[tuple[int, int]]
        """The row and column of every box."""
        return [divmod(box, self.board.columns) for box in range(self.board.box_count)]

    def box_value(self, row, column):
        # type: (int, int) -> int
        """The points that a box is worth."""
        return self.board.values[self.board.box_at(row, column)]

    def box_owner(self, row, column):
        # type: (int, int) -> int
        """The player who completed a box; NOBODY if it is open, or was complete before play began."""
        return self.owners[self.board.box_at(row, column)]

    def sides_drawn(self, row, column):
        # type: (int, int) -> int
        """How many of a box's four lines have been drawn."""
        return SIDES - self.missing[self.board.box_at(row, column)]

    def box_lines(self, row, column):
        # type: (int, int) -> list[int]
        """The lines on a box's left, bottom, top and right, whether drawn or not. A line is a move."""
        first = SIDES * self.board.box_at(row, column)
        return [self.board.box_lines[first + side] for side in range(SIDES)]

    def line_boxes(self, line):
        # type: (int) -> list[tuple[int, int]]
        """The row and column of each box that a line borders: two, or one at the edge."""
        board = self.board
        sides = [board.first_box[line], board.second_box[line]]
        return [divmod(box, board.columns) for box in sides if box != board.outside]

    def drawn_lines(self):
        # type: () -> list[int]
        """The lines that have been drawn, in the notation's order."""
        return [line for line in range(self.board.line_count) if self.is_drawn(line)]

    def text(self):
        # type: () -> str
        """Size / values / lines drawn / side to move / points: "2x2/2212/a1-b1,b2-b3/1/0,0"."""
        board = self.board
        values = "".join([str(board.values[box]) for box in range(board.box_count)])
        return board.position_text(values, self.drawn_lines(), self.mover, self.scores[0], self.scores[1])

    def move_text(self, move):
        # type: (int) -> str
        """The two dots that the line joins."""
        return self.board.line_name(move)

    def parse_move(self, text):
        # type: (str) -> int
        """The free line that `text` names."""
        line = read_line(self.board, text)
        if self.is_drawn(line):
            raise IllegalMove("%s is already drawn" % self.board.line_name(line))
        return line

    def __str__(self):
        # type: () -> str
        """The labelled board, with both scores below it."""
        return Picture(self.board, self.drawn_lines(), NO_MOVE, False).text(self.claims(), self.scores)


def as_dots(position):
    # type: (Position) -> DotsPosition
    """The same position as a `DotsPosition`, so that an agent or a heuristic can use this game's methods."""
    assert isinstance(position, DotsPosition)
    return position
