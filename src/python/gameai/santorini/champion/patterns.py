"""Describes a move by five patterns, for learned move ordering.

A pattern is an index into a table of scores that were learned from self-play. The sum of a move's five scores
says how likely it is to be the best move, on a scale of log-odds. The five patterns are:

- Step place: where the worker steps from and to, and how near the enemy is to each square.
- Step prospect: which steps the worker gains and gives up.
- Build place: where the worker builds.
- Build effect: who could use the new block.
- Build setting: how the new block fits the buildings around it.

They speak of heights, neighbours and kinds of square, never of particular squares, so they are the same under
the board's eight symmetries. A pattern is numbered by using its parts as digits, each in a base of its own.
"""

from gameai.natives.arrays import Int32Array
from gameai.natives.bits import bit_count, lowest_bit
from gameai.santorini.board import Board
from gameai.santorini.champion.features import WORKER_HEIGHTS
from gameai.santorini.squares import SIDE, SQUARES, only

SCORE_PER_LOGIT = 256  # The score that stands for one unit of log-odds.
PATTERNS_PER_MOVE = 5

# The parts of the patterns, each with the number of cases that it tells apart.
YES_NO = 2
COUNTS = 3  # A number of steps: 0, 1, or at least 2.
KINDS = 6  # The centre, and the five other kinds of square that symmetry tells apart.
STEP_HEIGHTS = WORKER_HEIGHTS * WORKER_HEIGHTS  # The heights of a step's origin and target.
EXPOSURES = YES_NO * YES_NO  # Whether a square is next to an enemy, and whether the enemy could build on it.
NEIGHBOUR_CASES = 1 + WORKER_HEIGHTS  # No worker is next to a square, or one is, at this height.
SITE_HEIGHTS = 4  # A build is on a square of height 0 to 3.
# A *site* is a square to build on: its height, the highest enemy next to it, and whether the enemy could
# build on it.
SITES = SITE_HEIGHTS * NEIGHBOUR_CASES * YES_NO

# The step's heights; the kinds of its origin and target; the exposures of its origin and target.
STEP_PLACES = STEP_HEIGHTS * KINDS * KINDS * EXPOSURES * EXPOSURES
# The step's heights; the steps up from the target, up from the origin, and level from the target; the heights
# of the mover's other worker and of the higher enemy; whether an enemy could step to the target.
STEP_PROSPECTS = STEP_HEIGHTS * COUNTS * COUNTS * COUNTS * WORKER_HEIGHTS * WORKER_HEIGHTS * YES_NO
# The kinds of the target and of the site's square; the site.
BUILD_PLACES = KINDS * KINDS * SITES
# The heights of the target and of the higher enemy; whether the target has a step up; the mover's other
# worker, if it is next to the site; whether the site is the step's origin; the site.
BUILD_EFFECTS = WORKER_HEIGHTS * WORKER_HEIGHTS * YES_NO * NEIGHBOUR_CASES * YES_NO * SITES
# A site's *setting* is its height, and a bit for each of five facts: see `Patterns.see_sites`.
SETTING_BITS = 5
SETTINGS = SITE_HEIGHTS << SETTING_BITS
# The target's height; whether it has a step up; the highest enemy next to it; the site's setting.
BUILD_SETTINGS = WORKER_HEIGHTS * YES_NO * NEIGHBOUR_CASES * SETTINGS

# The five kinds of pattern lie end to end in one table.
FIRST_STEP_PLACE = 0
FIRST_STEP_PROSPECT = FIRST_STEP_PLACE + STEP_PLACES
FIRST_BUILD_PLACE = FIRST_STEP_PROSPECT + STEP_PROSPECTS
FIRST_BUILD_EFFECT = FIRST_BUILD_PLACE + BUILD_PLACES
FIRST_BUILD_SETTING = FIRST_BUILD_EFFECT + BUILD_EFFECTS
PATTERNS = FIRST_BUILD_SETTING + BUILD_SETTINGS


