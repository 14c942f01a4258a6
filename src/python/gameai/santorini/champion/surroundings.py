"""Finds each worker's situation, ascent and company, which features.py describes.

This is most of an evaluation's work, so every set and number here is a pair, for both of a side's workers at
once (see pairs.py).
"""

from gameai.santorini.board import Board
from gameai.santorini.champion.features import (
    ASCENTS_PER_SIDE,
    COMPANIES_PER_SIDE,
    CONTEST_CASES,
    DOWN_CASES,
    FAR_LEVEL_CASES,
    FAR_UP_CASES,
    FIRST_ASCENT,
    FIRST_COMPANY,
    FIRST_SITUATION,
    GUARD_CASES,
    LEVEL_CASES,
    NEARNESS_CASES,
    PARTNER_CASES,
    RIVAL_CASES,
    ROOM_CASES,
    SITUATIONS_PER_SIDE,
    STAIR_CASES,
    TERRACE_CASES,
    TOO_HIGH_CASES,
    TOWER_CASES,
    UP_CASES,
    phase,
)
from gameai.santorini.champion.pairs import (
    BOTH,
    beside_each,
    for_both,
    one_each,
    swapped,
    up_to_one,
    up_to_three,
    up_to_two,
)
from gameai.santorini.squares import ALL_SQUARES

HEIGHTS_MASK = 3 * BOTH  # It changes no heights, but shows py2java that they are small.


class Team(object):
    """What one side's two workers have around them, on the board that was seen last."""

    def __init__(self, side):
        # type: (int) -> None
        """`side` is 0 for the viewer's workers, and 1 for its enemy's."""
        self.first_situation = (FIRST_SITUATION + side * SITUATIONS_PER_SIDE) * BOTH
        self.first_ascent = (FIRST_ASCENT + side * ASCENTS_PER_SIDE) * BOTH
        self.first_company = (FIRST_COMPANY + side * COMPANIES_PER_SIDE) * BOTH
        self.diagonals = 0
        self.workers = 0
        self.heights = 0
        self.around = 0
        # All the squares that are at least as high as the worker, higher, two levels higher, and three.
        self.not_lower = 0
        self.higher = 0
        self.too_high = 0
        self.far_too_high = 0
        self.free = 0  # The squares with neither a worker nor a dome.
        self.steps = 0
        self.builds = 0  # The squares next to those steps.

    def see(self, board, workers):
        # type: (Board, int) -> None
        """Look around these two workers, which must be below level 3."""
        level1, level2 = for_both(board.level1), for_both(board.level2)
        level3, domes = for_both(board.level3), for_both(board.domes)
        self.diagonals = for_both(board.neighbourhood.diagonals)
        self.workers = one_each(workers)
        on_level1, on_level2 = up_to_one(self.workers & level1), up_to_one(self.workers & level2)
        self.heights = on_level1 + on_level2
        # Each mask is all the squares for a worker that is below that level, and none for any other.
        below_level1, below_level2 = (on_level1 ^ BOTH) * ALL_SQUARES, (on_level2 ^ BOTH) * ALL_SQUARES
        self.not_lower = below_level1 | level1 & below_level2 | level2
        self.higher = level1 & below_level1 | level2 & below_level2 | level3
        self.too_high = level2 & below_level1 | level3 & below_level2 | domes
        self.far_too_high = level3 & below_level1 | domes & below_level2
        self.free = for_both(board.open_squares())
        self.around = beside_each(self.workers, self.diagonals)
        self.steps = self.around & self.free & ~self.too_high
        self.builds = beside_each(self.steps, self.diagonals)

    def situations(self, enemy):
        # type: (Team) -> int
        """The two workers' situation features."""
        enemies, enemy_builds = of_either(enemy.workers), of_either(enemy.builds)
        climbs = self.steps & self.higher
        number = (self.heights & HEIGHTS_MASK) * UP_CASES
        number += up_to_two(climbs) + 2 * up_to_one(climbs & ~enemy_builds)
        number = number * LEVEL_CASES + up_to_three(self.steps & self.not_lower & ~self.higher)
        number = number * TOO_HIGH_CASES + up_to_two(self.around & self.free & self.too_high)
        number = number * DOWN_CASES + up_to_one(self.steps & ~self.not_lower)
        nearness = up_to_one(self.around & enemies) + up_to_one((self.around | self.workers) & enemy_builds)
        return self.first_situation + number * NEARNESS_CASES + nearness

    def ascents(self, enemy):
        # type: (Team) -> int
        """The two workers' ascent features."""
        private = ~of_either(enemy.builds)
        one_up = self.free & self.higher & ~self.too_high
        after_climb = beside_each(self.steps & self.higher, self.diagonals)
        stairs = after_climb & self.free & self.too_high & ~self.far_too_high
        terraces = after_climb & one_up
        far = beside_each(self.steps & self.not_lower, self.diagonals) & self.free & ~self.around
        room = (self.steps | far) & self.not_lower & ~self.too_high & private
        number = (self.heights & HEIGHTS_MASK) * STAIR_CASES + up_to_one(stairs) + up_to_one(stairs & private)
        number = number * TERRACE_CASES + up_to_one(terraces) + up_to_one(terraces & private)
        number = number * FAR_UP_CASES + up_to_two(far & one_up) + 2 * up_to_one(far & one_up & private)
        number = number * FAR_LEVEL_CASES + up_to_three(far & self.not_lower & ~self.higher)
        return self.first_ascent + number * ROOM_CASES + up_to_three(room)

    def companies(self, enemy, board):
        # type: (Team, Board) -> int
        """The two workers' company features."""
        enemies = of_either(enemy.workers)
        top_enemies = enemies & for_both(board.level2) or enemies & for_both(board.level1) or enemies
        near_top_enemies = top_enemies | beside_each(top_enemies, self.diagonals)
        rivals = self.around & enemies
        towers = self.builds & self.free & self.too_high & ~self.far_too_high
        number = (self.heights & HEIGHTS_MASK) * RIVAL_CASES + up_to_one(rivals)
        number += up_to_one(rivals & self.not_lower) + up_to_one(rivals & self.higher)
        number = number * PARTNER_CASES + 2 * (swapped(self.heights) & HEIGHTS_MASK)
        number += up_to_one(self.around & swapped(self.workers))
        number = number * CONTEST_CASES + up_to_two(self.steps & self.not_lower & of_either(enemy.steps))
        guard = up_to_one(self.builds & near_top_enemies) + up_to_one(self.builds & top_enemies)
        return self.first_company + (number * GUARD_CASES + guard) * TOWER_CASES + up_to_two(towers)


def of_either(pair):
    # type: (int) -> int
    """A pair that has the union of both sets in each half."""
    return pair | swapped(pair)


class Surroundings(object):
    """Both teams, and the phase, of the board that was seen last. The viewer is the side to move."""

    def __init__(self):
        # type: () -> None
        """Start with nothing seen."""
        self.mover = Team(0)
        self.waiter = Team(1)
        self.mover_situations = 0
        self.waiter_situations = 0
        self.phase = 0

    def see(self, board):
        # type: (Board) -> None
        """Find what every network needs. The teams can then be asked for their ascents and companies."""
        self.mover.see(board, board.mover)
        self.waiter.see(board, board.waiter)
        self.mover_situations = self.mover.situations(self.waiter)
        self.waiter_situations = self.waiter.situations(self.mover)
        self.phase = phase(board)
