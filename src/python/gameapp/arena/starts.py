"""The starts of a match, in order: those of an openings file, or seeded ones, distinct if possible."""

from dataclasses import dataclass

from gameai.position import Position
from gameai.rng import derive_seed, scramble
from gameapp.arena.bit_set import BitSet
from gameapp.arena.plan import Plan

MOST_TRIES = 64  # After this many used starts in a row, hardly any are left, and they all come round again.
HASH_BITS = 24


@dataclass
class Start:
    """A position, which is only for reading, and how many times the starts have run out before it."""

    position: Position
    lap: int


class Starts:
    """Gives each start by its index. That is quick as long as the indexes rise."""

    def __init__(self, plan: Plan) -> None:
        """Begin before the first start."""
        self.plan = plan
        self.used = BitSet()  # The hashes of this lap's starts. A clash only passes over a start.
        self.tries = 0
        self.index = -1
        self.current: Start | None = None

    def at(self, wanted: int) -> Start:
        """The start with this index, from 0."""
        openings = self.plan.openings
        if openings:
            lap, index = divmod(wanted, len(openings))
            return Start(self.plan.game.parse_position(openings[index]), lap)
        if wanted < self.index:
            self.used, self.tries, self.index, self.current = BitSet(), 0, -1, None
        while self.current is None or self.index < wanted:
            self.current = self.draw_unused(self.current.lap if self.current else self.first_lap())
            self.index += 1
        return self.current

    def first_lap(self) -> int:
        """A game's only start counts as used from the outset, so that all its pairs are varied alike."""
        first = self.seeded(0).text()
        return int(all(self.seeded(stream).text() == first for stream in range(1, MOST_TRIES)))

    def seeded(self, stream: int) -> Position:
        """The start that one of the seed's streams gives."""
        shape = self.plan.shape
        return self.plan.game.start(derive_seed(shape.seed, stream), shape.setup, shape.size)

    def draw_unused(self, lap: int) -> Start:
        """The next seeded start that this lap has not had."""
        for _ in range(MOST_TRIES):
            position = self.seeded(self.tries)
            self.tries += 1
            key = short_hash(position.text())
            if not self.used.has(key):
                self.used.add(key)
                return Start(position, lap)
        self.used = BitSet()
        return self.draw_unused(lap + 1)


def short_hash(text: str) -> int:
    """A hash of HASH_BITS bits. It decides which starts a seed gives, so stored matches depend on it."""
    polynomial = 0
    for character in text:
        polynomial = (31 * polynomial + ord(character)) & 0xFFFFFFFF
    signed = (polynomial ^ 0x80000000) - 0x80000000
    return scramble(signed) >> (64 - HASH_BITS) & ((1 << HASH_BITS) - 1)
