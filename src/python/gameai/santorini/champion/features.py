"""The network's inputs: what it sees of a board, from the point of view of one side, the *viewer*.

A feature is a fact that is true or false of a board, and its number selects a row of the network's weights.
There are three kinds, numbered in this order:

- Levels: there is a block at this level on this square. A build makes one more true.
- Workers: a worker of this side is on this square, at this height. A step swaps one for another.
- Situations: a worker of this side has these surroundings, wherever on the board it is. A small network would
  need far more games to learn that for each square separately.

Levels and workers are updated as moves are played (see network.py). One move can change the situations of all
four workers, so those are found anew for each evaluation.
"""

from gameai.natives.bits import bit_count, highest_bit, lowest_bit
from gameai.santorini.board import Board
from gameai.santorini.squares import SQUARES, only

PLAYERS = 2
BLOCK_LEVELS = 4  # Three levels and a dome.
WORKER_HEIGHTS = 3  # 0 to 2, since the game is over once a worker is on level 3.
LEVEL_FEATURES = BLOCK_LEVELS * SQUARES
WORKER_FEATURES_PER_SIDE = WORKER_HEIGHTS * SQUARES
FIRST_SITUATION = LEVEL_FEATURES + PLAYERS * WORKER_FEATURES_PER_SIDE

# A situation is numbered by using its parts as digits, each in a base of its own: the side, the worker's
# height, and then these. Each constant is the number of cases that its part tells apart.
# Steps up: 0 for none, 1 for one, 2 for more; plus 2 if the enemy's next build cannot reach them all.
UP_CASES = 5
LEVEL_CASES = 4  # Steps on the same level: 0, 1, 2, or at least 3.
TOO_HIGH_CASES = 3  # Open neighbours that are too high to step to: 0, 1, or at least 2.
DOWN_CASES = 2  # Whether there is a step down.
NEARNESS_CASES = 3  # 1 if an enemy is next to the worker, plus 1 if the enemy could build on or next to it.
SITUATION_SHAPE = [PLAYERS, WORKER_HEIGHTS, UP_CASES, LEVEL_CASES, TOO_HIGH_CASES, DOWN_CASES, NEARNESS_CASES]
SITUATIONS_PER_SIDE = WORKER_HEIGHTS * UP_CASES * LEVEL_CASES * TOO_HIGH_CASES * DOWN_CASES * NEARNESS_CASES
FEATURES = FIRST_SITUATION + PLAYERS * SITUATIONS_PER_SIDE

PHASES = 8
BLOCKS_PER_PHASE = 3  # Only the blocks of levels 2 and 3 count.


def level_feature(square, level):
    # type: (int, int) -> int
    """The feature of the block that a build adds to a square whose height is `level`."""
    return level * SQUARES + square


def worker_feature(square, height):
    # type: (int, int) -> int
    """The feature of one of the viewer's workers. For an enemy's, add WORKER_FEATURES_PER_SIDE."""
    return LEVEL_FEATURES + height * SQUARES + square


def situation_feature(board, square, enemies, enemy_builds):
    # type: (Board, int, int, int) -> int
    """The situation of the viewer's worker on a square. For an enemy's, add SITUATIONS_PER_SIDE.

    `enemies` are the other side's workers, and `enemy_builds` the squares that its next build could reach.
    """
    around = board.around[square]
    free = around & board.open_squares()
    height = board.height(square)
    level = board.as_high_as(square)
    one_up = board.higher_than(square)
    two_up = board.too_high_from(square)
    climbs = free & one_up & ~two_up
    upward = min(bit_count(climbs), 2) + 2 * min(bit_count(climbs & ~enemy_builds), 1)
    nearness = min(bit_count(around & enemies), 1) + min(bit_count((around | only(square)) & enemy_builds), 1)
    index = (height * UP_CASES + upward) * LEVEL_CASES + min(bit_count(free & level & ~one_up), 3)
    index = index * TOO_HIGH_CASES + min(bit_count(free & two_up), 2)
    index = index * DOWN_CASES + min(bit_count(free & ~level), 1)
    return FIRST_SITUATION + index * NEARNESS_CASES + nearness


def buildable_by(board, workers):
    # type: (Board, int) -> int
    """The squares next to those that a side can step to: where its next build could fall."""
    return board.neighbourhood.beside(board.steps_of(workers))


def phase(board):
    # type: (Board) -> int
    """How far the game has come, from 0 to PHASES - 1. The network has an output layer for each phase."""
    return min((bit_count(board.level2) + bit_count(board.level3)) // BLOCKS_PER_PHASE, PHASES - 1)


class Situations(object):
    """The four workers' situation features, and the phase, of the board that was seen last."""

    def __init__(self):
        # type: () -> None
        """Start with nothing seen."""
        self.first = 0
        self.second = 0
        self.third = 0
        self.fourth = 0
        self.phase = 0

    def see(self, board):
        # type: (Board) -> None
        """Find a board's features: `first` and `second` are the mover's workers, the others the waiter's."""
        mover = board.mover
        waiter = board.waiter
        mover_builds = buildable_by(board, mover)
        waiter_builds = buildable_by(board, waiter)
        self.first = situation_feature(board, lowest_bit(mover), waiter, waiter_builds)
        self.second = situation_feature(board, highest_bit(mover), waiter, waiter_builds)
        self.third = situation_feature(board, lowest_bit(waiter), mover, mover_builds) + SITUATIONS_PER_SIDE
        self.fourth = situation_feature(board, highest_bit(waiter), mover, mover_builds) + SITUATIONS_PER_SIDE
        self.phase = phase(board)
