'''
Team 7 - Expectimax agent.
We assume the opponent is good but not perfect (softmax over their moves).
'''
import logging

from gameai.agent import Agent

import config
from state import GameState
from utils import softmax, OutOfTime

logger = logging.getLogger(__name__)


class ExpectimaxAgent(Agent):

    def __init__(self, heuristic, seed):
        super(ExpectimaxAgent, self).__init__(heuristic, seed)
        self.stats = {'turns': 0, 'depths': []}

    def choose_move(self, position, thinking):
        self.thinking = thinking
        self.me = position.side_to_move()
        self.stats['turns'] += 1
        legal = position.legal_moves()

        if position.board.is_placing():
            for text in config.OPENINGS:
                for move in legal:
                    if set(position.move_text(move).split(',')) == set(text):
                        return move
            return legal[0]

        root = GameState.from_position(position)
        best = None
        depth = 0
        try:
            while depth < config.MAX_DEPTH:
                results = [(self.value(root.apply(a), depth), a) for a in root.actions()]
                best = max(results, key=lambda pair: pair[0])[1]
                depth += 1
        except OutOfTime as e:
            logger.debug('stopped at depth %d: %s', depth, e)
        self.stats['depths'].append(depth)

        if best is None:
            return legal[0]
        return GameState.encode(best)

    def value(self, state, depth):
        if self.thinking.visit():
            raise OutOfTime('after {} nodes'.format(self.thinking.nodes))
        if state.winner is not None:
            return config.WIN if state.winner == self.me else -config.WIN
        if depth == 0:
            return state.evaluate(self.me)

        values = [self.value(state.apply(a), depth - 1) for a in state.actions()]
        if len(values) == 0:
            return -config.WIN if state.turn == self.me else config.WIN
        if state.turn == self.me:
            return max(values)
        probs = softmax([-v for v in values], temperature=config.TEMPERATURE)
        return sum(p * v for p, v in zip(probs, values))
