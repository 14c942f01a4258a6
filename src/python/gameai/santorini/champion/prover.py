"""Makes a proved win as quick, and a proved loss as slow, as it can be.

The main search stops at the first proof that it finds, and its pruning may have hidden a shorter one. This
search is like a mate search in chess. It tries every safe move and evaluates nothing: it asks only whether
the game can be won within so many plies.
"""

from gameai.natives.arrays import Int32Array
from gameai.natives.bits import bit_count
from gameai.position import WIN
from gameai.santorini.board import MOST_TURNS, Board
from gameai.santorini.champion.tactics import is_safe, is_stuck, write_safe_moves
from gameai.thinking import Thinking

LONGEST_PROOF = 9  # In plies. Each two more would cost about fifty times as much.
# A turn takes at most two squares from those that the opponent can step to: one by standing on it, and one by
# building on it. So an opponent that has more cannot be left stuck.
STEPS_CLOSED_BY_A_TURN = 2


class Prover(object):
    """Improves on the proved result in a `Thinking`, within that one's limits."""

    def __init__(self, board, thinking):
        # type: (Board, Thinking) -> None
        """The board is restored after use."""
        self.board = board
        self.thinking = thinking
        self.moves = Int32Array(MOST_TURNS * (LONGEST_PROOF + 1))
        # Killer moves: for each number of plies left, the defence that last avoided the loss.
        self.defences = Int32Array(LONGEST_PROOF + 1)

    def refine(self, moves):
        # type: (list[int]) -> None
        """Report a quicker win, or a slower loss, among the root's safe `moves`, if there is one.

        If every shorter game has been ruled out, the result is reported again without `at_most`.
        """
        value = self.thinking.best.value
        quicker = WIN - abs(value) - 2  # The plies of the next shorter game with the same winner.
        if value > 0:
            self.hasten_win(moves, min(quicker, LONGEST_PROOF))
        else:
            self.delay_loss(moves, min(quicker, LONGEST_PROOF))
        best = self.thinking.best
        if best.at_most and quicker <= LONGEST_PROOF and not self.thinking.stopped:
            self.thinking.report_proof(best.line, best.value, best.depth, False)

    def hasten_win(self, moves, longest):
        # type: (list[int], int) -> None
        """Look for ever longer wins, so that the first one found is the shortest."""
        for plies in range(1, longest + 1, 2):
            for move in moves:
                if self.wins_by(move, plies) and not self.thinking.stopped:
                    self.thinking.report_proof([move], WIN - plies, self.thinking.best.depth, False)
                    return

    def delay_loss(self, moves, longest):
        # type: (list[int], int) -> None
        """Drop the moves that lose soonest, for as long as any others are left."""
        best = self.thinking.best
        for plies in range(2, longest + 1, 2):
            lasting = [move for move in moves if not self.loses_by(move, plies)]
            if self.thinking.stopped:
                return
            if not lasting:
                self.thinking.report_proof([self.thinking.best.move()], plies - WIN, best.depth, False)
                return
            moves = lasting
            if self.thinking.best.move() not in moves:
                self.thinking.report_proof([moves[0]], best.value, best.depth, True)

    def wins_by(self, move, plies):
        # type: (int, int) -> bool
        """Whether a safe move wins within `plies`, itself included."""
        self.board.play(move)
        wins = self.must_lose(plies - 1)
        self.board.undo(move)
        return wins

    def loses_by(self, move, plies):
        # type: (int, int) -> bool
        """Whether a safe move loses within `plies`, itself included."""
        self.board.play(move)
        loses = self.can_win(plies - 1)
        self.board.undo(move)
        return loses

    def can_win(self, plies):
        # type: (int) -> bool
        """Whether the mover, who has no winning step, wins within an odd number of plies."""
        board = self.board
        if plies == 1 and bit_count(board.steps_of(board.waiter)) > STEPS_CLOSED_BY_A_TURN:
            return False
        start = plies * MOST_TURNS
        for index in range(start, write_safe_moves(board, False, self.moves, start)):
            if self.wins_by(self.moves[index], plies):
                return True
        return False

    def must_lose(self, plies):
        # type: (int) -> bool
        """Whether every move loses within an even number of plies. False once time is up."""
        if self.thinking.visit():
            return False
        if plies == 0:
            return is_stuck(self.board)
        defence = self.defences[plies]
        if is_safe(self.board, defence) and not self.loses_by(defence, plies):
            return False
        start = plies * MOST_TURNS
        for index in range(start, write_safe_moves(self.board, False, self.moves, start)):
            move = self.moves[index]
            if move != defence and not self.loses_by(move, plies):
                self.defences[plies] = move
                return False
        return True
