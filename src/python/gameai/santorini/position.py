"""Santorini as a `Position`, the interface that every search uses. The rules themselves are in board.py."""

from gameai.natives.arrays import Int32Array
from gameai.position import NO_MOVE, WIN, Position
from gameai.santorini.board import MOST_ORTHOGONAL_TURNS, MOST_PLACEMENTS, MOST_TURNS, Board
from gameai.santorini.notation import board_text, move_text, read_move
from gameai.santorini.picture import draw
from gameai.santorini.squares import SIDE, SQUARES, build_of, listed, origin_of, target_of


class SantoriniPosition(Position):
    """A board with its notation. Rows and columns count from 0, at the top left."""

    def __init__(self, board):
        # type: (Board) -> None
        """Wrap a board, without copying it."""
        self.board = board

    def side_to_move(self):
        # type: () -> int
        """The sides always alternate."""
        return self.board.side

    def most_moves(self):
        # type: () -> int
        """A bound on the number of legal moves. It is highest while workers are being placed."""
        if self.board.is_placing():
            return MOST_PLACEMENTS
        return MOST_TURNS if self.board.neighbourhood.diagonals else MOST_ORTHOGONAL_TURNS

    def write_moves(self, moves, start):
        # type: (Int32Array, int) -> int
        """Placements or turns, whichever is due."""
        return self.board.write_moves(moves, start)

    def is_legal(self, move):
        # type: (int) -> bool
        """A turn can be checked without listing all the others."""
        return Position.is_legal(self, move) if self.board.is_placing() else self.board.is_legal_turn(move)

    def play(self, move):
        # type: (int) -> None
        """Play a legal move."""
        self.board.play(move)

    def undo(self, move):
        # type: (int) -> None
        """Take back the last move."""
        self.board.undo(move)

    def is_over(self):
        # type: () -> bool
        """A worker has reached level 3, or the side to move is stuck."""
        return self.board.is_lost()

    def outcome(self):
        # type: () -> int
        """Either way of ending is a loss for the side to move."""
        return -WIN

    def ending(self):
        # type: () -> str
        """How the winner won."""
        return "climbing to level 3" if self.board.has_climber() else "leaving no legal move"

    def copy(self):
        # type: () -> SantoriniPosition
        """The same position on a new board."""
        return SantoriniPosition(self.board.copy())

    def after(self, move):
        # type: (int) -> SantoriniPosition
        """A new position in which a legal move has been played."""
        child = self.copy()
        child.play(move)
        return child

    def key(self):
        # type: () -> int
        """A 64-bit hash of the buildings, the workers and the side to move."""
        return self.board.key() ^ self.board.side

    def second_key(self):
        # type: () -> int
        """The workers, the domes and the side to move, packed without hashing.

        Given these, `key` differs for any two sets of buildings. So no two positions share both keys.
        """
        return self.board.occupants() * 2 + self.board.side

    def has_winning_step(self):
        # type: () -> bool
        """Whether the side to move can step onto level 3."""
        return self.board.winning_steps(self.board.mover) != 0

    def height(self, row, column):
        # type: (int, int) -> int
        """The height of a square: 0 for the ground, 1 to 3 for a building, and 4 for a dome."""
        return self.board.height(square_at(row, column))

    def heights(self):
        # type: () -> list[list[int]]
        """Every square's height, as new lists: `heights()[row][column]`."""
        return [[self.height(row, column) for column in range(SIDE)] for row in range(SIDE)]

    def workers(self, player):
        # type: (int) -> list[tuple[int, int]]
        """The row and column of each of a player's workers; none before they are placed."""
        return [divmod(square, SIDE) for square in listed(self.board.workers_of(player))]

    def neighbours(self, row, column):
        # type: (int, int) -> list[tuple[int, int]]
        """The squares that touch one, under the rules in force."""
        return [divmod(square, SIDE) for square in listed(self.board.around[square_at(row, column)])]

    def move_parts(self, move):
        # type: (int) -> tuple[tuple[int, int], tuple[int, int], tuple[int, int] | None]
        """The squares where a worker starts, steps and builds.

        A winning step builds on None. So does a placement, whose first two squares are the two workers'.
        """
        build = divmod(build_of(move), SIDE) if build_of(move) < SQUARES else None
        return divmod(origin_of(move), SIDE), divmod(target_of(move), SIDE), build

    def text(self):
        # type: () -> str
        """Heights / side to move / player 1 / player 2."""
        return board_text(self.board)

    def move_text(self, move):
        # type: (int) -> str
        """Such as "b3-a2+b1"."""
        return move_text(move)

    def parse_move(self, text):
        # type: (str) -> int
        """Squares in any letter case, with or without separators."""
        return read_move(self.board, text)

    def __str__(self):
        # type: () -> str
        """A grid of towers and workers."""
        return draw(self.board, NO_MOVE, False)


def square_at(row, column):
    # type: (int, int) -> int
    """The number of a square, or IndexError."""
    if not (0 <= row < SIDE and 0 <= column < SIDE):
        raise IndexError("row %d, column %d is off the board" % (row, column))
    return row * SIDE + column


def board_of(position):
    # type: (Position) -> Board
    """The `Board` inside a Santorini position, for an agent or a heuristic that works on bitboards."""
    assert isinstance(position, SantoriniPosition), "this agent plays only Santorini"
    return position.board
