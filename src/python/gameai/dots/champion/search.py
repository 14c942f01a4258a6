"""The champion's tree search: alpha-beta with the standard techniques of chess engines.

- A transposition table, which remembers positions that were searched before.
- Move ordering: the table's move or a killer move first, and the rest by the evaluation.
- Principal variation search: a move after the first is searched with a null window (beta = alpha + 1), which
  asks only whether it beats alpha, and is cheap.
- Reverse futility pruning: a node whose evaluation is far above beta is not searched.
- Late move reductions and late move pruning: moves that come late in the ordering are first searched less
  deeply, and the last ones not at all.

Nothing is pruned or reduced in a search that reaches the end of the game, so its value is exact.

A value is the mover's lead in the points *still to come*, in units of 1 / POINT. It leaves out the points
already won, so positions with the same lines share a table entry whatever their scores. A move's value is its
*gain*, the points that it scores, plus the value to the same player of what follows.
"""

from gameai.analysis import INFINITY
from gameai.dots.board import NO_LINE
from gameai.dots.champion.chains import Chains
from gameai.dots.champion.evaluation import POINT
from gameai.dots.champion.tracker import Tracker
from gameai.dots.champion.tuning import Tuning
from gameai.limits import MAX_DEPTH
from gameai.natives.arrays import Int32Array, Int64Array
from gameai.position import NO_MOVE
from gameai.search.table import NO_ENTRY, Table, bound_for, depth_of, move_of, settles, value_of
from gameai.thinking import Thinking

# A *listed* move is `estimate << LINE_BITS | line`, so comparing two of them compares their estimates.
LINE_BITS = 11
LINE_MASK = (1 << LINE_BITS) - 1
SORTED_MOVES = 24  # Later moves seldom cause a cut-off, and sorting them is slow on a large board.
FIRST_MOVES = 6  # Later moves always get a shallower search first.
LATE_REDUCTION = 2  # In plies. It is even, so that the same player is to move at the leaves.


