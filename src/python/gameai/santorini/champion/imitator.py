"""Finds the moves that plain alpha-beta would choose, in about half its time, for the opponent model.

The values are those of `AlphaBetaAgent` on the standard heuristic. The time is saved by trying only safe
moves, by a transposition table, and by trying the table's move or a killer move before listing the others.
"""

from gameai.analysis import INFINITY
from gameai.limits import MAX_DEPTH, Limits
from gameai.natives.arrays import Int32Array
from gameai.position import NO_MOVE, WIN
from gameai.santorini.board import MOST_TURNS, Board
from gameai.santorini.champion.ordering import MOVE_BITS, pick_best
from gameai.santorini.champion.tactics import (
    is_safe,
    is_stuck,
    loss_without_safe_move,
    safe_moves,
    write_safe_moves,
)
from gameai.santorini.heuristic import SantoriniHeuristic
from gameai.santorini.position import SantoriniPosition
from gameai.santorini.squares import Neighbourhood
from gameai.search.table import NO_ENTRY, Table, bound_for, depth_of, move_of, settles, value_of
from gameai.thinking import Thinking

TABLE_MEGABYTES = 1


class Imitator(object):
    """An exact search to a fixed depth, on a board of its own."""

    def __init__(self, neighbourhood):
        # type: (Neighbourhood) -> None
        """Set up the working memory, so that no node has to allocate."""
        self.board = Board(neighbourhood)
        self.position = SantoriniPosition(self.board)
        self.heuristic = SantoriniHeuristic()
        self.table = Table(TABLE_MEGABYTES)
        self.moves = Int32Array(MOST_TURNS * MAX_DEPTH)
        self.killers = Int32Array(MAX_DEPTH)
        self.thinking = Thinking(Limits())

    def best_moves(self, board, depth, thinking):
        # type: (Board, int, Thinking) -> list[int]
        """All the safe moves that tie for best at a depth.

        It deepens two plies at a time. Each move that is at least as good as the best so far goes to the
        front of the list, which orders the next search and leaves the tied best moves first.
        """
        self.board.set_to(board)
        self.thinking = thinking
        self.table.start_search()
        self.killers.fill(0)
        moves = safe_moves(board)
        ties = 0
        for plies in range(2 - depth % 2, depth + 1, 2):
            best = -WIN
            for index in range(len(moves)):
                # Null windows cost far less than a full search. Ask first whether the move is as good as the
                # best, then whether it is better, and only then for its value.
                if index > 0 and self.value_of_move(moves[index], plies, 0, best - 1, best) < best:
                    continue
                value = self.value_of_move(moves[index], plies, 0, best, best + 1 if index > 0 else INFINITY)
                if index > 0 and value > best:
                    value = self.value_of_move(moves[index], plies, 0, best, INFINITY)
                ties = 1 if value > best else ties + 1
                best = max(best, value)
                moves.insert(0, moves.pop(index))
        return moves[:ties]

    def value_of_move(self, move, depth, ply, alpha, beta):
        # type: (int, int, int, int, int) -> int
        """What a safe move is worth to its player, if that lies between alpha and beta; else a bound."""
        if self.thinking.visit():
            return 0
        self.board.play(move)
        if is_stuck(self.board):
            value = WIN - ply - 1
        elif depth == 1:
            value = -self.heuristic.evaluate(self.position)
        else:
            value = -self.search(depth - 1, ply + 1, -beta, -alpha)
        self.board.undo(move)
        return value

    def search(self, depth, ply, alpha, beta):
        # type: (int, int, int, int) -> int
        """Alpha-beta. A stored value is used only at the very same depth.

        A deeper one would be more accurate than the search that is being imitated.
        """
        board = self.board
        entry = self.table.find(board.key()) if depth > 1 else NO_ENTRY
        if depth_of(entry) == depth and settles(entry, value_of(entry, ply), alpha, beta):
            return value_of(entry, ply)
        best = -INFINITY
        best_move = move_of(entry) if entry else self.killers[ply]
        if is_safe(board, best_move):
            best = self.value_of_move(best_move, depth, ply, alpha, beta)
        first = best_move
        start = ply * MOST_TURNS
        end = self.list_moves(start) if best < beta else start
        for index in range(start, end):
            move = pick_best(self.moves, index, end)
            value = best if move == first else self.value_of_move(move, depth, ply, max(alpha, best), beta)
            if value > best:
                best = value
                best_move = move
            if best >= beta:
                self.killers[ply] = move
                break
        if best == -INFINITY:
            # At the last ply, alpha-beta sees the threat that is left, but not yet the loss.
            return loss_without_safe_move(board, ply) if depth > 1 else -self.heuristic.threat
        if depth > 1 and not self.thinking.stopped:
            self.table.store(board.key(), best_move, best, depth, bound_for(best, alpha, beta), ply)
        return best

    def list_moves(self, start):
        # type: (int) -> int
        """Write the safe moves as `promise << MOVE_BITS | move`, and return the index after the last."""
        end = write_safe_moves(self.board, False, self.moves, start)
        for index in range(start, end):
            self.moves[index] |= self.heuristic.promise(self.position, self.moves[index]) << MOVE_BITS
        return end
