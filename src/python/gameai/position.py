"""What every game shows to a search: a position to play moves on, and a way to judge it."""

from gameai.natives.arrays import Int32Array
from gameai.natives.scores import INFINITY
from gameai.rng import scramble
from gameai.settings import Settings

NOBODY = -1  # The players are 0 and 1; people read them as 1 and 2.
NO_MOVE = -1  # A move is an int from 0 to 2**31 - 1 whose meaning belongs to its game.
WIN = INFINITY - 1  # The value of a won game, above any heuristic's value and any score.


def hash_text(text, seed):
    # type: (str, int) -> int
    """A 64-bit hash. Each seed gives a different one."""
    digest = seed
    for character in text:
        digest = scramble(digest ^ ord(character))
    return digest


class Position(object):
    """A game in progress. A search plays moves on one position and takes them back again."""

    def side_to_move(self):
        # type: () -> int
        """0 or 1. Turns need not alternate, so ask again after each move."""
        raise NotImplementedError

    def most_moves(self):
        # type: () -> int
        """A bound on the number of legal moves, here and in every later position."""
        raise NotImplementedError

    def write_moves(self, moves, start):
        # type: (Int32Array, int) -> int
        """Write the legal moves from `moves[start]` on, and return the index after the last."""
        raise NotImplementedError

    def legal_moves(self):
        # type: () -> list[int]
        """The legal moves as a new list, which is empty once the game is over."""
        moves = Int32Array(self.most_moves())
        count = self.write_moves(moves, 0)
        listed = [0] * count  # At its full size from the start, which is quicker than growing it.
        for index in range(count):
            listed[index] = moves[index]
        return listed

    def is_legal(self, move):
        # type: (int) -> bool
        """Whether a move is one of the legal ones."""
        moves = Int32Array(self.most_moves())
        return any(moves[index] == move for index in range(self.write_moves(moves, 0)))

    def play(self, move):
        # type: (int) -> None
        """Play a move, which must be legal: nothing is checked here."""
        raise NotImplementedError

    def undo(self, move):
        # type: (int) -> None
        """Take back the move that was played last."""
        raise NotImplementedError

    def after(self, move):
        # type: (int) -> Position
        """A new position in which a legal move has been played. This one stays as it is."""
        child = self.copy()
        child.play(move)
        return child

    def key(self):
        # type: () -> int
        """An int for a dict or a set. Equal positions share it, and others all but never do."""
        return hash_text(self.text(), 0)

    def second_key(self):
        # type: () -> int
        """Another such int, which tells apart two positions that share a `key`. Proofs use both."""
        return hash_text(self.text(), 1)

    def has_winning_step(self):
        # type: () -> bool
        """Whether the side to move wins at once, by a move so plain that a proof leaves it out."""
        return False

    def is_over(self):
        # type: () -> bool
        """Whether the game has ended."""
        raise NotImplementedError

    def outcome(self):
        # type: () -> int
        """A finished game's value to the side to move: WIN or -WIN, or its lead in points."""
        raise NotImplementedError

    def winner(self):
        # type: () -> int
        """The player who has won, or NOBODY for a draw or an unfinished game."""
        if not self.is_over() or self.outcome() == 0:
            return NOBODY
        return self.side_to_move() if self.outcome() > 0 else 1 - self.side_to_move()

    def ending(self):
        # type: () -> str
        """How a finished game ended, in a few words that follow "wins by" or "drawn by"."""
        raise NotImplementedError

    def points(self, player):
        # type: (int) -> int
        """A player's points so far; always 0 in a game that has none."""
        return 0

    def claims(self):
        # type: () -> str
        """Who has won which part of the board, since the notation need not say; "" if nobody can."""
        return ""

    def copy(self):
        # type: () -> Position
        """An equal position that shares no changing state with this one."""
        raise NotImplementedError

    def text(self):
        # type: () -> str
        """The position in its game's notation, without spaces."""
        raise NotImplementedError

    def move_text(self, move):
        # type: (int) -> str
        """A move in its game's notation, without spaces; the same at any point of the game."""
        raise NotImplementedError

    def parse_move(self, text):
        # type: (str) -> int
        """The legal move that `text` names; else MalformedMove, or IllegalMove with the rule broken."""
        raise NotImplementedError

    def __str__(self):
        # type: () -> str
        """What `print` shows. A game can draw its board here; by default, this is the notation."""
        return self.text()

    def __hash__(self):
        # type: () -> int
        """Refuse to be a key, since one position stands for many as moves are played on it."""
        raise TypeError("a position changes, so it cannot be a key of a dict or a set; use position.key()")


class Heuristic(object):
    """A guess at how good unfinished positions and their moves are."""

    def evaluate(self, position):
        # type: (Position) -> int
        """The position's value to the side to move, between -WIN / 2 and WIN / 2."""
        raise NotImplementedError

    def promise(self, position, move):
        # type: (Position, int) -> int
        """How early alpha-beta should try a move, highest first. This changes speed, never a value."""
        return 0

    def apply_settings(self, settings):
        # type: (Settings) -> None
        """Take any weights that a user gave. By default, there are none to give."""