def square_kinds():
    # type: () -> Int32Array
    """Each square's kind, from its two distances to the centre."""
    kinds = Int32Array(SQUARES)
    for square in range(SQUARES):
        across = abs(square % SIDE - 2)
        down = abs(square // SIDE - 2)
        far = max(across, down)
        kinds[square] = far * (far + 1) // 2 + min(across, down)
    return kinds


KIND_OF = square_kinds()


class Patterns(object):
    """Finds the patterns of one board's moves, doing the work that they share only once.

    Call `see_board` first. For each step, call `see_step` and read `step_place` and `step_prospect`. Then
    call `build_place`, `build_effect` and `build_setting` for each of that step's builds.
    """

    def __init__(self):
        # type: () -> None
        """Start with nothing seen."""
        # By square: the site, the same together with the square's kind, and the setting.
        self.sites = Int32Array(SQUARES)
        self.places = Int32Array(SQUARES)
        self.settings = Int32Array(SQUARES)
        self.beside_enemy = 0
        self.enemy_steps = 0
        self.enemy_builds = 0
        self.enemy_height = 0
        self.origin = 0
        self.beside_partner = 0
        self.partner_height = 0
        self.step_place = 0
        self.step_prospect = 0
        self.build_place_base = 0
        self.build_effect_base = 0
        self.build_setting_base = 0

    def see_board(self, board):
        # type: (Board) -> None
        """Note which squares the enemy can reach, and describe each site that the mover might build on."""
        neighbourhood = board.neighbourhood
        self.beside_enemy = neighbourhood.beside(board.waiter)
        beside_level1 = neighbourhood.beside(board.waiter & board.level1)
        beside_level2 = neighbourhood.beside(board.waiter & board.level2)
        self.enemy_steps = board.steps_of(board.waiter)
        self.enemy_builds = neighbourhood.beside(self.enemy_steps)
        self.enemy_height = min(bit_count(board.waiter & board.level1), 1) + min(
            bit_count(board.waiter & board.level2), 1
        )
        self.see_sites(board, beside_level1, beside_level2)

    def see_sites(self, board, beside_level1, beside_level2):
        # type: (Board, int, int) -> None
        """Describe the sites. The two sets are the squares next to an enemy that is at least that high."""
        neighbourhood = board.neighbourhood
        ground, ones = ~board.level1, board.level1 & ~board.level2
        twos, threes = board.level2 & ~board.level3, board.level3 & ~board.domes
        by_ones, by_twos = neighbourhood.beside(ones), neighbourhood.beside(twos)
        by_threes = neighbourhood.beside(threes)
        # The facts of a setting. The site is next to a building of its height, of one more, or of two more;
        # an enemy could step to it now; an enemy could reach the new block in two steps.
        by_same = ones & by_ones | twos & by_twos | threes & by_threes
        by_one_more = ground & by_ones | ones & by_twos | twos & by_threes
        by_two_more = ground & by_twos | ones & by_threes
        enemy_soon = ground & self.enemy_builds | ones & neighbourhood.beside(self.enemy_steps & board.level1)
        enemy_soon |= board.level2 & neighbourhood.beside(self.enemy_steps & board.level2)

        squares = neighbourhood.beside(board.steps_of(board.mover)) & ~board.domes & ~board.waiter
        while squares:
            at = lowest_bit(squares) & 31
            squares &= squares - 1
            enemy = (self.beside_enemy >> at & 1) + (beside_level1 >> at & 1) + (beside_level2 >> at & 1)
            height = board.height(at)
            site = (height * NEIGHBOUR_CASES + enemy) * YES_NO + (self.enemy_builds >> at & 1)
            self.sites[at] = site
            self.places[at] = KIND_OF[at] * SITES + site
            facts = (by_same >> at & 1) << 4 | (by_one_more >> at & 1) << 3 | (by_two_more >> at & 1) << 2
            facts |= (self.enemy_steps >> at & 1) << 1 | enemy_soon >> at & 1
            self.settings[at] = height << SETTING_BITS | facts

    def see_step(self, board, origin, target):
        # type: (Board, int, int) -> None
        """Find a step's two patterns, and what its builds have in common. It must not be a winning step."""
        partner = lowest_bit(board.mover ^ only(origin))  # The mover's other worker.
        self.origin = origin
        self.beside_partner = board.around[partner]
        self.partner_height = board.height(partner)
        origin_height = board.height(origin)
        target_height = board.height(target)
        heights = origin_height * WORKER_HEIGHTS + target_height

        place = (heights * KINDS + KIND_OF[origin]) * KINDS + KIND_OF[target]
        self.step_place = (
            FIRST_STEP_PLACE + (place * EXPOSURES + self.exposure(origin)) * EXPOSURES + self.exposure(target)
        )

        next_steps = board.builds_after(origin, target) & ~board.too_high_from(target)
        climbs = min(bit_count(next_steps & board.higher_than(target)), 2)
        climbs_before = min(bit_count(board.steps_from(origin) & board.higher_than(origin)), 2)
        level_steps = min(bit_count(next_steps & board.as_high_as(target) & ~board.higher_than(target)), 2)
        prospect = ((heights * COUNTS + climbs) * COUNTS + climbs_before) * COUNTS + level_steps
        prospect = (prospect * WORKER_HEIGHTS + self.partner_height) * WORKER_HEIGHTS + self.enemy_height
        self.step_prospect = FIRST_STEP_PROSPECT + prospect * YES_NO + (self.enemy_steps >> (target & 31) & 1)

        self.build_place_base = FIRST_BUILD_PLACE + KIND_OF[target] * KINDS * SITES
        effect = (target_height * WORKER_HEIGHTS + self.enemy_height) * YES_NO + min(climbs, 1)
        self.build_effect_base = FIRST_BUILD_EFFECT + effect * NEIGHBOUR_CASES * YES_NO * SITES

        rivals = board.around[target] & board.waiter
        rival = min(bit_count(rivals), 1) + min(bit_count(rivals & board.as_high_as(target)), 1)
        rival += min(bit_count(rivals & board.higher_than(target)), 1)
        builder = (target_height * YES_NO + min(climbs, 1)) * NEIGHBOUR_CASES + rival
        self.build_setting_base = FIRST_BUILD_SETTING + builder * SETTINGS

    def exposure(self, square):
        # type: (int) -> int
        """2 if a square is next to an enemy, plus 1 if the enemy could build on it next turn."""
        return (self.beside_enemy >> (square & 31) & 1) * 2 + (self.enemy_builds >> (square & 31) & 1)

    def build_place(self, build):
        # type: (int) -> int
        """The build place pattern of a build after the step that was seen last."""
        return self.build_place_base + self.places[build]

    def build_effect(self, build):
        # type: (int) -> int
        """The build effect pattern of a build after the step that was seen last."""
        partner = (self.beside_partner >> (build & 31) & 1) * ((self.partner_height + 1) & 3)
        return (
            self.build_effect_base
            + (partner * YES_NO + (1 if build == self.origin else 0)) * SITES
            + self.sites[build]
        )

    def build_setting(self, build):
        # type: (int) -> int
        """The build setting pattern of a build after the step that was seen last."""
        return self.build_setting_base + self.settings[build]

    def height_of_site(self, build):
        # type: (int) -> int
        """The height of a square that the mover could build on. This is quicker than asking the board."""
        return self.settings[build] >> SETTING_BITS
