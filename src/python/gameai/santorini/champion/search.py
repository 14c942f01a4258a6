"""The champion's tree search: alpha-beta that spends its time on the moves that matter.

It may prune a good move, so an ordinary value is a guess. A win or a loss is still a proof: no move is
pruned until another has been found that does not lose, and no guess is ever as large as a win.
"""

import math

from gameai.analysis import INFINITY, PROVED_WIN
from gameai.limits import MAX_DEPTH, Limits
from gameai.natives.arrays import Int32Array
from gameai.position import NO_MOVE, WIN
from gameai.santorini.board import MOST_TURNS, Board
from gameai.santorini.champion.network import Network
from gameai.santorini.champion.ordering import Ordering, pick
from gameai.santorini.champion.patterns import SCORE_PER_LOGIT
from gameai.santorini.champion.tactics import (
    can_threaten,
    is_safe,
    is_stuck,
    is_threatened,
    loss_without_safe_move,
    write_safe_moves,
)
from gameai.santorini.champion.tuning import Tuning
from gameai.santorini.champion.weights import Weights
from gameai.santorini.squares import Neighbourhood
from gameai.search.lines import BestLines
from gameai.search.table import Table, bound_for, depth_of, move_of, settles, value_of
from gameai.thinking import Thinking

LAST_PLY = MAX_DEPTH - 2
REDUCTION_GROWTH = 60  # A late move loses this many hundredths of a ply, times ln depth times ln rank.
BEST_LINE_RELIEF = 130  # Taken off the reduction where the exact value is wanted.


def reduction_table():
    # type: () -> Int32Array
    """The reduction for each depth and rank, in hundredths of a ply."""
    table = Int32Array((MAX_DEPTH + 1) * MOST_TURNS)
    for depth in range(1, MAX_DEPTH + 1):
        for rank in range(1, MOST_TURNS):
            growth = REDUCTION_GROWTH * math.log(float(depth)) * math.log(float(rank + 1))
            table[depth * MOST_TURNS + rank] = int(growth)
    return table


REDUCTIONS = reduction_table()


