import random
import re
import sys

from gameai.agent import Agent

DEBUG = False


class RuleBot(Agent):
    # no search, just the way I play it myself

    def choose_move(self, position, thinking):
        moves = position.legal_moves()
        heights = position.text().split("/")[0]

        def h(name):
            col = ord(name[0]) - ord("a")
            row = 5 - int(name[1])
            return int(heights[row * 5 + col])

        good, ok, bad = [], [], []
        for m in moves:
            text = position.move_text(m)
            if "," in text:  # placing
                if "c3" in text:
                    good.append(m)
                else:
                    ok.append(m)
                continue

            parts = re.split(r"[-+]", text)
            if h(parts[1]) == 3:
                return m  # win!!
            frm, to, build = parts

            position.play(m)
            loses = any("+" not in position.move_text(r) for r in position.legal_moves())
            position.undo(m)

            if loses:
                bad.append(m)
            elif h(to) > h(frm) or (h(to) == h(frm) and h(build) == h(to)):
                good += [m] * (1 + 5 * (h(to) - h(frm)))
            else:
                ok.append(m)

        choice = random.choice(good or ok or bad)
        if DEBUG:
            print(f"{len(good)} good, {len(ok)} ok, {len(bad)} bad -> {position.move_text(choice):>10}", file=sys.stderr)
        return choice
