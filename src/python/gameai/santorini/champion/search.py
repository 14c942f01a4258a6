"""The champion's tree search: alpha-beta that spends its time on the moves that matter.

It adds these standard techniques of chess engines to `search/alphabeta.py`:

- A transposition table, which remembers positions that were searched before.
- Principal variation search: a move after the first is searched with a *null window* (beta = alpha + 1),
  which asks only whether it beats alpha, and is cheap. A node with a wider window is a *PV node*.
- Reverse futility pruning: a node whose evaluation is far above beta is not searched.
- Late move reductions and late move pruning: moves that come late in the ordering are searched less deeply,
  and the last ones not at all.
- A threat extension: a forced reply costs no depth.
- Quiescence search: threats are played out before a leaf is evaluated.

Only safe moves are searched (see tactics.py). The search may prune a good move, so an ordinary value is a
guess. A win or a loss is still a proof: no move is pruned until another has been found that does not lose,
and no evaluation is ever as large as a win.
"""

import math

from gameai.analysis import INFINITY, PROVED_WIN
from gameai.limits import MAX_DEPTH, Limits
from gameai.natives.arrays import Int32Array
from gameai.position import NO_MOVE, WIN
from gameai.santorini.board import MOST_TURNS, Board
from gameai.santorini.champion.evaluation_cache import EvaluationCache
from gameai.santorini.champion.network import Network
from gameai.santorini.champion.ordering import Ordering, pick_best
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
LATENESS_BITS = 20  # Lateness is kept as a whole number, with this many bits for its fraction.


def lateness_table():
    # type: () -> Int32Array
    """ln(depth) * ln(rank + 1), for reductions. A move's *rank* is the number of moves tried before it."""
    table = Int32Array((MAX_DEPTH + 1) * MOST_TURNS)
    for depth in range(1, MAX_DEPTH + 1):
        for rank in range(1, MOST_TURNS):
            lateness = math.log(float(depth)) * math.log(float(rank + 1))
            table[depth * MOST_TURNS + rank] = int(lateness * (1 << LATENESS_BITS))
    return table


LATENESS = lateness_table()


