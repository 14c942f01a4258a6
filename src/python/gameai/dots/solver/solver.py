"""The fast solver: fills the table within a time limit, on several threads, and reads the best play from it.

The table is filled backwards from the end of the game (retrograde analysis), one level of blocks at a time.
layout.py explains blocks and words, and filler.py what an entry means.
"""

from gameai.analysis import INFINITY
from gameai.dots.position import DotsPosition
from gameai.dots.solver.filler import Filler
from gameai.dots.solver.layout import Layout, Split
from gameai.dots.solver.ring import WORD_BYTES, Ring
from gameai.natives.clock import now_micros
from gameai.natives.resources import free_bytes
from gameai.natives.threads import Task, run_together
from gameai.position import NO_MOVE
from gameai.thinking import Thinking

MOST_FREE_LINES = 44  # More would need over 100 GB.
OUT_OF_REACH = 1 << 60
NO_DEADLINE = 1 << 62
# One thread's speed on a quick machine, in words of the table per microsecond. On a slower machine, the
# solver notices that it is late and gives up.
WORDS_PER_MICRO = 40
CLASSIC_WORDS_PER_MICRO = 22
PERCENT_OF_TIME = 85  # The rest is left for a search, should the solver not finish.
LARGEST_SAVING = 6  # The part of the table that is in memory at once is at least 1/6 of the whole.
FEWEST_WORDS_PER_THREAD = 4096  # For less, waking a thread costs more than it saves.


def words_to_solve(position):
    # type: (DotsPosition) -> int
    """The size of a position's table in 64-bit words, or OUT_OF_REACH. A word counts as one node."""
    return Split(position).words if position.free_count <= MOST_FREE_LINES else OUT_OF_REACH


def may_fit(position, words, thinking):
    # type: (DotsPosition, int, Thinking) -> bool
    """Whether a table of this size stands a chance within the limits and the heap."""
    limits = thinking.limits
    if words > free_bytes() // WORD_BYTES * LARGEST_SAVING or 0 < limits.depth < position.free_count:
        return False
    if 0 < limits.nodes <= thinking.nodes + words:
        return False
    pace = limits.threads * (CLASSIC_WORDS_PER_MICRO if position.extra_turns else WORDS_PER_MICRO)
    return words // pace <= deadline_of(thinking) - now_micros()


def deadline_of(thinking):
    # type: (Thinking) -> int
    """The reading of the clock at which the solver must stop."""
    if thinking.allowed_micros == 0:
        return NO_DEADLINE
    return thinking.started_micros + thinking.allowed_micros * PERCENT_OF_TIME // 100


class Solver(object):
    """Finds exact values. Between calls it keeps only one slab of memory (see ring.py)."""

    def __init__(self):
        # type: () -> None
        """Take the memory that small tables need."""
        self.ring = Ring()

    def solve(self, position, moves, thinking):
        # type: (DotsPosition, list[int], Thinking) -> bool
        """Report the best of `moves` and its exact value, and say whether that could be done.

        The earliest move wins a tie. It fails if time or memory runs short, or a stop is requested.
        """
        layout = Layout(position, Split(position))
        try:
            if not self.fill(layout, thinking):
                return False
            move, margin = self.best_move(layout, position, moves)
            line = self.play_out(layout, position.copy(), move, thinking)
        finally:
            self.ring.shrink()
        thinking.report(line, margin, position.free_count, True)
        return True

    def fill(self, layout, thinking):
        # type: (Layout, Thinking) -> bool
        """Fill the table from the end of the game back to its root, and say whether that was finished."""
        started = now_micros()
        deadline = deadline_of(thinking)
        blocks = layout.blocks
        fillers = [Filler(layout, self.ring, thinking.stop_request, deadline)]
        self.ring.plan(layout.words.size, blocks.widest_two_levels())
        while not self.ring.is_allocated():
            if fillers[0].must_stop() or not self.ring.grow():
                return False
        for level in range(blocks.level_count):
            start = blocks.level_starts[level]
            count = blocks.level_starts[level + 1] - start
            # With a third of the time gone and under a sixth of the work done, a search will do better.
            if 3 * (now_micros() - started) > deadline - started and 6 * start < blocks.size:
                return False
            words = count * layout.words.size
            threads = max(1, min(thinking.limits.threads, words // FEWEST_WORDS_PER_THREAD))
            while len(fillers) < threads:
                fillers.append(Filler(layout, self.ring, thinking.stop_request, deadline))
            if not fill_level(fillers, threads, start, count):
                return False
            thinking.nodes += words
        return True

    def best_move(self, layout, position, moves):
        # type: (Layout, DotsPosition, list[int]) -> tuple[int, int]
        """The first of the best moves and its final margin; NO_MOVE if their entries are overwritten."""
        mover = position.mover
        all_points = position.open_points() + position.points(0) + position.points(1)
        best = NO_MOVE
        best_margin = -INFINITY
        for move in moves:
            position.play(move)
            share = self.share_of(layout, position)
            # The side to move ends with its points plus its share, and the other side with all the rest.
            margin = 2 * (position.points(position.mover) + share) - all_points
            if position.mover != mover:
                margin = -margin
            position.undo(move)
            if share < 0:
                return NO_MOVE, 0
            if margin > best_margin:
                best = move
                best_margin = margin
        return best, best_margin

    def share_of(self, layout, position):
        # type: (Layout, DotsPosition) -> int
        """A position's entry: the open points that its mover wins. It is -1 if it has been overwritten."""
        rank = layout.blocks.rank_of(position)
        if rank < layout.blocks.size - self.ring.capacity:
            return -1
        word = self.ring.slab_of(rank)[self.ring.start_of(rank) + layout.words.rank_of(position)]
        return layout.lanes.read(word, layout.lane_of(position))

    def play_out(self, layout, position, move, thinking):
        # type: (Layout, DotsPosition, int, Thinking) -> list[int]
        """The line of perfect play from `move` on, as far as the limits allow.

        When the line reaches entries that have been overwritten, the smaller position there is solved again.
        """
        line = [move]
        position.play(move)
        while not position.is_over() and not thinking.must_stop():
            reply, _ = self.best_move(layout, position, position.legal_moves())
            if reply != NO_MOVE:
                line.append(reply)
                position.play(reply)
                continue
            split = Split(position)
            if not may_fit(position, split.words, thinking):
                break
            layout = Layout(position, split)
            if not self.fill(layout, thinking):
                break
        return line


def fill_level(fillers, threads, start, count):
    # type: (list[Filler], int, int, int) -> bool
    """Fill `count` blocks from rank `start` on, on `threads` threads, and say whether all were filled."""
    tasks = []  # type: list[Task]
    for index in range(threads):
        fillers[index].first_rank = start + count * index // threads
        fillers[index].end_rank = start + count * (index + 1) // threads
        tasks.append(fillers[index])
    run_together(tasks)
    return not [filler for filler in fillers if filler.gave_up]
