"""A set of numbers that takes one bit for each number up to the largest."""

from gameai.natives.arrays import Int64Array

WORD_BITS = 63  # All but the sign bit.


class BitSet:
    """Whole numbers from 0 up. It holds many millions in a few megabytes, which a `set` would not."""

    def __init__(self) -> None:
        """Start empty."""
        self.words = Int64Array(0)

    def add(self, number: int) -> None:
        """Add a number."""
        index, bit = divmod(number, WORD_BITS)
        if index >= len(self.words):
            longer = Int64Array(1 << index.bit_length())
            longer.copy_from(self.words, 0, 0, len(self.words))
            self.words = longer
        self.words[index] |= 1 << bit

    def has(self, number: int) -> bool:
        """Whether a number has been added."""
        index, bit = divmod(number, WORD_BITS)
        return index < len(self.words) and self.words[index] >> bit & 1 == 1
