"""A model of a fallible opponent: plain alpha-beta on the standard heuristic, to some unknown depth.

Most students' agents are something like that. The model compares each move that the opponent makes with what
every depth would have played, and finds the likeliest depth by Bayes' rule. It predicts that depth's moves,
and trusts its predictions as far as that depth has been right so far.
"""

import math

from gameai.santorini.board import Board
from gameai.santorini.champion.imitator import Imitator
from gameai.santorini.champion.tactics import safe_moves
from gameai.santorini.squares import Neighbourhood
from gameai.thinking import Thinking

SHALLOWEST = 2
DEEPEST = 9
# The prior: USUAL_DEPTH is the likeliest, and each ply away from it is RARITY_PER_PLY times less likely.
USUAL_DEPTH = 6
RARITY_PER_PLY = 1.3
STRAY_CHANCE = 0.01  # Added to each likelihood, so that one unpredicted move does not rule a depth out.
# The prior for trust: each depth starts as if it had predicted PRIOR_HITS of PRIOR_TRIES moves.
PRIOR_HITS = 1.6
PRIOR_TRIES = 2.0

# A prediction at depth 1 takes about FIRST_PLY_NODES, and NODES_GROWTH times more for each further ply.
FIRST_PLY_NODES = 30.0
NODES_GROWTH = 3.8
NODES_PER_MICRO = 14  # The speed of the imitator on the JVM.
FEWEST_PREDICTIONS = 16  # A depth is imitated only if this many predictions fit into one move's limits.


def affordable_depth(thinking):
    # type: (Thinking) -> int
    """The greatest depth at which enough predictions fit into the time and the nodes."""
    budgets = [thinking.allowed_micros * NODES_PER_MICRO, thinking.limits.nodes]
    nodes = min([budget for budget in budgets if budget > 0]) // FEWEST_PREDICTIONS
    depth = SHALLOWEST
    while depth < DEEPEST and FIRST_PLY_NODES * math.pow(NODES_GROWTH, float(depth)) <= nodes:
        depth += 1
    return depth


class Sighting(object):
    """One move that the opponent made."""

    def __init__(self, board, move):
        # type: (Board, int) -> None
        """The board is as it was before the move."""
        self.board = board
        self.move = move
        # A cache of `OpponentModel.likelihood`, by depth.
        self.likelihoods = {}  # type: dict[int, float]


class OpponentModel(object):
    """Follows one game, and predicts the opponent's moves.

    Call `watch` before each of our moves, and `note_own_move` after it. Call `study` before `predict`.
    """

    def __init__(self, neighbourhood):
        # type: (Neighbourhood) -> None
        """Start with nothing seen."""
        self.imitator = Imitator(neighbourhood)
        self.after_own_move = None  # type: Board | None
        self.sightings = []  # type: list[Sighting]
        self.depth = SHALLOWEST
        self.trust = 0.0  # The chance that the opponent plays a predicted move.

    def forget(self):
        # type: () -> None
        """Start a new game."""
        self.imitator.table.clear()
        self.after_own_move = None
        self.sightings = []

    def note_own_move(self, board, move):
        # type: (Board, int) -> None
        """Remember the position that the opponent will face."""
        self.after_own_move = board.after(move)

    def watch(self, board):
        # type: (Board) -> None
        """Work out which move the opponent made to reach this board, and record it."""
        before = self.after_own_move
        if before is None or before.is_placing() or before.has_climber():
            return
        for move in safe_moves(before):
            if before.after(move).key() == board.key():
                self.sightings.append(Sighting(before, move))

    def study(self, thinking):
        # type: (Thinking) -> None
        """Set `depth` to the likeliest one that these limits can afford, and `trust` to its success rate."""
        best_posterior = 0.0
        for depth in range(SHALLOWEST, affordable_depth(thinking) + 1):
            posterior = math.pow(RARITY_PER_PLY, float(-abs(depth - USUAL_DEPTH)))
            hits = PRIOR_HITS
            for sighting in self.sightings:
                likelihood = self.likelihood(sighting, depth, thinking)
                posterior *= likelihood + STRAY_CHANCE
                hits += 1.0 if likelihood > 0.0 else 0.0
            if posterior > best_posterior:
                best_posterior = posterior
                self.depth = depth
                self.trust = hits / (PRIOR_TRIES + len(self.sightings))

    def likelihood(self, sighting, depth, thinking):
        # type: (Sighting, int, Thinking) -> float
        """The chance that alpha-beta at this depth would play the sighted move, breaking ties at random."""
        if depth not in sighting.likelihoods:
            best = self.imitator.best_moves(sighting.board, depth, thinking)
            if not thinking.stopped:
                sighting.likelihoods[depth] = 1.0 / len(best) if sighting.move in best else 0.0
        return sighting.likelihoods.get(depth, 0.0)

    def predict(self, board, thinking):
        # type: (Board, Thinking) -> list[int]
        """The moves that the opponent is expected to choose among."""
        return self.imitator.best_moves(board, self.depth, thinking)
