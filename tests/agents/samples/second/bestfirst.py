# best-first: keep a priority queue of lines, always open the one that looks most interesting,
# then back the values up minimax style at the end
import heapq
from collections import namedtuple
from itertools import count

from gameai.agent import Agent

Item = namedtuple("Item", "priority tie path")
DEPTH_PENALTY = 40
BEAM = 4


class BestFirst(Agent):
    def choose_move(self, position, thinking):
        tie = count()
        frontier = [Item(0, next(tie), ())]
        static = {}
        kids = {}
        seen = {position.text()}

        while frontier and not thinking.stopped:
            cost, _, path = heapq.heappop(frontier)
            p = position.copy()
            for m in path:
                p.play(m)

            scored = []
            for m in p.legal_moves():
                if thinking.visit():
                    break
                p.play(m)
                v = -1e6 if p.is_over() else self.heuristic.evaluate(p)
                scored.append((v, m, p.text()))
                p.undo(m)
            else:
                if not scored:
                    continue
                kids[path] = [path + (m,) for _, m, _ in scored]
                static.update({(*path, m): v for v, m, _ in scored})
                top = heapq.nsmallest(BEAM, scored)
                for v, m, text in top:
                    if text not in seen:
                        seen.add(text)
                        regret = v - top[0][0]
                        heapq.heappush(frontier, Item(cost + regret + DEPTH_PENALTY, next(tie), path + (m,)))

        def backup(path):
            if path not in kids:
                return static[path]
            return max(-backup(k) for k in kids[path]) * 0.99

        if () not in kids:
            return self.rng.choice(position.legal_moves())
        first, *_ = min(kids[()], key=backup)
        return first
