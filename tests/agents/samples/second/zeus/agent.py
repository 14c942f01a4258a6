"""Zeus: principal variation search with a transposition table, killers and history."""
from __future__ import annotations

import itertools
from collections import defaultdict
from typing import Optional

from gameai.agent import Agent
from gameai.position import WIN, Position
from gameai.santorini.position import board_of
from gameai.thinking import Thinking

from evaluation import evaluate
from tt import Bound, Entry, TranspositionTable

INF = 10**9
MAX_PLY = 64


class SearchAborted(Exception):
    """Raised to unwind the search when the budget is spent."""


class Zeus(Agent):
    def __init__(self, heuristic, seed: int) -> None:
        super().__init__(heuristic, seed)
        self._reset()

    def _reset(self) -> None:
        self.tt = TranspositionTable(capacity=200_000)
        self.history: dict[tuple[int, int], int] = defaultdict(int)
        self.killers: list[list[Optional[int]]] = [[None, None] for _ in range(MAX_PLY)]

    def new_game(self, seed: int) -> None:
        super().new_game(seed)
        self._reset()

    def choose_move(self, position: Position, thinking: Thinking) -> int:
        self._thinking = thinking
        self._root_best = self._ordered(position, 0, None)[0]
        for depth in itertools.count(1):
            try:
                score = self._pvs(position, depth, -INF, INF, ply=0)
            except SearchAborted:
                break
            decided = abs(score) >= WIN - MAX_PLY
            thinking.report([self._root_best], score, depth, decided)
            if decided or depth >= MAX_PLY - 1:
                break
        return self._root_best

    def _ordered(self, position: Position, ply: int, hash_move: Optional[int]) -> list[int]:
        side = position.side_to_move()

        def priority(move: int) -> tuple[bool, bool, int, int]:
            return (
                move == hash_move,
                move in self.killers[ply],
                self.heuristic.promise(position, move),
                self.history[side, move],
            )

        return sorted(position.legal_moves(), key=priority, reverse=True)

    def _pvs(self, position: Position, depth: int, alpha: int, beta: int, *, ply: int) -> int:
        if self._thinking.visit():
            raise SearchAborted
        if position.is_over():
            return -WIN + ply
        board = board_of(position)
        if depth <= 0:
            return evaluate(board)

        key, alpha_orig = board.key(), alpha
        if (entry := self.tt.get(key)) is not None and ply > 0 and entry.depth >= depth:
            match entry.bound:
                case Bound.EXACT:
                    return entry.score
                case Bound.LOWER:
                    alpha = max(alpha, entry.score)
                case Bound.UPPER:
                    beta = min(beta, entry.score)
            if alpha >= beta:
                return entry.score

        best, best_move = -INF, None
        for i, move in enumerate(self._ordered(position, ply, entry.move if entry else None)):
            position.play(move)
            try:
                if i == 0:
                    score = -self._pvs(position, depth - 1, -beta, -alpha, ply=ply + 1)
                else:
                    score = -self._pvs(position, depth - 1, -alpha - 1, -alpha, ply=ply + 1)
                    if alpha < score < beta:
                        score = -self._pvs(position, depth - 1, -beta, -score, ply=ply + 1)
            finally:
                position.undo(move)
            if score > best:
                best, best_move = score, move
                if ply == 0:
                    self._root_best = move
            alpha = max(alpha, score)
            if alpha >= beta:
                if move != self.killers[ply][0]:
                    self.killers[ply] = [move, self.killers[ply][0]]
                self.history[board.side, move] += depth * depth
                break

        bound = Bound.UPPER if best <= alpha_orig else Bound.LOWER if best >= beta else Bound.EXACT
        self.tt.put(key, Entry(depth, best, bound, best_move))
        return best
