import math
from gameai.agent import Agent
from gameai.santorini.position import board_of
from gameai.santorini.squares import listed, origin_of, target_of

WEIGHTS = {"height": 3.0, "moves": 0.15, "distance": -0.25, "up": 0.6}


class AlphaBetaPlayer(Agent):
    """Alpha-beta as in Russell & Norvig fig 5.7, with iterative deepening"""

    def features(self, board, player):
        mine = listed(board.workers_of(player))
        theirs = listed(board.workers_of(1 - player))
        f = dict.fromkeys(WEIGHTS, 0)
        for w in mine:
            h = board.height(w)
            steps = listed(board.steps_from(w))
            f["height"] += h
            f["moves"] += len(steps)
            f["up"] += sum(1 for s in steps if board.height(s) > h)
        for t in theirs:
            f["distance"] += min((self.dist(t, w) for w in mine), default=0)
        return f

    @staticmethod
    def dist(a, b):
        (r1, c1), (r2, c2) = divmod(a, 5), divmod(b, 5)
        return max(abs(r1 - r2), abs(c1 - c2))

    def choose_move(self, position, thinking):
        me = position.side_to_move()
        board = board_of(position)
        timeout = False

        def utility():
            ours, theirs = self.features(board, me), self.features(board, 1 - me)
            return sum(w * (ours[name] - theirs[name]) for name, w in WEIGHTS.items())

        def actions():
            moves = position.legal_moves()
            moves.sort(key=lambda m: board.height(origin_of(m)) - board.height(target_of(m)))
            return moves

        def max_value(alpha, beta, depth):
            nonlocal timeout
            if thinking.visit():
                timeout = True
                return 0
            if position.is_over():
                return -1000 - depth
            if depth == 0:
                return utility()
            v = -math.inf
            for a in actions():
                position.play(a)
                v = max(v, min_value(alpha, beta, depth - 1))
                position.undo(a)
                if v >= beta or timeout:
                    return v
                alpha = max(alpha, v)
            return v

        def min_value(alpha, beta, depth):
            nonlocal timeout
            if thinking.visit():
                timeout = True
                return 0
            if position.is_over():
                return 1000 + depth
            if depth == 0:
                return utility()
            v = math.inf
            for a in actions():
                position.play(a)
                v = min(v, max_value(alpha, beta, depth - 1))
                position.undo(a)
                if v <= alpha or timeout:
                    return v
                beta = min(beta, v)
            return v

        order = actions()
        for depth in range(30):
            scores = {}
            alpha = -math.inf
            for a in order:
                position.play(a)
                scores[a] = min_value(alpha, math.inf, depth)
                position.undo(a)
                if timeout:
                    return order[0]
                alpha = max(alpha, scores[a])
            order = sorted(scores, key=scores.get, reverse=True)
        return order[0]
