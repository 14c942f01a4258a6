"""`random`, with CPython's sequence for each seed: Matsumoto and Nishimura's Mersenne Twister."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from gameai.natives.arrays import Int64Array

from ._compiled import nanoseconds, unsupported

WORDS = 624
PARTNER = 397  # How far ahead the word is that each is mixed with.
WORD_BITS = 32
WORD = (1 << WORD_BITS) - 1
TOP_BIT = 1 << 31
TWIST = 0x9908B0DF
SMALL_SAMPLE = 5


class Random:
    """One stream of random numbers."""

    def __init__(self, x: int | None = None) -> None:
        """Start the stream of a seed, or one that depends on the clock."""
        self.words = Int64Array(WORDS)
        self.used = WORDS
        self.spare_normal: float | None = None
        self.seed(x)

    def seed(self, a: int | None = None) -> None:
        """Start again, as the generator's `init_by_array` does from the seed's 32-bit parts."""
        if not isinstance(a, int) and a is not None:
            unsupported("a seed that is no int")
        whole = abs(nanoseconds() if a is None else a)
        parts = [whole >> shift & WORD for shift in range(0, max(1, whole.bit_length()), WORD_BITS)]
        words = self.words
        words[0] = 19650218
        for index in range(1, WORDS):
            words[index] = (1812433253 * self.folded(index - 1) + index) & WORD
        rounds = max(WORDS, len(parts))
        for step in range(rounds + WORDS - 1):
            index = 1 + step % (WORDS - 1)
            if step < rounds:
                part = step % len(parts)
                words[index] = ((words[index] ^ self.folded(index - 1) * 1664525) + parts[part] + part) & WORD
            else:
                words[index] = ((words[index] ^ self.folded(index - 1) * 1566083941) - index) & WORD
            if index == WORDS - 1:
                words[0] = words[index]
        words[0] = TOP_BIT
        self.used = WORDS
        self.spare_normal = None

    def folded(self, index: int) -> int:
        """A word with its top two bits mixed into its lowest."""
        return (self.words[index] ^ self.words[index] >> 30) & WORD

    def twist(self) -> None:
        """Replace every word."""
        words = self.words
        for index in range(WORDS):
            joined = words[index] & TOP_BIT | words[(index + 1) % WORDS] & (TOP_BIT - 1)
            words[index] = words[(index + PARTNER) % WORDS] ^ joined >> 1 ^ (joined & 1) * TWIST
        self.used = 0

    def word(self) -> int:
        """The next 32 bits."""
        if self.used == WORDS:
            self.twist()
        raw = self.words[self.used] & WORD
        self.used += 1
        first = raw ^ raw >> 11
        second = first ^ first << 7 & 0x9D2C5680
        third = second ^ second << 15 & 0xEFC60000
        return third ^ third >> 18

    def random(self) -> float:
        """A float from 0 up to 1, made of 53 bits."""
        return ((self.word() >> 5 << 26) + (self.word() >> 6)) / (1 << 53)

    def getrandbits(self, k: int) -> int:
        """An int of k bits. The low words come first, and the last gives its high bits."""
        if k < 0:
            raise ValueError("number of bits must be non-negative")
        bits = 0
        for shift in range(0, k, WORD_BITS):
            bits |= self.word() >> max(0, shift + WORD_BITS - k) << shift
        return bits

    def below(self, bound: int) -> int:
        """An int from 0 up to a bound: draw as many bits as the bound has, until they are below it."""
        size = bound.bit_length()
        while True:
            drawn = self.word() >> (WORD_BITS - size) if size <= WORD_BITS else self.getrandbits(size)
            if drawn < bound:
                return drawn

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        """One number of a range."""
        first, end = (0, start) if stop is None else (start, stop)
        if not isinstance(first, int) or not isinstance(end, int) or (stop is None and step != 1):
            unsupported("these arguments for randrange()")
        size = -((first - end) // step) if step else 0
        if size <= 0:
            raise ValueError("empty range for randrange()")
        return first + step * self.below(size)

    def randint(self, a: int, b: int) -> int:
        """An int from a to b, both included."""
        return self.randrange(a, b + 1)

    def uniform(self, a: float, b: float) -> float:
        """A float between a and b."""
        return a + (b - a) * self.random()

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """A normal deviate. The Box-Muller transform gives two, and the second waits for the next call."""
        normal, self.spare_normal = self.spare_normal, None
        if normal is None:
            angle = self.random() * math.tau
            radius = math.sqrt(-2.0 * math.log(1.0 - self.random()))
            normal, self.spare_normal = math.cos(angle) * radius, math.sin(angle) * radius
        return mu + normal * sigma

    def choice(self, seq: Sequence[Any]) -> Any:
        """One of the items."""
        if len(seq) == 0:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self.below(len(seq))]

    def shuffle(self, x: list[Any]) -> None:
        """Put a list in a random order (Fisher and Yates)."""
        for last in range(len(x) - 1, 0, -1):
            other = self.below(last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Sequence[Any], k: int) -> list[Any]:
        """k different items. CPython deals them from a copy, unless a set of those taken would be smaller."""
        if not isinstance(population, list | tuple | range | str):
            unsupported("a sample of something that is no sequence")
        size = len(population)
        if not 0 <= k <= size:
            raise ValueError("Sample larger than population or is negative")
        if size > 21 + (4 ** math.ceil(math.log(3 * k, 4)) if k > SMALL_SAMPLE else 0):
            taken: dict[int, Any] = {}
            while len(taken) < k:
                index = self.below(size)
                taken[index] = population[index]
            return list(taken.values())
        deck, dealt = list(population), []
        for left in range(size, size - k, -1):
            index = self.below(left)
            dealt.append(deck[index])
            deck[index] = deck[left - 1]
        return dealt

    def choices(
        self, population: Sequence[Any], weights: Sequence[float] | None = None, *, k: int = 1
    ) -> list[Any]:
        """k items, which may repeat, each with a chance in proportion to its weight."""
        size = len(population)
        if weights is None:
            return [population[math.floor(self.random() * size)] for _ in range(k)]
        totals = list(accumulate(weights))
        if len(totals) != size or not 0 < totals[-1] < math.inf:
            raise ValueError("there must be one weight for each item, with a finite total above zero")
        return [population[bisect_right(totals, self.random() * totals[-1], 0, size - 1)] for _ in range(k)]


SHARED = Random(0)  # The host seeds it again for each game.


def seed(a: int | None = None) -> None:
    """`seed` on the shared stream."""
    SHARED.seed(a)


def random() -> float:
    """`random` on the shared stream."""
    return SHARED.random()


def getrandbits(k: int) -> int:
    """`getrandbits` on the shared stream."""
    return SHARED.getrandbits(k)


def randrange(start: int, stop: int | None = None, step: int = 1) -> int:
    """`randrange` on the shared stream."""
    return SHARED.randrange(start, stop, step)


def randint(a: int, b: int) -> int:
    """`randint` on the shared stream."""
    return SHARED.randint(a, b)


def uniform(a: float, b: float) -> float:
    """`uniform` on the shared stream."""
    return SHARED.uniform(a, b)


def gauss(mu: float = 0.0, sigma: float = 1.0) -> float:
    """`gauss` on the shared stream."""
    return SHARED.gauss(mu, sigma)


def choice(seq: Sequence[Any]) -> Any:
    """`choice` on the shared stream."""
    return SHARED.choice(seq)


def shuffle(x: list[Any]) -> None:
    """`shuffle` on the shared stream."""
    SHARED.shuffle(x)


def sample(population: Sequence[Any], k: int) -> list[Any]:
    """`sample` on the shared stream."""
    return SHARED.sample(population, k)


def choices(population: Sequence[Any], weights: Sequence[float] | None = None, *, k: int = 1) -> list[Any]:
    """`choices` on the shared stream."""
    return SHARED.choices(population, weights, k=k)
