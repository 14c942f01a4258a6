from gameai.agent import Agent

from chains import BoxGraph
from strategies import GiveSmallestChain, PlaySafe, TakeBox


class ChainMaster(Agent):
    """Tries each strategy in turn until one suggests a move."""

    def __init__(self, heuristic, seed):
        super().__init__(heuristic, seed)
        self.strategies = [cls() for cls in (TakeBox, PlaySafe, GiveSmallestChain)]

    def choose_move(self, position, thinking):
        graph = BoxGraph(position)
        for strategy in self.strategies:
            candidates = strategy.suggest(graph)
            if candidates:
                return self.rng.choice(sorted(candidates))
        raise RuntimeError(f"no strategy had a move in {position.text()!r}")
