"""A third game, with no more in it than docs/architecture.md asks for."""

import re

from gameai.errors import BadInput, IllegalMove
from gameai.game import Game
from gameai.position import WIN, Heuristic, Position
from gameai.search.alphabeta import AlphaBetaAgent

MOST_TAKEN = 3


class NimPosition(Position):
    """One heap. A move takes up to three stones, and whoever takes the last wins."""

    def __init__(self, stones, side):
        """So many stones, and the side to move."""
        self.stones = stones
        self.side = side

    def side_to_move(self):
        """0 or 1."""
        return self.side

    def most_moves(self):
        """One for each number of stones."""
        return MOST_TAKEN

    def write_moves(self, moves, start):
        """A move is the number of stones that it takes."""
        count = min(MOST_TAKEN, self.stones)
        for index in range(count):
            moves[start + index] = index + 1
        return start + count

    def play(self, move):
        """Take the stones."""
        self.stones -= move
        self.side = 1 - self.side

    def undo(self, move):
        """Put them back."""
        self.play(-move)

    def is_over(self):
        """Whether the heap is gone."""
        return self.stones == 0

    def outcome(self):
        """The opponent took the last stone."""
        return -WIN

    def ending(self):
        """There is one way to win."""
        return "taking the last stone"

    def copy(self):
        """An equal position."""
        return NimPosition(self.stones, self.side)

    def text(self):
        """Stones / side to move."""
        return f"{self.stones}/{self.side + 1}"

    def move_text(self, move):
        """The number of stones."""
        return str(move)

    def parse_move(self, text):
        """The move that has this text."""
        for move in self.legal_moves():
            if self.move_text(move) == text.strip():
                return move
        raise IllegalMove("take one, two or three of the stones that are left")


class NoGuess(Heuristic):
    """Takes every unfinished position for level."""

    def evaluate(self, position):
        """Always 0."""
        return 0


class Nim(Game):
    """The game, under its only rules."""

    def __init__(self):
        """Name it."""
        Game.__init__(self, "nim", "normal", "take up to three stones; the last one wins")

    def start(self, seed, setup, size):
        """From 10 to 19 stones."""
        return NimPosition(10 + seed % 10, 0)

    def parse_position(self, text):
        """Stones / side to move."""
        parts = re.fullmatch("([0-9]+)/([12])", text.strip())
        if not parts:
            raise BadInput("write a position as in 12/1")
        return NimPosition(int(parts[1]), int(parts[2]) - 1)

    def heuristic(self):
        """None to speak of."""
        return NoGuess()

    def champion(self, seed):
        """Plain alpha-beta."""
        return AlphaBetaAgent(self.heuristic(), seed)