class Search(object):
    """One thread's search, on a board of its own."""

    def __init__(self, weights, neighbourhood, tuning):
        # type: (Weights, Neighbourhood, Tuning) -> None
        """Set up the working memory, so that no node has to allocate."""
        self.tuning = tuning
        self.board = Board(neighbourhood)
        self.network = Network(weights)
        self.evaluations = EvaluationCache(self.network)
        self.ordering = Ordering(weights.pattern_scores, tuning)
        self.lines = BestLines(MAX_DEPTH)
        self.table = Table(0)
        self.thinking = Thinking(Limits())

    def start(self, board, table, thinking):
        # type: (Board, Table, Thinking) -> None
        """Make a position the root. Its side to move must have a safe move."""
        self.board.set_to(board)
        self.network.start(board)
        self.table = table
        self.thinking = thinking

    def play(self, move, ply):
        # type: (int, int) -> None
        """Play a move from the node at `ply`, and tell the network."""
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
        is_pv_node = beta > alpha + 1
        key = board.key()

        # Step 1. Reverse futility pruning: if the evaluation is far above beta, assume that a search would be
        # too. If it is only a little above, search one ply less.
        if not is_pv_node and not is_threatened(board):
            evaluation = self.evaluations.evaluate(board, key, ply)
            if evaluation - beta >= self.tuning.futility_margin * depth:
                return evaluation
            if evaluation - beta >= self.tuning.reduction_margin and depth > 1:
                depth -= 1

        # Step 2. Return the transposition table's value, if it is deep enough and answers this window.
        entry = self.table.find(key)
        stored_value = value_of(entry, ply)
        if not is_pv_node and depth_of(entry) >= depth and settles(entry, stored_value, alpha, beta):
            return stored_value

        # Step 3. Try the moves, starting with the table's.
        self.network.expand(ply)
        return self.search_moves(depth, ply, alpha, beta, move_of(entry))

    def search_moves(self, depth, ply, alpha, beta, first_move):
        # type: (int, int, int, int, int) -> int
        """Search a node's moves, and store the result in the table. The root's search starts here.

        `first_move` is the move that was best here before, or NO_MOVE. Below the root, `network.expand` must
        have been called for this ply.
        """
        board = self.board
        ordering = self.ordering
        child_depth = depth - 1 + self.tuning.threat_extension if is_threatened(board) else depth - 1
        best = -INFINITY
        best_move = NO_MOVE
        rank = 0

        # Stage 1. The move that was best before often cuts off, and then no other need be listed.
        if first_move != NO_MOVE and is_safe(board, first_move):
            best = self.try_move(first_move, 0, child_depth, 0, ply, alpha, beta)
            best_move = first_move
            rank = 1

        # Stage 2. The other moves, most promising first. Late move pruning stops after `most_tried` of them,
        # unless every move so far loses.
        start = ply * MOST_TURNS
        end = ordering.list_moves(board, start) if best < beta else start
        index = start
        most_tried = self.moves_to_try(depth, ply)
        while index < end and best < beta and (rank < most_tried or best <= -PROVED_WIN):
            move = pick_best(ordering.listed, index, end)
            shortfall = ordering.score_at(start) - ordering.score_at(index)
            index += 1
            if move == first_move or (ply == 0 and move in self.thinking.skipped_moves):
                continue
            reduction = self.reduction_for(depth, rank, shortfall, beta > alpha + 1)
            value = self.try_move(move, rank, child_depth, reduction, ply, max(alpha, best), beta)
            if self.thinking.stopped:
                return 0
            rank += 1
            if value > best:
                best = value
                best_move = move

        # Stage 3. Update the history heuristic and the transposition table.
        if self.thinking.stopped:
            return 0
        if best_move == NO_MOVE:
            return loss_without_safe_move(board, ply)
        if best >= beta:
            ordering.reward(board, best_move, depth, start, index)
        kept_move = best_move if best > alpha else first_move
        self.table.store(board.key(), kept_move, best, depth, bound_for(best, alpha, beta), ply)
        return best

    def moves_to_try(self, depth, ply):
        # type: (int, int) -> int
        """How many moves late move pruning leaves a node."""
        if ply > 0:
            return self.tuning.least_moves + depth * depth
        return MOST_TURNS if depth == 1 else self.tuning.least_root_moves + depth * depth

    def reduction_for(self, depth, rank, shortfall, is_pv_node):
        # type: (int, int, int, bool) -> int
        """The late move reduction, in plies, for a move that `rank` others were tried before.

        `shortfall` is how far its ordering score is below that of the most promising move.
        """
        if rank == 0:
            return 0
        tuning = self.tuning
        hundredths = tuning.base_reduction - (tuning.pv_discount if is_pv_node else 0)
        hundredths += tuning.reduction_growth * LATENESS[depth * MOST_TURNS + rank] >> LATENESS_BITS
        hundredths += tuning.reduction_per_logit * shortfall // SCORE_PER_LOGIT
        return max(0, hundredths) // 100

    def try_move(self, move, rank, depth, reduction, ply, alpha, beta):
        # type: (int, int, int, int, int, int, int) -> int
        """A move's value to its player, by principal variation search. `depth` is the child's.

        There are up to three searches, each made only if the one before beats alpha: with a null window at
        reduced depth, with a null window at full depth, and at a PV node with the full window. The first move
        of a PV node goes straight to the last of these.
        """
        is_pv_node = beta > alpha + 1
        self.play(move, ply)
        value = alpha + 1  # So that a search which is skipped counts as having beaten alpha.
        if reduction > 0 and depth > 0:
            value = -self.search(depth - reduction, ply + 1, -alpha - 1, -alpha)
        if value > alpha and (rank > 0 or not is_pv_node):
            value = -self.search(depth, ply + 1, -alpha - 1, -alpha)
        if value > alpha and is_pv_node:
            value = -self.search(depth, ply + 1, -beta, -alpha)
        if value > alpha and (is_pv_node or ply == 0) and not self.thinking.stopped:
            self.lines.improve(ply, move)
        self.board.undo(move)
        return value

    def quiesce(self, ply, alpha, beta, threats_left):
        # type: (int, int, int, int) -> int
        """Quiescence search: the value of a node at or past the depth limit.

        The evaluation cannot be trusted in the middle of a fight. So a threatened mover must answer the
        threat. Any other may *stand pat*, which is to accept the evaluation, or try a threat of its own. A
        line may have `threats_left` more of those.
        """
        self.lines.clear(ply)
        if self.thinking.visit() or ply >= LAST_PLY:
            return 0
        board = self.board
        if is_threatened(board):
            return self.search_forcing(ply, alpha, beta, threats_left, -INFINITY)
        if is_stuck(board):
            return ply - WIN
        stand_pat = self.evaluations.evaluate(board, board.key(), ply)
        if stand_pat >= beta or threats_left == 0 or not can_threaten(board):
            return stand_pat
        return self.search_forcing(ply, alpha, beta, threats_left - 1, stand_pat)

    def search_forcing(self, ply, alpha, beta, threats_left, stand_pat):
        # type: (int, int, int, int, int) -> int
        """The move loop of `quiesce`.

        If the mover is threatened, `stand_pat` is -INFINITY and every safe move is tried. Otherwise only
        threats are tried, to see whether one beats `stand_pat`.
        """
        board = self.board
        moves = self.ordering.listed
        start = ply * MOST_TURNS
        end = write_safe_moves(board, stand_pat > -INFINITY, moves, start)
        if end == start:
            return stand_pat if stand_pat > -INFINITY else loss_without_safe_move(board, ply)
        self.network.expand(ply)
        best = stand_pat
        for index in range(start, end):
            self.play(moves[index], ply)
            best = max(best, -self.quiesce(ply + 1, -beta, -max(alpha, best), threats_left))
            board.undo(moves[index])
            if best >= beta:
                break
        return best
