"""Alpha-beta: minimax that skips the moves which cannot change its answer.

Alpha is the value that the side to move is already sure of. Beta is the most that the opponent,
who had other choices higher in the tree, will allow. Once a move reaches beta, the opponent will
avoid this node, so its other moves need no search. The sooner good moves are tried, the more is cut.
"""

from gameai.analysis import INFINITY
from gameai.limits import MAX_DEPTH, Limits
from gameai.natives.arrays import Int32Array, Int64Array
from gameai.position import NO_MOVE, Heuristic, Position
from gameai.search.deepening import DeepeningAgent


class AlphaBetaAgent(DeepeningAgent):
    """Gives minimax's value at the same depth, from far fewer nodes."""

    def __init__(self, heuristic, seed):
        # type: (Heuristic, int) -> None
        """Add the memory for move ordering, which an experiment can turn off."""
        DeepeningAgent.__init__(self, heuristic, seed)
        self.orders_moves = True
        self.promises = Int64Array(0)  # How promising each entry of `moves` looks.
        self.killers = Int32Array(MAX_DEPTH)  # The move that last caused a cut-off at each ply.

    def prepare(self, position, limits):
        # type: (Position, Limits) -> None
        """Keep `promises` as long as `moves`."""
        DeepeningAgent.prepare(self, position, limits)
        if len(self.promises) < len(self.moves):
            self.promises = Int64Array(len(self.moves))

    def search(self, position, depth):
        # type: (Position, int) -> int
        """Start at the root, where nothing is sure and anything is allowed."""
        self.killers.fill(NO_MOVE)
        return self.alphabeta(position, depth, 0, -INFINITY, INFINITY)

    def alphabeta(self, position, depth, ply, alpha, beta):
        # type: (Position, int, int, int, int) -> int
        """Minimax's value if that lies between alpha and beta; else a bound on it, at or beyond them."""
        if self.thinking.visit():
            return 0  # Out of time: this depth is thrown away.
        self.lines.clear(ply)
        is_over = position.is_over()
        if is_over or depth == 0:
            return self.leaf_value(position, ply, is_over)

        mover = position.side_to_move()
        best = -INFINITY
        start = ply * self.row_length
        end = self.list_moves(position, start)
        unsorted = self.put_killer_first(ply, start, end) if self.orders_moves and ply > 0 else end
        for index in range(start, end):
            if index == unsorted:  # The killer often cuts off, so the rest are sorted only if it has not.
                self.sort_by_promise(position, index, end)
            move = self.moves[index]
            position.play(move)
            if self.trace is not None:
                self.trace.descend(position, move, alpha, beta)
            if position.side_to_move() == mover:
                value = self.alphabeta(position, depth - 1, ply + 1, alpha, beta)
            else:
                value = -self.alphabeta(position, depth - 1, ply + 1, -beta, -alpha)
            position.undo(move)
            if self.thinking.stopped:
                return 0

            best = max(best, value)
            if value > alpha:
                alpha = value
                self.lines.improve(ply, move)
            if self.trace is not None:
                self.trace.pass_up(value, best, alpha)
            if alpha >= beta:
                self.killers[ply] = move
                if self.trace is not None:
                    self.trace.cut_off(position, self.moves, index + 1, end)
                break
        return best

    def put_killer_first(self, ply, start, end):
        # type: (int, int, int) -> int
        """Lead with the move that refuted the node's sibling, if it is legal. Return where the rest begin."""
        moves = self.moves
        killer = self.killers[ply]
        for index in range(start, end):
            if moves[index] == killer:
                moves.copy_from(moves, start, start + 1, index - start)
                moves[start] = killer
                return start + 1
        return start

    def sort_by_promise(self, position, start, end):
        # type: (Position, int, int) -> None
        """Insertion-sort some of a node's moves, the most promising first."""
        moves = self.moves
        promises = self.promises
        for index in range(start, end):
            move = moves[index]
            promise = self.heuristic.promise(position, move)
            slot = index
            while slot > start and promises[slot - 1] < promise:
                moves[slot] = moves[slot - 1]
                promises[slot] = promises[slot - 1]
                slot -= 1
            moves[slot] = move
            promises[slot] = promise
