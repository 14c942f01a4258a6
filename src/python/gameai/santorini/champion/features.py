"""The network's inputs: what it sees of a board, from the point of view of one side, the *viewer*.

A feature is a fact that is true or false of a board, and its number selects a row of the network's weights.
There are five kinds, numbered in this order:

- Levels: there is a block at this level on this square. A build makes one more true.
- Workers: a worker of this side is on this square, at this height. A step swaps one for another.
- Situations: a worker of this side has these squares next to it.
- Ascents: a worker of this side could reach these higher squares in two steps.
- Companies: a worker of this side has these other workers around it.

Levels and workers are updated as moves are played (see network.py). The other three hold wherever on the
board a worker is, which a small network would need far more games to learn for each square separately. One
move can change them for all four workers, so they are found anew for each evaluation (see surroundings.py).
Ascents and companies are together called *outlooks*.
"""

from gameai.natives.bits import bit_count
from gameai.santorini.board import Board
from gameai.santorini.squares import SQUARES

PLAYERS = 2
BLOCK_LEVELS = 4  # Three levels and a dome.
WORKER_HEIGHTS = 3  # 0 to 2, since the game is over once a worker is on level 3.
LEVEL_FEATURES = BLOCK_LEVELS * SQUARES
WORKER_FEATURES_PER_SIDE = WORKER_HEIGHTS * SQUARES
FIRST_SITUATION = LEVEL_FEATURES + PLAYERS * WORKER_FEATURES_PER_SIDE

# A situation is numbered by using its parts as digits, each in a base of its own: the side, the worker's
# height, and then these. Each constant is the number of cases that its part tells apart.
# A square is *private* if the enemy's next build cannot reach it.
UP_CASES = 5  # Steps up: 0 for none, 1 for one, 2 for more; plus 2 if any is private.
LEVEL_CASES = 4  # Steps on the same level: 0, 1, 2, or at least 3.
TOO_HIGH_CASES = 3  # Open neighbours that are too high to step to: 0, 1, or at least 2.
DOWN_CASES = 2  # Whether there is a step down.
NEARNESS_CASES = 3  # 1 if an enemy is next to the worker, plus 1 if the enemy could build on or next to it.
SITUATION_SHAPE = [PLAYERS, WORKER_HEIGHTS, UP_CASES, LEVEL_CASES, TOO_HIGH_CASES, DOWN_CASES, NEARNESS_CASES]
SITUATIONS_PER_SIDE = WORKER_HEIGHTS * UP_CASES * LEVEL_CASES * TOO_HIGH_CASES * DOWN_CASES * NEARNESS_CASES
FIRST_ASCENT = FIRST_SITUATION + PLAYERS * SITUATIONS_PER_SIDE

# An ascent is numbered in the same way, from these parts.
STAIR_CASES = 3  # After a step up, another: there is none, there is one, or there is a private one.
TERRACE_CASES = 3  # After a step up, a step on that new level: the same three cases.
FAR_UP_CASES = 5  # Squares one level up and two steps away: the same five cases as for steps up.
FAR_LEVEL_CASES = 4  # Squares on the worker's level and two steps away: 0, 1, 2, or at least 3.
ROOM_CASES = 4  # Private squares within two steps, none of them down: 0, 1, 2, or at least 3.
ASCENT_SHAPE = [
    PLAYERS,
    WORKER_HEIGHTS,
    STAIR_CASES,
    TERRACE_CASES,
    FAR_UP_CASES,
    FAR_LEVEL_CASES,
    ROOM_CASES,
]
ASCENTS_PER_SIDE = WORKER_HEIGHTS * STAIR_CASES * TERRACE_CASES * FAR_UP_CASES * FAR_LEVEL_CASES * ROOM_CASES
FIRST_COMPANY = FIRST_ASCENT + PLAYERS * ASCENTS_PER_SIDE

# And a company from these.
RIVAL_CASES = 4  # The highest enemy next to the worker: there is none, or it is lower, level or higher.
PARTNER_CASES = 2 * WORKER_HEIGHTS  # The height of the side's other worker, and whether the two touch.
CONTEST_CASES = 3  # Its steps, not down, that an enemy could take first: 0, 1, or at least 2.
GUARD_CASES = 3  # After a step: it is far from the highest enemy, could build next to it, or touches it.
TOWER_CASES = 3  # Squares two levels up that its next build could reach: 0, 1, or at least 2.
COMPANY_SHAPE = [PLAYERS, WORKER_HEIGHTS, RIVAL_CASES, PARTNER_CASES, CONTEST_CASES, GUARD_CASES, TOWER_CASES]
COMPANIES_PER_SIDE = WORKER_HEIGHTS * RIVAL_CASES * PARTNER_CASES * CONTEST_CASES * GUARD_CASES * TOWER_CASES
FEATURES = FIRST_COMPANY + PLAYERS * COMPANIES_PER_SIDE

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


def phase(board):
    # type: (Board) -> int
    """How far the game has come, from 0 to PHASES - 1. The network has an output layer for each phase."""
    return min((bit_count(board.level2) + bit_count(board.level3)) // BLOCKS_PER_PHASE, PHASES - 1)
