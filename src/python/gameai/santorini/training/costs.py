"""Makes the training examples for the network that estimates what a proof costs.

A short proof search labels each position of a game. If it finishes, the label is the work that it took. If
not, the label is that work plus its estimate of the rest, blended with the label of the next position
(temporal-difference learning). Rows are value rows, as in examples.py, but the label is an ease (see
champion/proof_costs.py). They have no outlooks, which would slow the proof search.
"""

from gameai.analysis import is_decided
from gameai.game import Game
from gameai.limits import Limits
from gameai.position import NO_MOVE
from gameai.rng import Rng
from gameai.santorini.board import Board
from gameai.santorini.champion.proof_costs import DOUBLING, HARDEST, ease_for, nodes_for
from gameai.santorini.champion.proof_search import ProofSearch
from gameai.santorini.champion.proof_table import Claims, proof_key
from gameai.santorini.champion.tactics import safe_moves
from gameai.santorini.champion.weights import Weights, cost_weights_name
from gameai.santorini.position import board_of
from gameai.santorini.training.examples import value_row
from gameai.santorini.training.selfplay import varied_start
from gameai.search.table import Table, value_of
from gameai.thinking import Thinking

TD_LAMBDA_PERCENT = 85  # The share of a label that comes from the next position's label.
LEAST_WORK = 8  # Even a position that needs no search has to be looked at.
# Where the loser moves, a position is taken to be at least this much harder than its hardest child.
LEAST_GROWTH = DOUBLING // 2
# Most of the moves in a proof are poor ones. So the side that seems to be winning, and the other, play these
# shares of their moves at random. Sometimes the position after a random move that is not played is labelled
# as well: a *side line*.
WINNER_RANDOM_PERCENT = 3
LOSER_RANDOM_PERCENT = 12
SIDE_LINE_PERCENT = 30


class Measurement(object):
    """What one short proof search found out about a position."""

    def __init__(self, board, ease, mover_wins):
        # type: (Board, int, bool) -> None
        """Keep a copy of the board."""
        self.board = board.copy()
        self.ease = ease
        self.mover_wins = mover_wins
        self.is_estimate = False  # Whether the label should learn from the next position's.
        self.growth = 0  # How much harder the position is than the child that the search would play.


class CostLabeller(object):
    """Plays games with the proof search, and labels their positions."""

    def __init__(self, game, nodes):
        # type: (Game, int) -> None
        """Each search has so many nodes, and an empty table."""
        self.game = game
        neighbourhood = board_of(game.start(0, "", "")).neighbourhood
        cost_weights = Weights(cost_weights_name(game.rules))
        self.search = ProofSearch(Weights(game.rules), cost_weights, neighbourhood, Claims())
        self.table = Table(1)
        self.limits = Limits()
        self.limits.nodes = nodes

    def rows(self, seed):
        # type: (int) -> list[int]
        """The rows of one game, laid end to end."""
        rng = Rng(seed)
        board = board_of(varied_start(self.game, rng))
        line = []  # type: list[Measurement]
        side_lines = []  # type: list[Measurement]
        while not board.is_lost() and not board.winning_steps(board.mover) and safe_moves(board):
            line.append(self.measure(board))
            move = self.search.best_move
            other = rng.choice(safe_moves(board))
            random_percent = WINNER_RANDOM_PERCENT if line[-1].mover_wins else LOSER_RANDOM_PERCENT
            if move == NO_MOVE or rng.below(100) < random_percent:
                move = other
                line[-1].is_estimate = False
            if other != move and rng.below(100) < SIDE_LINE_PERCENT:
                side_lines.append(self.measure(board.after(other)))
            board.play(move)
        blend_with_later_labels(line)
        rows = []  # type: list[int]
        for each in line + side_lines:
            rows.extend(value_row(each.board, each.ease, False))
        return rows

    def measure(self, board):
        # type: (Board) -> Measurement
        """Search a position in which the mover has no winning step."""
        self.table.clear()
        self.table.start_search()
        thinking = Thinking(self.limits)
        search = self.search
        value = search.prove(board, self.table, thinking, HARDEST)
        work = thinking.nodes + LEAST_WORK
        if is_decided(value):
            return Measurement(board, ease_for(work), value > 0)
        found = Measurement(board, max(1, ease_for(work + nodes_for(value))), search.mover_wins)
        found.is_estimate = True
        if not search.mover_wins:
            found.growth = max(LEAST_GROWTH, self.ease_after(board, search.best_move, value) - value)
        return found

    def ease_after(self, board, move, fallback):
        # type: (Board, int, int) -> int
        """The ease that the last search gave the position after a defence, or else `fallback`."""
        entry = self.table.find(proof_key(board.after(move)))
        return value_of(entry, 0) if entry else fallback


def blend_with_later_labels(line):
    # type: (list[Measurement]) -> None
    """Move each estimate towards the next position's label, unless the two disagree on who wins."""
    for index in range(len(line) - 2, -1, -1):
        earlier = line[index]
        later = line[index + 1]
        # The side to move alternates, so the two agree on the winner if `mover_wins` differs.
        if earlier.is_estimate and earlier.mover_wins != later.mover_wins:
            earlier.ease += (max(1, later.ease - earlier.growth) - earlier.ease) * TD_LAMBDA_PERCENT // 100
