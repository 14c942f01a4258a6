from abc import ABC, abstractmethod
from itertools import groupby
from operator import itemgetter


class Strategy(ABC):
    @abstractmethod
    def suggest(self, graph):
        ...

    def __str__(self):
        return type(self).__name__


class TakeBox(Strategy):
    def suggest(self, graph):
        gains = {line: sum(b.value for b in graph[line] if b.degree == 1) for line in graph}
        best = max(gains.values())
        return [line for line, gain in gains.items() if gain == best > 0]


class PlaySafe(Strategy):
    def suggest(self, graph):
        return {line for line in graph if all(b.degree > 2 for b in graph[line])}


class GiveSmallestChain(Strategy):
    # TODO: double-dealing
    def suggest(self, graph):
        costs = sorted((sum(b.value for b in graph.chain_from(line)), line) for line in graph)
        _, cheapest = next(groupby(costs, key=itemgetter(0)))
        return [line for _, line in cheapest]
