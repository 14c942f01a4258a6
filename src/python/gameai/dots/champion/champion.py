"""The Dots and Boxes champion: uses the exact solver if that fits the limits, and otherwise searches.

With several threads the search uses lazy SMP: each thread searches the same position, with the root's moves
in a different order, and they share only the transposition table.
"""

from gameai.agent import Agent
from gameai.dots.champion.evaluation import POINT, Evaluation, shipped_weights
from gameai.dots.champion.search import Search
from gameai.dots.champion.tracker import Tracker
from gameai.dots.champion.tuning import Tuning
from gameai.dots.heuristic import PointsHeuristic
from gameai.dots.position import DotsPosition, as_dots
from gameai.dots.solver.plain import MOST_PLAIN_LINES, solve_plainly
from gameai.dots.solver.solver import Solver, may_fit, words_to_solve
from gameai.limits import DEFAULT_TABLE_MEGABYTES, Limits
from gameai.natives.resources import free_bytes
from gameai.natives.threads import Flag, Task, run_together
from gameai.position import Position
from gameai.search.table import Table
from gameai.settings import Settings
from gameai.thinking import Thinking

MEGABYTE = 1 << 20
# A table of the default size or less takes at most 1/32 of the free heap, as many champions may share a JVM.
CHAMPIONS_IN_A_HEAP = 32
# Before solving, a short search finds a move to fall back on. It gets one node for this many words of the
# solver's table, so that it costs little in comparison.
WORDS_PER_SEARCH_NODE = 200
NO_NODE_LIMIT = 1 << 62


def deepen(search, most_nodes):
    # type: (Search, int) -> None
    """Iterative deepening: report each result, until a limit is reached or `most_nodes` are passed."""
    thinking = search.thinking
    position = search.position
    deepest = min(thinking.limits.deepest(), position.free_count)
    while search.depth < deepest and thinking.nodes <= most_nodes and not thinking.stopped:
        finished = search.deepen()
        if finished or (search.depth > 0 and search.root_moves[0] != thinking.best.move()):
            margin = position.lead() + (search.value + POINT // 2) // POINT
            # Under the classic rules the search leaves out moves that are only very likely to be bad.
            exact = search.depth == position.free_count and not position.extra_turns
            thinking.report(search.best_line(), margin, search.depth, exact)


class Deepener(Task):
    """One thread of a search. Helpers only fill the shared table, and stop when the first thread ends."""

    def __init__(self, search, ended):
        # type: (Search, Flag) -> None
        """`ended` is raised when this search is over."""
        self.search = search
        self.ended = ended

    def run(self):
        # type: () -> None
        """Search until a limit is reached."""
        try:
            deepen(self.search, NO_NODE_LIMIT)
        finally:
            self.ended.set()


class DotsChampion(Agent):
    """Plays perfectly once the rest of the game fits its time and memory, and searches until then."""

    def __init__(self, extra_turns, seed):
        # type: (bool, int) -> None
        """Load the evaluation for these rules."""
        Agent.__init__(self, PointsHeuristic(), seed)
        self.evaluation = Evaluation(shipped_weights(extra_turns))
        self.solver = Solver()
        self.table = Table(0)
        self.megabytes_asked = 0
        self.tuning = Tuning(extra_turns)
        self.uses_solver = True
        self.uses_plain_solver = False

    def apply_settings(self, settings):
        # type: (Settings) -> None
        """Take the settings of `tuning.py`, and two that are for measuring.

        `solver=0` always searches. `plain_solver=1` solves small endings by `solver/plain.py`, a baseline
        that ignores limits.
        """
        self.tuning.apply(settings)
        self.uses_solver = settings.switch("solver", True)
        self.uses_plain_solver = settings.switch("plain_solver", False)

    def prepare(self, position, limits):
        # type: (Position, Limits) -> None
        """Make the table, smaller than was asked if the heap is short."""
        if self.megabytes_asked != limits.table_megabytes:
            self.megabytes_asked = limits.table_megabytes
            sharers = CHAMPIONS_IN_A_HEAP if limits.table_megabytes <= DEFAULT_TABLE_MEGABYTES else 2
            self.table = Table(min(limits.table_megabytes, free_bytes() // sharers // MEGABYTE))

    def new_game(self, seed):
        # type: (int) -> None
        """Empty the table too."""
        Agent.new_game(self, seed)
        self.table.clear()

    def choose_move(self, position, thinking):
        # type: (Position, Thinking) -> int
        """The solver's move if it finishes, else the search's. The search also breaks the solver's ties."""
        dots = as_dots(position)
        if self.uses_plain_solver and dots.free_count <= MOST_PLAIN_LINES:
            margin, line = solve_plainly(dots)
            thinking.report([line], margin, dots.free_count, True)
            return line
        self.table.start_search()
        search = self.new_search(dots, thinking.candidates(position), thinking)
        words = words_to_solve(dots)
        if self.uses_solver and may_fit(dots, words, thinking):
            deepen(search, words // WORDS_PER_SEARCH_NODE)
            if may_fit(dots, words, thinking) and self.solver.solve(dots, search.root_moves, thinking):
                return thinking.best.move()
        self.search_together(search, thinking)
        return search.root_moves[0]

    def new_search(self, position, moves, thinking):
        # type: (DotsPosition, list[int], Thinking) -> Search
        """A search of a copy of the position, with the root's moves shuffled to break ties at random."""
        shuffled = list(moves)
        self.rng.shuffle(shuffled)
        return Search(Tracker(position.copy(), self.evaluation), self.table, self.tuning, shuffled, thinking)

    def search_together(self, search, thinking):
        # type: (Search, Thinking) -> None
        """Go on with a search, beside a helper on each further thread."""
        ended = Flag()
        tasks = []  # type: list[Task]
        tasks.append(Deepener(search, ended))
        helpers = []  # type: list[Thinking]
        while len(tasks) < thinking.limits.threads and not thinking.must_stop():
            helper = Thinking(thinking.limits)
            helper.started_micros = thinking.started_micros
            helper.stop_request = ended
            helpers.append(helper)
            tasks.append(Deepener(self.new_search(search.position, search.root_moves, helper), Flag()))
        run_together(tasks)
        for each in helpers:
            thinking.nodes += each.nodes
