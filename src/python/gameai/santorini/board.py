"""The rules of Santorini, on bitboards (see squares.py).

The *mover* is the side to move, and the *waiter* is the other side. A *turn* is a step by one worker and then
a build. A *move* is a turn, or the placement of a side's two workers at the start.
"""

from gameai.natives.arrays import Int32Array
from gameai.natives.bits import highest_bit, lowest_bit
from gameai.rng import scramble
from gameai.santorini.squares import (
    ALL_SQUARES,
    NO_BUILD,
    PLACEMENT,
    SQUARES,
    Neighbourhood,
    build_of,
    listed,
    mirrored_set,
    only,
    origin_of,
    pack_move,
    target_of,
)

WINNING_LEVEL = 3
DOME = 4
WORKERS_PER_SIDE = 2
NEIGHBOURS = 8
ORTHOGONAL_NEIGHBOURS = 4
# A turn chooses a worker, a neighbour to step to, and a neighbour of that square to build on.
MOST_TURNS = WORKERS_PER_SIDE * NEIGHBOURS * NEIGHBOURS
MOST_ORTHOGONAL_TURNS = WORKERS_PER_SIDE * ORTHOGONAL_NEIGHBOURS * ORTHOGONAL_NEIGHBOURS
MOST_PLACEMENTS = SQUARES * (SQUARES - 1) // 2


