"""Monte Carlo tree search (UCT), following the Browne et al. survey."""
import math
import random

from gameai.agent import Agent
from gameai.santorini.squares import NO_BUILD, build_of


class Node:
    def __init__(self, state, parent=None, move=None):
        self.parent = parent
        self.move = move
        self.children = []
        self.wins = 0
        self.visits = 0
        self.untried = state.legal_moves()
        self.just_moved = 1 - state.side_to_move()

    @property
    def fully_expanded(self):
        return not self.untried

    def ucb1(self, c=math.sqrt(2)):
        return self.wins / self.visits + c * math.sqrt(math.log(self.parent.visits) / self.visits)

    def select_child(self):
        return max(self.children, key=lambda n: n.ucb1())

    def expand(self, state):
        move = self.untried.pop(random.randrange(len(self.untried)))
        state.play(move)
        child = Node(state, parent=self, move=move)
        self.children.append(child)
        return child

    def __repr__(self):
        return f"Node(move={self.move}, {self.wins}/{self.visits})"


class UCTAgent(Agent):
    ROLLOUT_LIMIT = 40

    def new_game(self, seed):
        super().new_game(seed)
        random.seed(seed)

    def rollout(self, state):
        for _ in range(self.ROLLOUT_LIMIT):
            moves = state.legal_moves()
            if not moves:
                return state.winner()
            winning = next((m for m in moves if build_of(m) == NO_BUILD), None)
            state.play(winning if winning is not None else random.choice(moves))
        return None

    def choose_move(self, position, thinking):
        root = Node(position)
        while not thinking.visit():
            node, state = root, position.copy()

            while node.fully_expanded and node.children:
                node = node.select_child()
                state.play(node.move)

            if node.untried:
                node = node.expand(state)

            winner = self.rollout(state)

            while node is not None:
                node.visits += 1
                if winner is None:
                    node.wins += 0.5
                elif winner == node.just_moved:
                    node.wins += 1
                node = node.parent

        if not root.children:
            return random.choice(root.untried)
        best = sorted(root.children, key=lambda n: n.visits)[-1]
        thinking.report([best.move], round(200 * best.wins / best.visits - 100), 1, False)
        return best.move
