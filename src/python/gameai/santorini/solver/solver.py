"""The Santorini solver as an agent: it runs a `Splitter` on each thread, and reports only proved values.

The work is done in splitter.py and champion/proof_search.py. docs/solver.md gives an overview.
"""

from gameai.agent import Agent
from gameai.limits import Limits
from gameai.natives.threads import Task, run_together
from gameai.position import NO_MOVE, WIN, Position
from gameai.santorini.champion.book import BOOK_RULES, Book
from gameai.santorini.champion.proof_search import ProofSearch
from gameai.santorini.champion.proof_table import Claims
from gameai.santorini.champion.search import Search
from gameai.santorini.champion.tuning import Tuning
from gameai.santorini.champion.weights import Weights, cost_weights_name
from gameai.santorini.heuristic import SantoriniHeuristic
from gameai.santorini.position import board_of
from gameai.santorini.solver.splitter import UNPROVED, Splitter
from gameai.santorini.squares import Neighbourhood
from gameai.search.table import Table
from gameai.thinking import Thinking

WARM_UP_NODES = 500000  # Searched on one thread before the others start: see `warm_up`.


class SantoriniSolver(Agent):
    """Keeps its table from one position to the next, so that walking through a proof costs little."""

    def __init__(self, rules, neighbourhood, use_book):
        # type: (str, Neighbourhood, bool) -> None
        """Read the networks for these rules, and the book if they have one."""
        Agent.__init__(self, SantoriniHeuristic(), 0)
        self.neighbourhood = neighbourhood
        self.weights = Weights(rules)
        self.cost_weights = Weights(cost_weights_name(rules))
        self.book = Book(use_book and rules == BOOK_RULES)
        self.claims = Claims()
        self.table = Table(0)
        self.is_warm = False
        self.splitters = []  # type: list[Splitter]

    def prepare(self, position, limits):
        # type: (Position, Limits) -> None
        """Make the table, and the searches of each thread."""
        if self.table.megabytes != limits.table_megabytes:
            self.table = Table(limits.table_megabytes)
            self.table.start_search()
        while len(self.splitters) < limits.threads:
            proof_search = ProofSearch(self.weights, self.cost_weights, self.neighbourhood, self.claims)
            search = Search(self.weights, self.neighbourhood, Tuning(self.neighbourhood.diagonals != 0))
            self.splitters.append(Splitter(proof_search, search, self.book))

    def new_game(self, seed):
        # type: (int) -> None
        """Empty the table and the histories."""
        Agent.new_game(self, seed)
        self.table.clear()
        self.table.start_search()
        for splitter in self.splitters:
            splitter.search.ordering.forget()

    def choose_move(self, position, thinking):
        # type: (Position, Thinking) -> int
        """A winning move if one is proved. Otherwise any move will do."""
        first = self.splitters[0]
        first.start(board_of(position), self.table, thinking, [])
        first.value = first.look_up()
        if first.value == UNPROVED and thinking.limits.threads > 1 and not self.is_warm:
            self.warm_up(position, thinking)
        finisher = first if first.value != UNPROVED else self.solve_together(position, thinking)
        move = finisher.best_move
        if move == NO_MOVE or finisher.value == UNPROVED:
            move = (first.moves() + position.legal_moves())[0]
        if finisher.value != UNPROVED:
            plies = WIN - abs(finisher.value)
            thinking.report_proof([move], finisher.value, plies, plies > 2)
        return move

    def warm_up(self, position, thinking):
        # type: (Position, Thinking) -> None
        """Begin on one thread. Until the JIT has compiled the search, a second would only get in its way."""
        alone = thinking.part(WARM_UP_NODES, 100)
        self.splitters[0].start(board_of(position), self.table, alone, [])
        self.splitters[0].run()
        thinking.nodes += alone.nodes
        self.is_warm = True

    def solve_together(self, position, thinking):
        # type: (Position, Thinking) -> Splitter
        """Run the threads until one ends, and return one that has a proof if any has.

        The first thread keeps the limits, and the others stop when it does.
        """
        helpers = thinking.helpers()
        tasks = []  # type: list[Task]
        for index, own in enumerate([thinking] + helpers):
            self.splitters[index].start(board_of(position), self.table, own, helpers)
            tasks.append(self.splitters[index])
        run_together(tasks)
        thinking.nodes += sum([helper.nodes for helper in helpers])
        proved = [each for each in self.splitters[: len(tasks)] if each.value != UNPROVED]
        return proved[0] if proved else self.splitters[0]
