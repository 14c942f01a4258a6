"""Decides when the champion sets a trap, and divides the rest of the move's time for it.

A *trap* is a move, in a position that looks lost, that is chosen because the opponent is likely to answer it
wrongly. trap_search.py finds it.
"""

from gameai.santorini.board import Board
from gameai.santorini.champion.deepener import LOSING_VALUE
from gameai.santorini.champion.opponent import OpponentModel
from gameai.santorini.champion.prover import Prover
from gameai.santorini.champion.search import Search
from gameai.santorini.champion.trap_search import TrapSearch
from gameai.santorini.champion.tuning import Tuning
from gameai.santorini.squares import Neighbourhood
from gameai.thinking import Thinking

REFINING_PERCENT = 10  # The share of the remaining time or nodes for finding the slowest way to lose.
CLOCK_PERCENT = 70  # The trap's share of the rest under a game clock. Without one, it gets all.


class Trapper(object):
    """Keeps a model of the opponent through one game, and sets traps for it."""

    def __init__(self, neighbourhood, tuning):
        # type: (Neighbourhood, Tuning) -> None
        """With diagonals there are too many moves to imitate a search, so no traps are set."""
        self.has_diagonals = neighbourhood.diagonals != 0
        self.tuning = tuning
        self.opponent = OpponentModel(neighbourhood)

    def is_allowed(self, thinking):
        # type: (Thinking) -> bool
        """Traps are for play and not for analysis, and need a limit of time or nodes to spend."""
        has_budget = thinking.allowed_micros > 0 or thinking.limits.nodes > 0
        is_for_play = not thinking.limits.for_analysis and not thinking.skipped_moves
        return self.tuning.traps and has_budget and is_for_play and not self.has_diagonals

    def is_called_for(self, thinking):
        # type: (Thinking) -> bool
        """Whether a trap is allowed, and the search has found the game to be lost or nearly so."""
        return self.is_allowed(thinking) and thinking.best.value <= LOSING_VALUE

    def set_trap(self, board, safe, search, thinking):
        # type: (Board, list[int], Search, Thinking) -> None
        """Report the safe move that the opponent is likeliest to go wrong against.

        The reported value stays the main search's, since the position is no better against perfect play.
        """
        if thinking.best.has_win_in():
            refining = thinking.part(0, REFINING_PERCENT)
            refining.best = thinking.best
            Prover(board, refining).refine(safe)
            thinking.nodes += refining.nodes
            thinking.best = refining.best
        best = thinking.best
        stage = thinking.part(0, CLOCK_PERCENT if thinking.limits.clock_millis > 0 else 100)
        self.opponent.study(stage)
        move = TrapSearch(board, search, self.opponent, stage).choose(best.move())
        thinking.nodes += stage.nodes
        line = best.line if move == best.move() else [move]
        if best.exact:
            thinking.report_proof(line, best.value, best.depth, best.at_most)
        else:
            thinking.report(line, best.value, best.depth, False)
