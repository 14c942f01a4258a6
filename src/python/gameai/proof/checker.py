"""Checks a proof by playing every game that it allows. It knows only the rules: no search, and no network.

A proof is a winning strategy. Each line gives a position with the winner to move, and the move to play.
The checker plays that move wherever the winner is to move, and every legal move wherever the loser is.
The proof holds if it never lacks a move, and every game ends with the winner winning.
"""

from gameai.errors import BadInput
from gameai.game import Game
from gameai.position import Position
from gameai.proof.position_map import ABSENT, PositionMap

MOVE_BITS = 31  # A position's entry in the strategy is `line number << MOVE_BITS | move`.
CHECKED = -1  # Replaces that entry once the position has been reached, so that it is checked only once.


class Checker(object):
    """Call `add_line` for each line of a proof, and then `check`. A fault is raised as BadInput."""

    def __init__(self, game):
        # type: (Game) -> None
        """Start with no lines."""
        self.game = game
        self.strategy = PositionMap()
        self.checked = 0

    def add_line(self, number, position_text, move_text):
        # type: (int, str, str) -> None
        """Add the move on line `number` of the proof, which must be legal. Lines count from 1."""
        position = self.game.parse_position(position_text)
        move = position.parse_move(move_text)
        earlier = self.strategy.get(position)
        if earlier != ABSENT and earlier % (1 << MOVE_BITS) != move:
            raise BadInput("line %d has another move for the same position" % (earlier >> MOVE_BITS))
        self.strategy.put(position, number << MOVE_BITS | move)

    def check(self, position, winner, last_line):
        # type: (Position, int, int) -> None
        """Check that the strategy wins every game from a position.

        `last_line` is the number of the proof's line that was played last, or 0 at the start. It is only for
        error messages.
        """
        if position.is_over():
            if position.winner() != winner:
                raise fault(position, last_line, "the game is over, and player %d has not won" % (winner + 1))
        elif position.side_to_move() != winner:
            for move in position.legal_moves():
                self.check_after(position, move, winner, last_line)
        elif not position.has_winning_step():
            entry = self.strategy.get(position)
            if entry == ABSENT:
                raise fault(position, last_line, "the proof has no move")
            if entry != CHECKED:  # No position can recur within a game, so it is safe to mark this one now.
                self.strategy.put(position, CHECKED)
                self.checked += 1
                self.check_after(position, entry % (1 << MOVE_BITS), winner, entry >> MOVE_BITS)

    def check_after(self, position, move, winner, last_line):
        # type: (Position, int, int, int) -> None
        """Check the position that a move leads to."""
        position.play(move)
        self.check(position, winner, last_line)
        position.undo(move)


def fault(position, last_line, problem):
    # type: (Position, int, str) -> BadInput
    """An error that names the position at fault, and the line from which it can arise."""
    origin = "which can arise after line %d" % last_line if last_line else "before any line applies"
    return BadInput("at %s, %s, %s" % (position.text(), origin, problem))