class Search(object):
    """One thread's search of one position."""

    def __init__(self, tracker, table, tuning, moves, thinking):
        # type: (Tracker, Table, Tuning, list[int], Thinking) -> None
        """`moves` are the root's, and stay sorted with the best so far in front."""
        self.tracker = tracker
        self.position = tracker.position
        self.chains = Chains(tracker)
        self.table = table
        self.tuning = tuning
        self.root_moves = moves
        self.thinking = thinking
        self.depth = 0  # The last depth that was finished.
        self.value = 0
        self.row_length = self.position.free_count
        self.listed = Int64Array(0)  # The move lists of the open nodes, one row for each depth.
        self.killers = Int32Array(MAX_DEPTH + 1)  # The move that last caused a cut-off at each depth.

    def deepen(self):
        # type: () -> bool
        """Search one ply deeper, and say whether that was finished. A better move is kept even if not."""
        depth = self.depth + 1
        self.listed = Int64Array(self.row_length * depth)
        best = -INFINITY
        for index in range(len(self.root_moves)):
            move = self.root_moves[index]
            value = self.try_move(move, index, depth, self.reduction_for(depth, index, 0), best, INFINITY)
            if self.thinking.stopped:
                return False
            if value > best:
                best = value
                self.value = value
                self.root_moves.insert(0, self.root_moves.pop(index))
        self.depth = depth
        return True

    def try_move(self, move, tried, depth, reduction, alpha, beta):
        # type: (int, int, int, int, int, int) -> int
        """A move's value to its player, given that `tried` moves were searched before it.

        If the turn passes, there are up to three searches, each made only if the one before beats alpha: with
        a null window at reduced depth, with a null window at full depth, and with the full window.
        """
        mover = self.position.mover
        gain = self.tracker.gain(move)
        self.tracker.play(move)
        if self.position.mover == mover:  # An extra turn, which costs no depth.
            value = gain + self.search(depth, alpha - gain, beta - gain)
        else:
            value = INFINITY  # So that a search which is skipped counts as having beaten alpha.
            if reduction > 0:
                value = gain - self.search(depth - 1 - reduction, gain - alpha - 1, gain - alpha)
            if value > alpha and tried > 0 and beta > alpha + 1:
                value = gain - self.search(depth - 1, gain - alpha - 1, gain - alpha)
                if value >= beta:
                    self.tracker.undo(move)
                    return value
            if value > alpha:
                value = gain - self.search(depth - 1, gain - beta, gain - alpha)
        self.tracker.undo(move)
        return value

    def search(self, depth, alpha, beta):
        # type: (int, int, int) -> int
        """The position's value if that lies between alpha and beta; else a bound on it."""
        tracker = self.tracker
        if self.thinking.stopped or self.thinking.visit() or self.position.free_count == 0:
            return 0
        most = POINT * tracker.open_points  # Neither side can win more than all the open boxes.
        if most <= alpha or -most >= beta:
            return most if most <= alpha else -most
        if self.position.extra_turns:
            if tracker.offer_count > 0:
                return self.take_or_decline(depth, alpha, beta)
            if depth == 0 and not tracker.has_safe_line():
                # This walks the whole board, which takes too long to leave the clock unread.
                return 0 if self.thinking.must_stop() else self.chains.endgame_value()
        if depth == 0:
            return tracker.estimate()
        depth = min(depth, self.position.free_count)
        if beta == alpha + 1 and depth < self.position.free_count:
            estimate = tracker.estimate()
            if estimate - beta >= self.tuning.futility_base + self.tuning.futility_margin * depth:
                return estimate
        if depth == 1 and not self.position.extra_turns:
            return self.search_last_ply(beta)
        entry = self.table.find(tracker.key)
        if entry != NO_ENTRY and depth_of(entry) >= depth and settles(entry, value_of(entry, 0), alpha, beta):
            return value_of(entry, 0)
        return self.search_moves(move_of(entry), depth, alpha, beta)

    def take_or_decline(self, depth, alpha, beta):
        # type: (int, int, int) -> int
        """The value of a position with boxes on offer, under the classic rules.

        Only two moves are tried: taking a box and, at the end of a chain, declining it (see chains.py).
        Neither costs any depth.
        """
        box = self.chains.next_offer()
        declining = self.chains.declining_line(box)
        best = self.try_move(self.chains.taking_line(box), 0, depth, 0, alpha, beta)
        if declining == NO_LINE or best >= beta:
            return best
        return max(best, self.try_move(declining, 0, depth + 1, 0, max(alpha, best), beta))

    def search_last_ply(self, beta):
        # type: (int) -> int
        """A search of depth 1. Most nodes are here, so each move is estimated without being played."""
        position = self.position
        best = -INFINITY
        if not position.is_drawn(self.killers[1]):
            best = self.tracker.estimate_move(self.killers[1])
        for index in range(position.free_count):
            if best >= beta or self.thinking.visit():
                break
            value = self.tracker.estimate_move(position.lines[index])
            if value > best:
                best = value
                if value >= beta:
                    self.killers[1] = position.lines[index]
        return best

    def search_moves(self, table_move, depth, alpha, beta):
        # type: (int, int, int, int) -> int
        """Search a node's moves, and store the result in the table.

        The table's move, or else the killer move, is tried first. The others are listed only if it causes no
        cut-off.
        """
        best_move = self.killers[depth] if table_move == NO_MOVE else table_move
        best = -INFINITY
        tried = 0
        if best_move >= self.position.board.line_count or self.position.is_drawn(best_move):
            best_move = NO_MOVE
        else:
            best = self.try_move(best_move, 0, depth, 0, alpha, beta)
            tried = 1
        start = (depth - 1) * self.row_length
        end = start if best >= beta or self.thinking.stopped else self.list_moves(start, best_move)
        most_tried = self.tuning.least_moves + self.tuning.moves_per_ply * depth
        last = min(end, start + most_tried - tried) if depth < self.position.free_count else end
        for index in range(start, last):
            if best >= beta or self.thinking.stopped:
                break
            if tried < SORTED_MOVES:
                self.bring_forward(index, end)
            move = self.listed[index] & LINE_MASK
            shortfall = (self.listed[start] >> LINE_BITS) - (self.listed[index] >> LINE_BITS)
            reduction = self.reduction_for(depth, tried, shortfall)
            value = self.try_move(move, tried, depth, reduction, max(alpha, best), beta)
            tried += 1
            if value > best:
                best = value
                if value > alpha or best_move == NO_MOVE:
                    best_move = move
        if self.thinking.stopped:
            return 0
        if best >= beta:
            self.killers[depth] = best_move
        self.table.store(self.tracker.key, best_move, best, depth, bound_for(best, alpha, beta), 0)
        return best

    def reduction_for(self, depth, tried, shortfall):
        # type: (int, int, int) -> int
        """The late move reduction, in plies, for a move that `tried` others were searched before.

        `shortfall` is how far its estimate is below that of the most promising move.
        """
        if tried == 0 or depth >= self.position.free_count:
            return 0
        if tried >= FIRST_MOVES and depth > LATE_REDUCTION + 1:
            return LATE_REDUCTION
        hundredths = self.tuning.base_reduction + self.tuning.reduction_per_ply * depth
        hundredths += self.tuning.reduction_per_point * shortfall // POINT
        return max(0, min(hundredths // 100, depth - 1))

    def list_moves(self, start, skipped):
        # type: (int, int) -> int
        """Write the moves with their estimates from `listed[start]` on, and return the index after the last.

        It leaves out `skipped`, and lines that are equivalent to another (see `Tracker.is_repeat`).
        """
        end = start
        for index in range(self.position.free_count):
            line = self.position.lines[index]
            if line == skipped or self.tracker.is_repeat(line):
                continue
            if self.thinking.visit():
                break
            self.listed[end] = self.tracker.estimate_move(line) << LINE_BITS | line
            end += 1
        return end

    def bring_forward(self, start, end):
        # type: (int, int) -> None
        """Swap the most promising of the untried moves to the front."""
        listed = self.listed
        best = start
        for index in range(start + 1, end):
            if listed[index] > listed[best]:
                best = index
        listed[start], listed[best] = listed[best], listed[start]

    def best_line(self):
        # type: () -> list[int]
        """The principal variation: the best move, and the play after it as far as the table remembers."""
        line = []  # type: list[int]
        move = self.root_moves[0]
        while move != NO_MOVE and len(line) < max(1, self.depth) and not self.position.is_drawn(move):
            line.append(move)
            self.tracker.play(move)
            move = move_of(self.table.find(self.tracker.key))
        for index in range(len(line) - 1, -1, -1):
            self.tracker.undo(line[index])
        return line
