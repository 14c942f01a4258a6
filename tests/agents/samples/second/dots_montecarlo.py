import random
from collections import Counter, defaultdict
from math import log, sqrt
from statistics import mean

from gameai.agent import Agent

C = 1.2


class MonteCarlo(Agent):
    # MCTS with dictionaries instead of a tree (keyed by the position's text)

    def __init__(self, heuristic, seed):
        Agent.__init__(self, heuristic, seed)
        self.rand = random.Random(seed)
        self.history = []

    def playout_move(self, pos, moves):
        b = pos.board
        weights = []
        for m in moves:
            need = min(pos.missing[b.first_box[m]], pos.missing[b.second_box[m]])
            weights.append({1: 30, 2: 0.2}.get(need, 2))
        return self.rand.choices(moves, weights=weights, k=1)[0]

    def simulate(self, pos, thinking):
        visited = []
        in_tree = True
        while not pos.is_over():
            moves = pos.legal_moves()
            if in_tree:
                if thinking.visit():
                    return False
                s = pos.text()
                new = list(filter(lambda m: self.N[s][m] == 0, moves))
                if new:
                    move = self.playout_move(pos, new)
                    in_tree = False
                else:
                    total = sum(self.N[s].values())
                    _, move = max((self.W[s, m] / n + C * sqrt(log(total) / n), m) for m, n in self.N[s].items())
                visited.append((s, move, pos.side_to_move()))
            else:
                move = self.playout_move(pos, moves)
            pos.play(move)

        a, b = map(pos.points, (0, 1))
        reward = 0.5 + (a - b) / (2 * max(a + b, 1))
        for s, move, player in reversed(visited):
            self.N[s][move] += 1
            self.W[s, move] += reward if player == 0 else 1 - reward
        return True

    def choose_move(self, position, thinking):
        self.N = defaultdict(Counter)
        self.W = defaultdict(float)
        sims = 0
        while self.simulate(position.copy(), thinking):
            sims += 1
        self.history.append(sims)

        root = position.text()
        if not self.N[root]:
            return position.legal_moves()[0]
        move, n = self.N[root].most_common(1)[0]
        if len(self.history) % 20 == 0:
            print("average sims per move: %.1f" % mean(self.history))
        return move
