"""The Santorini champion: plays a proved win if it knows one, and otherwise searches.

With several threads it uses lazy SMP: each thread searches the same position, and they share only the
transposition table. They soon drift into different parts of the tree, where each saves the others work.
"""

from gameai.agent import Agent
from gameai.limits import Limits
from gameai.natives.threads import Task, run_together
from gameai.position import WIN, Position
from gameai.santorini.board import Board
from gameai.santorini.champion.deepener import Deepener
from gameai.santorini.champion.known import KnownResults
from gameai.santorini.champion.placement import Placer
from gameai.santorini.champion.prover import Prover
from gameai.santorini.champion.search import Search
from gameai.santorini.champion.tactics import is_safe
from gameai.santorini.champion.trapper import Trapper
from gameai.santorini.champion.tuning import Tuning
from gameai.santorini.champion.weights import Weights
from gameai.santorini.heuristic import SantoriniHeuristic
from gameai.santorini.position import board_of
from gameai.santorini.squares import NO_BUILD, Neighbourhood, build_of
from gameai.search.table import Table
from gameai.settings import Settings
from gameai.thinking import Thinking

# One thread is given a megabyte of table for each so many milliseconds, or nodes, that it may search.
MILLIS_PER_MEGABYTE = 16
NODES_PER_MEGABYTE = 100000
# A new champion searches this many nodes on one thread. Until then the JVM is still compiling the search, and
# more threads would only slow each other down and take the compiler's core.
COLD_NODES = 400000


def useful_megabytes(limits):
    # type: (Limits) -> int
    """The part of the allowed table that searches within these limits would fill."""
    megabytes = limits.table_megabytes
    if limits.millis > 0:
        megabytes = min(megabytes, 1 + limits.millis * limits.threads // MILLIS_PER_MEGABYTE)
    if limits.nodes > 0:
        megabytes = min(megabytes, 1 + limits.nodes * limits.threads // NODES_PER_MEGABYTE)
    return megabytes


class SantoriniChampion(Agent):
    """A selective alpha-beta search on a network that was learned from self-play."""

    def __init__(self, rules, neighbourhood, seed):
        # type: (str, Neighbourhood, int) -> None
        """Read the weights for these rules, and the book if they have one."""
        Agent.__init__(self, SantoriniHeuristic(), seed)
        self.neighbourhood = neighbourhood
        self.weights = Weights(rules)
        self.tuning = Tuning(neighbourhood.diagonals != 0)
        self.table = Table(0)
        self.searches = [Search(self.weights, neighbourhood, self.tuning)]
        self.nodes_searched = 0
        self.known = KnownResults(rules, self.weights, neighbourhood)
        self.trapper = Trapper(neighbourhood, self.tuning)

    def apply_settings(self, settings):
        # type: (Settings) -> None
        """Take the settings of `tuning.py`."""
        self.tuning.apply(settings)

    def prepare(self, position, limits):
        # type: (Position, Limits) -> None
        """Size the table, and make a search for each thread."""
        wanted = useful_megabytes(limits)
        if not wanted <= self.table.megabytes <= limits.table_megabytes:
            self.table = Table(wanted)
        self.table.use_only(wanted)
        while len(self.searches) < limits.threads:
            self.searches.append(Search(self.weights, self.neighbourhood, self.tuning))

    def new_game(self, seed):
        # type: (int) -> None
        """Empty the transposition table and the move histories, and forget the opponent."""
        Agent.new_game(self, seed)
        self.table.clear()
        self.known.forget()
        self.trapper.opponent.forget()
        for search in self.searches:
            search.ordering.forget()

    def choose_move(self, position, thinking):
        # type: (Position, Thinking) -> int
        """Choose a placement or a turn, and keep track of what the opponent plays."""
        board = board_of(position)
        candidates = thinking.candidates(position)
        self.rng.shuffle(candidates)
        self.table.start_search()
        if self.trapper.is_allowed(thinking):
            self.trapper.opponent.watch(board)
        if board.is_placing():
            move = self.choose_placement(board, candidates, thinking)
        else:
            move = self.choose_turn(board, candidates, thinking)
        self.trapper.opponent.note_own_move(board, move)
        return move

    def choose_placement(self, board, candidates, thinking):
        # type: (Board, list[int], Thinking) -> int
        """The book's placement, or else the one that a search likes best."""
        if self.known.report_book_win(board, candidates, thinking):
            return thinking.best.move()
        move = Placer(board, self.searches[0], self.table, thinking).choose(candidates)
        self.known.report_known_loss(board, move, self.table, thinking)
        return move

    def choose_turn(self, board, candidates, thinking):
        # type: (Board, list[int], Thinking) -> int
        """Choose a step and a build. The cases that need no search come first."""
        for move in candidates:
            if build_of(move) == NO_BUILD:
                thinking.report([move], WIN - 1, 1, True)
                return move
        safe = [move for move in candidates if is_safe(board, move)]
        if not safe:  # Every move lets the opponent step onto level 3.
            thinking.report([candidates[0]], 2 - WIN, 2, True)
            return candidates[0]
        if self.known.report_book_win(board, safe, thinking):
            return thinking.best.move()
        if len(safe) == 1 and thinking.limits.clock_millis > 0:
            return safe[0]  # The move is forced, so save the time for later.

        if not self.known.report_quick_proof(board, self.table, thinking):
            self.search_together(board, safe[0], thinking)
        move = thinking.best.move() if thinking.best.line else safe[0]
        self.known.report_known_loss(board, move, self.table, thinking)
        if len(safe) > 1 and self.trapper.is_called_for(thinking):
            self.trapper.set_trap(board, safe, self.searches[0], thinking)
        elif thinking.best.has_win_in():
            Prover(board, thinking).refine(safe)
        return thinking.best.move() if thinking.best.line else move

    def search_together(self, board, first_move, thinking):
        # type: (Board, int, Thinking) -> None
        """Search on every thread, and report a proved result if there is one, else the deepest.

        The first thread watches the limits, and stops the helpers when it is done.
        """
        self.searches[0].start(board, self.table, thinking)
        leader = Deepener(self.searches[0], first_move, 1)
        leader.stops_when_losing = self.trapper.is_allowed(thinking)
        leader.deepen(COLD_NODES - self.nodes_searched)
        helpers = [] if leader.is_done else thinking.helpers()
        leader.helpers = helpers
        tasks = []  # type: list[Task]
        tasks.append(leader)
        for index, helper in enumerate(helpers):
            helper.skipped_moves = thinking.skipped_moves
            self.searches[index + 1].start(board, self.table, helper)
            first_depth = leader.next_depth + 1 - index % 2  # So that the threads are out of step.
            tasks.append(Deepener(self.searches[index + 1], leader.best_move, first_depth))
        run_together(tasks)
        self.nodes_searched += thinking.nodes
        for helper in helpers:
            thinking.nodes += helper.nodes
            found = helper.best
            if not thinking.best.exact and (found.exact or found.depth > thinking.best.depth):
                leader.report(found.line, found.value, found.depth, found.exact)
