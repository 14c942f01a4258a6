"""Move ordering: scores each safe move, so that the search can try the most promising first.

A score has two parts. The learned part comes from the move's patterns (see patterns.py). The other is the
history heuristic: a count that rises when a move causes a cut-off anywhere in the tree, and falls when it is
tried before the move that does. Steps and builds have separate histories.
"""

from gameai.limits import MAX_DEPTH
from gameai.natives.arrays import Int16Array, Int32Array
from gameai.natives.bits import highest_bit, lowest_bit
from gameai.santorini.board import MOST_TURNS, Board
from gameai.santorini.champion.patterns import Patterns
from gameai.santorini.champion.tactics import safe_builds
from gameai.santorini.champion.tuning import Tuning
from gameai.santorini.squares import build_of, origin_of, pack_move, target_of

# A *listed* move is `score << MOVE_BITS | move`, so comparing two of them compares their scores.
MOVE_BITS = 15
MOVE_MASK = (1 << MOVE_BITS) - 1

# A slot in a history table is: the side (1 bit), a height (2 bits), and two squares (5 bits each).
HISTORY_SLOTS = 1 << 13
HISTORY_LIMIT = 8192  # Counts stay within this distance of zero.
HISTORY_SHIFT = 4  # Brings history to the scale of the pattern scores.
LARGEST_BONUS = 1600


def step_slot(board, origin, target):
    # type: (Board, int, int) -> int
    """A step's slot in its history table: by side, the target's height, the origin and the target."""
    return ((board.side & 1) * 4 + (board.height(target) & 3)) << 10 | (origin & 31) << 5 | target & 31


def build_slot(board, target, build, height):
    # type: (Board, int, int, int) -> int
    """A build's slot in its history table: by side, the site's height, the builder's square and the site."""
    return ((board.side & 1) * 4 + (height & 3)) << 10 | (target & 31) << 5 | build & 31


def update_history(history, slot, bonus):
    # type: (Int32Array, int, int) -> None
    """Add a bonus or a penalty to a count, and pull it towards zero so that it never passes its limit."""
    history[slot] += bonus - history[slot] * abs(bonus) // HISTORY_LIMIT


def pick_best(listed, index, end):
    # type: (Int32Array, int, int) -> int
    """Put the best move of `listed[index:end]` at `index`, and return it without its score.

    This is one pass of a selection sort. Most nodes try only a few moves, so a full sort would not pay.
    """
    best = listed[index]
    for other in range(index + 1, end):
        rival = listed[other]
        listed[other] = min(best, rival)
        best = max(best, rival)
    listed[index] = best
    return best & MOVE_MASK


class Ordering(object):
    """One thread's move lists, with a row of `listed` for each ply, and its history tables."""

    def __init__(self, pattern_scores, tuning):
        # type: (Int16Array, Tuning) -> None
        """Set up the working memory, so that no node has to allocate."""
        self.pattern_scores = pattern_scores
        self.tuning = tuning
        self.patterns = Patterns()
        self.listed = Int32Array(MOST_TURNS * (MAX_DEPTH + 1))
        self.step_history = Int32Array(HISTORY_SLOTS)
        self.build_history = Int32Array(HISTORY_SLOTS)

    def forget(self):
        # type: () -> None
        """Start a new game."""
        self.step_history.fill(0)
        self.build_history.fill(0)

    def list_moves(self, board, start):
        # type: (Board, int) -> int
        """Write the safe moves with their scores from `listed[start]` on; return the index after the last."""
        self.patterns.see_board(board)
        allowed = safe_builds(board)
        end = self.list_turns(board, lowest_bit(board.mover), allowed, start)
        return self.list_turns(board, highest_bit(board.mover), allowed, end)

    def list_turns(self, board, origin, allowed, end):
        # type: (Board, int, int, int) -> int
        """Add one worker's turns. What depends on the step alone is worked out once for all its builds."""
        patterns = self.patterns
        scores = self.pattern_scores
        steps = board.steps_from(origin) & ~board.level3
        while steps:
            target = lowest_bit(steps)
            steps &= steps - 1
            builds = board.builds_after(origin, target) & allowed
            if not builds:
                continue
            patterns.see_step(board, origin, target)
            step_score = scores[patterns.step_place] + scores[patterns.step_prospect]
            step_history = self.step_history[step_slot(board, origin, target)]
            while builds:
                build = lowest_bit(builds)
                builds &= builds - 1
                slot = build_slot(board, target, build, patterns.height_of_site(build))
                score = step_score + (step_history + self.build_history[slot] >> HISTORY_SHIFT)
                score += scores[patterns.build_place(build)] + scores[patterns.build_effect(build)]
                score += scores[patterns.build_setting(build)]
                self.listed[end] = score << MOVE_BITS | pack_move(origin, target, build)
                end += 1
        return end

    def score_at(self, index):
        # type: (int) -> int
        """The score of a listed move."""
        return self.listed[index] >> MOVE_BITS

    def reward(self, board, move, depth, start, tried_end):
        # type: (Board, int, int, int, int) -> None
        """Raise the history of a move that caused a cut-off, and lower it for `listed[start:tried_end]`."""
        bonus = min(self.tuning.history_bonus * depth, LARGEST_BONUS)
        self.adjust(board, move, bonus)
        for index in range(start, tried_end):
            failed = self.listed[index] & MOVE_MASK
            if failed != move:
                self.adjust(board, failed, -bonus)

    def adjust(self, board, move, bonus):
        # type: (Board, int, int) -> None
        """Change the history of a move's step and of its build."""
        target, build = target_of(move), build_of(move)
        update_history(self.step_history, step_slot(board, origin_of(move), target), bonus)
        update_history(self.build_history, build_slot(board, target, build, board.height(build)), bonus)
