"""Plays the games that the evaluation learns from, and sums them up for linear regression.

Each position gives a row of features (see features.py) and a target: an improved estimate of its value, by
temporal-difference learning, TD(lambda). `lab.dots.train` runs this module as Java, and solves for the
weights that best predict the targets.
"""

from gameai.analysis import INFINITY
from gameai.dots.board import MAX_VALUE
from gameai.dots.champion.evaluation import POINT, Evaluation
from gameai.dots.champion.features import RICHNESS_TERM, TERMS, Terms, richness_of
from gameai.dots.champion.search import Search
from gameai.dots.champion.tracker import Tracker
from gameai.dots.champion.tuning import Tuning
from gameai.dots.dealing import HIGHEST_DEALT_VALUE, deal
from gameai.dots.heuristic import PointsHeuristic
from gameai.dots.position import DotsPosition
from gameai.dots.solver.solver import Solver
from gameai.limits import Limits
from gameai.natives.arrays import Int16Array, Int64Array
from gameai.rng import Rng
from gameai.search.table import Table
from gameai.thinking import Thinking

SHORTEST_SIDE = 2
LONGEST_SIDE = 6
UNUSUAL_VALUES_ONE_IN = 4  # One board in this many has a random highest value for its boxes.
RANDOM_MOVE_ONE_IN = 12  # A search meets many poor positions, so the evaluation must see some too.
# Each side plays one of these shares of its moves by `naive_move`. Good players give boxes away early, and so
# would never see the long chains that cautious play leaves.
NAIVE_PERCENTS = [0, 0, 50, 100]
SOLVED_LINES = 20  # With this many free lines or fewer, the solver gives the exact target.
FEWEST_FREE_LINES = 10  # Real play leaves smaller endings to the solver.
TD_LAMBDA_PERCENT = 90  # How much of a position's target comes from later play.
DEPTH = 4
TABLE_MEGABYTES = 1
COLUMNS = TERMS + 1  # The features, then the target.


def naive_move(position, moves):
    # type: (DotsPosition, list[int]) -> int
    """The first of the moves that score most or, if none scores, that offer the opponent least."""
    heuristic = PointsHeuristic()
    best = moves[0]
    for move in moves:
        if heuristic.promise(position, move) > heuristic.promise(position, best):
            best = move
    return best


class Sample(Terms):
    """One position of a game: its features, and what came of it."""

    def __init__(self, tracker):
        # type: (Tracker) -> None
        """Count the features."""
        position = tracker.position
        self.amounts = Int64Array(COLUMNS)
        self.parity = tracker.parity()
        self.mover = position.mover
        # Under the classic rules, the search judges positions with offers or no safe line in other ways.
        self.is_used = not position.extra_turns or (tracker.offer_count == 0 and tracker.has_safe_line())
        self.value = 0  # The search's value, or the solver's if `is_exact`.
        self.is_exact = False
        self.expected = 0  # The search's value for the move that was played, without the move's own gain.
        self.add(RICHNESS_TERM, richness_of(position.board))
        self.add_offers(tracker.offers)
        for line in position.legal_moves():
            self.add_line(tracker.states[tracker.first_box[line]], tracker.states[tracker.second_box[line]])

    def add(self, term, amount):
        # type: (int, int) -> None
        """Count one feature."""
        self.amounts[term] += amount


class SelfPlay(object):
    """Plays games, and keeps all that least squares needs of them.

    If each sample is a row of a matrix X, with its target as the last column, that is X transposed times X:
    for each pair of columns, the sum of their products.
    """

    def __init__(self, weights, extra_turns, seed):
        # type: (Int16Array, bool, int) -> None
        """`weights` is the contents of a weights file."""
        self.evaluation = Evaluation(weights)
        self.tuning = Tuning(extra_turns)
        self.extra_turns = extra_turns
        self.rng = Rng(seed)
        self.table = Table(TABLE_MEGABYTES)
        self.solver = Solver()
        self.products = Int64Array(2 * COLUMNS * COLUMNS)  # A square matrix for each parity.

    def play_games(self, games):
        # type: (int) -> Int64Array
        """Play on boards of many sizes and values, and return the sums."""
        rng = self.rng
        for _ in range(games):
            rows = SHORTEST_SIDE + rng.below(LONGEST_SIDE - SHORTEST_SIDE + 1)
            columns = SHORTEST_SIDE + 1 + rng.below(LONGEST_SIDE - SHORTEST_SIDE)
            highest = (
                HIGHEST_DEALT_VALUE if rng.below(UNUSUAL_VALUES_ONE_IN) > 0 else 1 + rng.below(MAX_VALUE)
            )
            self.learn_from(self.play_game(deal(rng, rows, columns, highest, self.extra_turns)))
        return self.products

    def play_game(self, position):
        # type: (DotsPosition) -> list[Sample]
        """Play until fewer than FEWEST_FREE_LINES are free, and return a sample for each position."""
        samples = []  # type: list[Sample]
        tracker = Tracker(position, self.evaluation)
        naivety = [self.rng.choice(NAIVE_PERCENTS), self.rng.choice(NAIVE_PERCENTS)]
        while position.free_count >= FEWEST_FREE_LINES:
            moves = position.legal_moves()
            self.rng.shuffle(moves)
            self.table.start_search()
            search = Search(tracker, self.table, self.tuning, list(moves), Thinking(Limits()))
            while search.depth < DEPTH:
                search.deepen()
            move = search.root_moves[0]
            if self.rng.below(RANDOM_MOVE_ONE_IN) == 0:
                move = moves[0]
            elif self.rng.below(100) < naivety[position.mover]:
                move = naive_move(position, moves)
            sample = Sample(tracker)
            sample.value = search.value
            sample.expected = search.try_move(move, 0, DEPTH, 0, -INFINITY, INFINITY) - tracker.gain(move)
            if position.free_count <= SOLVED_LINES and self.solver.solve(position, moves, search.thinking):
                sample.value = POINT * (search.thinking.best.value - position.lead())
                sample.is_exact = True
            samples.append(sample)
            tracker.play(move)
        return samples

    def learn_from(self, samples):
        # type: (list[Sample]) -> None
        """Give each sample of a game its target, working back from the end, and add it to the sums.

        A target is the search's value, plus lambda times the amount by which the next position's target
        differs from what the search expected.
        """
        target = 0
        for index in range(len(samples) - 1, -1, -1):
            sample = samples[index]
            td_error = 0
            if not sample.is_exact:
                td_error = (target if samples[index + 1].mover == sample.mover else -target) - sample.expected
            target = sample.value + (td_error * TD_LAMBDA_PERCENT + 50) // 100
            sample.amounts[TERMS] = target
            if sample.is_used:
                self.add_products(sample)

    def add_products(self, sample):
        # type: (Sample) -> None
        """Add a sample to its parity's matrix."""
        present = [column for column in range(COLUMNS) if sample.amounts[column] != 0]
        for row in present:
            start = (sample.parity * COLUMNS + row) * COLUMNS
            for column in present:
                self.products[start + column] += sample.amounts[row] * sample.amounts[column]