class Board(object):
    """The buildings and the workers, as sets of squares.

    Each level's set holds the squares that are at least that high. So a square of height 2 is in `level1` and
    `level2`, and a square with a dome is in all four sets.
    """

    def __init__(self, neighbourhood):
        # type: (Neighbourhood) -> None
        """Flat ground with no workers on it, and player 0 to place."""
        self.neighbourhood = neighbourhood
        self.around = neighbourhood.around
        self.level1 = 0
        self.level2 = 0
        self.level3 = 0
        self.domes = 0
        self.side = 0  # The player to move: 0 or 1.
        self.mover = 0  # The workers of the side to move.
        self.waiter = 0  # The other side's.

    def set_to(self, other):
        # type: (Board) -> None
        """Become a copy of a board that has the same rules."""
        self.level1 = other.level1
        self.level2 = other.level2
        self.level3 = other.level3
        self.domes = other.domes
        self.side = other.side
        self.mover = other.mover
        self.waiter = other.waiter

    def copy(self):
        # type: () -> Board
        """An equal board that can be changed apart from this one."""
        other = Board(self.neighbourhood)
        other.set_to(self)
        return other

    def after(self, move):
        # type: (int) -> Board
        """A new board on which a legal move has been played."""
        child = self.copy()
        child.play(move)
        return child

    def mirror_image(self, symmetry):
        # type: (int) -> Board
        """A copy that is rotated or reflected by one of the eight symmetries."""
        image = self.copy()
        image.level1 = mirrored_set(self.level1, symmetry)
        image.level2 = mirrored_set(self.level2, symmetry)
        image.level3 = mirrored_set(self.level3, symmetry)
        image.domes = mirrored_set(self.domes, symmetry)
        image.mover = mirrored_set(self.mover, symmetry)
        image.waiter = mirrored_set(self.waiter, symmetry)
        return image

    def workers_of(self, player):
        # type: (int) -> int
        """The squares of player 0's or player 1's workers."""
        return self.mover if player == self.side else self.waiter

    def is_placing(self):
        # type: () -> bool
        """Whether the side to move has yet to place its workers."""
        return self.mover == 0

    def height(self, square):
        # type: (int) -> int
        """A square's height: 0 for the ground, 1 to 3 for a building, or DOME."""
        at = square & 31
        return (
            (self.level1 >> at & 1)
            + (self.level2 >> at & 1)
            + (self.level3 >> at & 1)
            + (self.domes >> at & 1)
        )

    def by_height(self, square, on_ground, on_level1, on_level2):
        # type: (int, int, int, int) -> int
        """`on_ground` if the square's height is 0, `on_level1` if it is 1, and otherwise `on_level2`.

        It chooses with masks, which are faster than an `if` that the processor cannot predict. For that to
        work, each of the three sets must be a subset of the one before.
        """
        below_level1 = (self.level1 >> (square & 31) & 1) - 1  # All ones if so, else all zeros.
        below_level2 = (self.level2 >> (square & 31) & 1) - 1
        return (on_ground & below_level1) | (on_level1 & below_level2) | on_level2

    def as_high_as(self, square):
        # type: (int) -> int
        """The squares that are at least as high as this one, which must be below level 3."""
        return self.by_height(square, ALL_SQUARES, self.level1, self.level2)

    def higher_than(self, square):
        # type: (int) -> int
        """The squares that are higher than this one, which must be below level 3."""
        return self.by_height(square, self.level1, self.level2, self.level3)

    def too_high_from(self, square):
        # type: (int) -> int
        """The squares that are two or more levels above this one, which must be below level 3."""
        return self.by_height(square, self.level2, self.level3, self.domes)

    def open_squares(self):
        # type: () -> int
        """The squares with neither a worker nor a dome."""
        return ALL_SQUARES & ~(self.mover | self.waiter | self.domes)

    def steps_from(self, square):
        # type: (int) -> int
        """Where the worker on a square may step: an open neighbour at most one level up."""
        return self.around[square & 31] & self.open_squares() & ~self.too_high_from(square)

    def steps_of(self, workers):
        # type: (int) -> int
        """Where either of a side's two workers may step."""
        return self.steps_from(lowest_bit(workers)) | self.steps_from(highest_bit(workers))

    def builds_after(self, origin, target):
        # type: (int, int) -> int
        """Where a worker may build after a step. Never empty, since it may build where it stood."""
        return self.around[target] & (self.open_squares() | only(origin))

    def winning_steps(self, workers):
        # type: (int) -> int
        """The squares on level 3 that these workers could step onto."""
        return self.neighbourhood.beside(workers & self.level2) & self.level3 & ~self.domes

    def has_climber(self):
        # type: () -> bool
        """Whether the last move won by stepping onto level 3."""
        return self.waiter & self.level3 != 0

    def is_lost(self):
        # type: () -> bool
        """Whether the game is over, in which case the side to move has lost it."""
        return self.has_climber() or (not self.is_placing() and self.steps_of(self.mover) == 0)

    def write_moves(self, moves, start):
        # type: (Int32Array, int) -> int
        """Write the legal moves from `moves[start]` on, and return the index after the last."""
        if self.is_placing():
            return self.write_placements(moves, start)
        if self.has_climber():
            return start
        end = self.write_turns(lowest_bit(self.mover), moves, start)
        return self.write_turns(highest_bit(self.mover), moves, end)

    def write_turns(self, origin, moves, end):
        # type: (int, Int32Array, int) -> int
        """Write the turns of the worker on `origin` from `moves[end]` on, and return the new end."""
        steps = self.steps_from(origin)
        while steps:
            target = lowest_bit(steps)
            steps &= steps - 1
            builds = self.legal_builds(origin, target)
            while builds:
                moves[end] = pack_move(origin, target, lowest_bit(builds))
                builds &= builds - 1
                end += 1
        return end

    def legal_builds(self, origin, target):
        # type: (int, int) -> int
        """The builds that may follow a step. A winning step has just one, NO_BUILD."""
        return only(NO_BUILD) if self.level3 & only(target) else self.builds_after(origin, target)

    def is_legal_turn(self, move):
        # type: (int) -> bool
        """Whether any int is a legal turn, once the workers are placed."""
        origin, target, build = origin_of(move), target_of(move), build_of(move)
        if move != pack_move(origin, target, build) or self.has_climber() or not self.mover & only(origin):
            return False
        return (
            self.steps_from(origin) & only(target) != 0
            and self.legal_builds(origin, target) & only(build) != 0
        )

    def write_placements(self, moves, end):
        # type: (Int32Array, int) -> int
        """Write a placement for each pair of open squares from `moves[end]` on, and return the new end."""
        squares = listed(self.open_squares())
        for index, first in enumerate(squares):
            for second in squares[index + 1 :]:
                moves[end] = pack_move(first, second, PLACEMENT)
                end += 1
        return end

    def play(self, move):
        # type: (int) -> None
        """Play a legal move."""
        # Flipping both bits moves a worker from origin to target. In a placement, it sets both.
        self.mover ^= only(origin_of(move)) | only(target_of(move))
        self.build(build_of(move))
        self.pass_turn()

    def undo(self, move):
        # type: (int) -> None
        """Take back the last move."""
        self.pass_turn()
        site = only(build_of(move))
        # Remove the top block: the site stays in a level's set only if it is also in the set above.
        self.level1 &= ~site | self.level2
        self.level2 &= ~site | self.level3
        self.level3 &= ~site | self.domes
        self.domes &= ~site
        self.mover ^= only(origin_of(move)) | only(target_of(move))

    def build(self, square):
        # type: (int) -> None
        """Raise a square by one level. NO_BUILD and PLACEMENT lie off the board, so they change nothing."""
        site = only(square) & ALL_SQUARES
        self.domes |= self.level3 & site
        self.level3 |= self.level2 & site
        self.level2 |= self.level1 & site
        self.level1 |= site

    def pass_turn(self):
        # type: () -> None
        """Give the move to the other side."""
        self.mover, self.waiter = self.waiter, self.mover
        self.side ^= 1

    def key(self):
        # type: () -> int
        """A 64-bit hash of the buildings, the mover's workers and the waiter's. It ignores `side`."""
        # Two bits for each square tell the heights 0 to 3 apart. `occupants` adds the domes.
        buildings = (self.level1 ^ self.level3) | (self.level2 & ALL_SQUARES) << SQUARES
        return scramble(scramble(buildings) ^ self.occupants())

    def occupants(self):
        # type: () -> int
        """The workers and the domes, packed into one int.

        The low 25 bits are the mover's workers, and the next 25 the waiter's. A dome sets its square's bit in
        both halves, which no worker can do.
        """
        return (self.mover | self.domes) | ((self.waiter | self.domes) & ALL_SQUARES) << SQUARES