class Search(object):
    """One thread's search, on a board of its own."""

    def __init__(self, weights, neighbourhood, tuning):
        # type: (Weights, Neighbourhood, Tuning) -> None
        """Set up the working memory, so that no node has to allocate."""
        self.tuning = tuning
        self.board = Board(neighbourhood)
        self.network = Network(weights)
        self.ordering = Ordering(weights.pattern_scores, tuning)
        self.lines = BestLines(MAX_DEPTH)
        self.table = Table(0)
        self.thinking = Thinking(Limits())

    def start(self, board, table, thinking):
        # type: (Board, Table, Thinking) -> None
        """Take up a position that has a safe move."""
        self.board.set_to(board)
        self.network.start(board)
        self.table = table
        self.thinking = thinking

    def play(self, move, ply):
        # type: (int, int) -> None
        """Go from `ply` to the next."""
        self.network.note_move(self.board, move, ply + 1)
        self.board.play(move)

    def search(self, depth, ply, alpha, beta):
        # type: (int, int, int, int) -> int
        """The value of a node below the root, if it lies between alpha and beta; else a bound."""
        if depth <= 0 or ply >= LAST_PLY:
            return self.quiesce(ply, alpha, beta, self.tuning.leaf_threats)
        self.lines.clear(ply)
        if self.thinking.visit():
            return 0
        board = self.board
        if is_stuck(board):
            return ply - WIN
        on_best_line = beta > alpha + 1

        # Step 1. Trust a position that is far better than it needs to be.
        if not on_best_line and not is_threatened(board):
            standing = self.network.evaluate(board, ply)
            if standing - beta >= self.tuning.futility_margin * depth:
                return standing
            if standing - beta >= self.tuning.reduction_margin and depth > 1:
                depth -= 1

        # Step 2. Ask the table.
        entry = self.table.find(board.key())
        known = value_of(entry, ply)
        if not on_best_line and depth_of(entry) >= depth and settles(entry, known, alpha, beta):
            return known

        # Step 3. Try the moves.
        self.network.expand(ply)
        return self.search_moves(depth, ply, alpha, beta, move_of(entry))

    def search_moves(self, depth, ply, alpha, beta, first):
        # type: (int, int, int, int, int) -> int
        """Search an expanded node's moves in stages, and keep the result."""
        board = self.board
        ordering = self.ordering
        below = depth - 1 + self.tuning.threat_extension if is_threatened(board) else depth - 1
        best = -INFINITY
        best_move = NO_MOVE
        rank = 0

        # Stage 1. The move that was best before often cuts off, and then no other need be listed.
        if first != NO_MOVE and is_safe(board, first):
            best = self.try_move(first, 0, below, 0, ply, alpha, beta)
            best_move = first
            rank = 1

        # Stage 2. The most promising of the rest; or all of them, for as long as every one loses.
        start = ply * MOST_TURNS
        end = ordering.list_moves(board, start) if best < beta else start
        index = start
        enough = MOST_TURNS if ply == 0 else self.tuning.least_moves + depth * depth
        while index < end and best < beta and (rank < enough or best <= -PROVED_WIN):
            move = pick(ordering.listed, index, end)
            shortfall = ordering.score_at(start) - ordering.score_at(index)
            index += 1
            if move == first or (ply == 0 and move in self.thinking.skipped_moves):
                continue
            reduction = self.reduction_for(depth, rank, shortfall, beta > alpha + 1)
            value = self.try_move(move, rank, below, reduction, ply, max(alpha, best), beta)
            if self.thinking.stopped:
                return 0
            rank += 1
            if value > best:
                best = value
                best_move = move

        # Stage 3. Learn from the result.
        if self.thinking.stopped:
            return 0
        if best_move == NO_MOVE:
            return loss_without_safe_move(board, ply)
        if best >= beta:
            ordering.reward(board, best_move, depth, start, index)
        kept_move = best_move if best > alpha else first
        self.table.store(board.key(), kept_move, best, depth, bound_for(best, alpha, beta), ply)
        return best

    def reduction_for(self, depth, rank, shortfall, on_best_line):
        # type: (int, int, int, bool) -> int
        """By how many plies to shorten the first look at a move that `rank` others came before."""
        if rank == 0:
            return 0
        hundredths = self.tuning.base_reduction + REDUCTIONS[depth * MOST_TURNS + rank]
        hundredths += self.tuning.reduction_per_logit * shortfall // SCORE_PER_LOGIT
        return max(0, hundredths - BEST_LINE_RELIEF if on_best_line else hundredths) // 100

    def try_move(self, move, rank, depth, reduction, ply, alpha, beta):
        # type: (int, int, int, int, int, int, int) -> int
        """A move's value. Any but the first must beat alpha in cheap tests to earn a search in full."""
        on_best_line = beta > alpha + 1
        self.play(move, ply)
        value = alpha + 1
        if reduction > 0 and depth > 0:
            value = -self.search(depth - reduction, ply + 1, -alpha - 1, -alpha)
        if value > alpha and (rank > 0 or not on_best_line):
            value = -self.search(depth, ply + 1, -alpha - 1, -alpha)
        if value > alpha and on_best_line:
            value = -self.search(depth, ply + 1, -beta, -alpha)
        if value > alpha and (on_best_line or ply == 0) and not self.thinking.stopped:
            self.lines.improve(ply, move)
        self.board.undo(move)
        return value

    def quiesce(self, ply, alpha, beta, threats_left):
        # type: (int, int, int, int) -> int
        """A leaf's value, once any threat has been met. The mover may also try threats of its own."""
        self.lines.clear(ply)
        if self.thinking.visit() or ply >= LAST_PLY:
            return 0
        board = self.board
        if is_threatened(board):
            return self.search_forcing(ply, alpha, beta, threats_left, -INFINITY)
        if is_stuck(board):
            return ply - WIN
        standing = self.network.evaluate(board, ply)
        if standing >= beta or threats_left == 0 or not can_threaten(board):
            return standing
        return self.search_forcing(ply, alpha, beta, threats_left - 1, standing)

    def search_forcing(self, ply, alpha, beta, threats_left, standing):
        # type: (int, int, int, int, int) -> int
        """Try the threats that might beat `standing`; or, if that is -INFINITY, the ways to meet a threat."""
        board = self.board
        moves = self.ordering.listed
        start = ply * MOST_TURNS
        end = write_safe_moves(board, standing > -INFINITY, moves, start)
        if end == start:
            return standing if standing > -INFINITY else loss_without_safe_move(board, ply)
        self.network.expand(ply)
        best = standing
        for index in range(start, end):
            self.play(moves[index], ply)
            best = max(best, -self.quiesce(ply + 1, -beta, -max(alpha, best), threats_left))
            board.undo(moves[index])
            if best >= beta:
                break
        return best
