"""The future score depends only on the set of free lines, so memoise on that."""
from functools import lru_cache

from gameai.agent import Agent


class Budget(Exception):
    pass


class MemoAgent(Agent):
    def choose_move(self, position, thinking):
        board = position.board
        boxes = [
            (frozenset(board.box_lines[4 * b + i] for i in range(4)), board.values[b])
            for b in range(board.box_count)
        ]
        free = frozenset(position.legal_moves())
        touching = {e: [(edges, w) for edges, w in boxes if e in edges] for e in free}

        def gain(S, e):
            return sum(w for edges, w in touching[e] if edges & S == {e})

        def Q(S, e, d):
            g = gain(S, e)
            rest = V(S - {e}, d - 1)
            return g + rest if g and position.extra_turns else g - rest

        @lru_cache(maxsize=None)
        def V(S, d):
            if thinking.visit():
                raise Budget
            if not S:
                return 0
            if d == 0:
                return max(gain(S, e) for e in S)
            return max(Q(S, e, d) for e in sorted(S))

        policy = max(sorted(free), key=lambda e: gain(free, e))
        for d in range(1, len(free) + 1):
            try:
                q = {e: Q(free, e, d) for e in sorted(free)}
            except Budget:
                break
            top = max(q.values())
            policy = self.rng.choice([e for e, value in q.items() if value == top])
        return policy
