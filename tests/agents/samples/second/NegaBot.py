from gameai.agent import Agent
from gameai.santorini.position import board_of
from gameai.santorini.squares import *
import random

INF = 1 << 30
rnd = random.Random(12345)
ZH = [[rnd.getrandbits(64) for _ in range(5)] for _ in range(25)]
ZW = [[rnd.getrandbits(64) for _ in range(25)] for _ in range(2)]
ZS = rnd.getrandbits(64)
PST = [0, 1, 2, 1, 0,
       1, 4, 5, 4, 1,
       2, 5, 8, 5, 2,
       1, 4, 5, 4, 1,
       0, 1, 2, 1, 0]
popcnt = lambda x: bin(x).count("1")


def zob(b):
    h = ZS if b.side else 0
    for i in range(25): h ^= ZH[i][b.height(i)]
    for p in range(2):
        for s in listed(b.workers_of(p)): h ^= ZW[p][s]
    return h


def ev(b):
    r = 0
    for w, sg in ((b.mover, 1), (b.waiter, -1)):
        for s in listed(w):
            r += sg * (PST[s] * 3 + (40 << b.height(s)) + popcnt(b.steps_from(s)) * 2)
    return r


class NegaBot(Agent):
    def __init__(self, *args):
        super().__init__(*args)
        self.tt = {}

    def go(self, d, a, b, ply):
        if self.th.visit(): raise TimeoutError()
        p, B = self.p, self.B
        if p.is_over(): return -100000 + ply, -1
        if ply and B.winning_steps(B.mover): return 100000 - ply - 1, -1
        if d <= 0 and not B.winning_steps(B.waiter): return ev(B), -1  # extend on threats
        k = zob(B)
        ms = p.legal_moves()
        ms.sort(key=lambda m: -(B.height(m >> 5 & 31) * 10 + PST[m >> 5 & 31]))
        if k in self.tt and self.tt[k] in ms:
            ms.remove(self.tt[k]); ms.insert(0, self.tt[k])
        best, bm = -INF, ms[0]
        for i, m in enumerate(ms):
            p.play(m)
            red = d >= 3 and i > 8  # LMR
            v = -self.go(d - 1 - red, -b, -a, ply + 1)[0]
            if red and v > a: v = -self.go(d - 1, -b, -a, ply + 1)[0]
            p.undo(m)
            if v > best: best, bm = v, m
            if v > a: a = v
            if a >= b: break
        self.tt[k] = bm
        return best, bm

    def choose_move(self, position, thinking):
        self.p, self.B, self.th = position, board_of(position), thinking
        if len(self.tt) > 5e5: self.tt.clear()
        res = position.legal_moves()[0]
        try:
            for d in range(1, 40):
                v, res = self.go(d, -INF, INF, 0)
                thinking.report([res], v, d, False)
        except TimeoutError:
            pass
        return res
