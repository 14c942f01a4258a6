"""Seeded random numbers that are the same on every runtime, which those of `random` are not."""

from gameai.natives.bits import unsigned_shift_right, wrapping_add, wrapping_multiply

# The constants of SplitMix64 (Steele, Lea and Flood, 2014), as signed 64-bit values.
GOLDEN_GAMMA = -0x61C8864680B583EB
FIRST_MIXER = -0x40A7B892E31B1A47
SECOND_MIXER = -0x6B2FB644ECCEEE15


def scramble(value):
    # type: (int) -> int
    """Mix 64 bits one to one, so that each output bit depends on every input bit."""
    value = wrapping_multiply(value ^ unsigned_shift_right(value, 30), FIRST_MIXER)
    value = wrapping_multiply(value ^ unsigned_shift_right(value, 27), SECOND_MIXER)
    return value ^ unsigned_shift_right(value, 31)


def derive_seed(seed, index):
    # type: (int, int) -> int
    """The seed of the `index`th of many independent streams that come from one seed."""
    return scramble(wrapping_add(scramble(seed), wrapping_multiply(index + 1, GOLDEN_GAMMA)))


class Rng(object):
    """The SplitMix64 generator."""

    def __init__(self, seed):
        # type: (int) -> None
        """Start the stream that `seed` names."""
        self.state = seed

    def next_bits(self):
        # type: () -> int
        """64 random bits, as a signed value."""
        self.state = wrapping_add(self.state, GOLDEN_GAMMA)
        return scramble(self.state)

    def below(self, bound):
        # type: (int) -> int
        """A random int from 0 to `bound` - 1."""
        return unsigned_shift_right(self.next_bits(), 1) % bound

    def choice(self, values):
        # type: (list[int]) -> int
        """One of the values, at random."""
        return values[self.below(len(values))]

    def shuffle(self, values):
        # type: (list[int]) -> None
        """Put the values in a random order, in place."""
        for index in range(len(values) - 1, 0, -1):
            other = self.below(index + 1)
            values[index], values[other] = values[other], values[index]

    def shuffled(self, values):
        # type: (list[int]) -> list[int]
        """The values in a random order, as a new list."""
        copy = list(values)
        self.shuffle(copy)
        return copy
