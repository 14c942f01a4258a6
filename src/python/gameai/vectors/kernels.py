"""The network's two inner loops. On the JVM, a subclass does the same sums with vector instructions."""

from gameai.natives.arrays import Int16Array

WIDTH = 128  # Hidden units.
ACTIVATION_TOP = 181  # Stands for 1. Its square just fits in 16 bits, as does every other step here.
SQUARE_SHIFT = 7
PRODUCT_SHIFT = 4


class Kernels(object):
    """Plain loops over rows of WIDTH numbers."""

    def update(self, result, before, removed, added, built):
        # type: (Int16Array, Int16Array, Int16Array, Int16Array, Int16Array) -> None
        """The hidden sums after a move, from those before it and the three features that it changed."""
        for unit in range(WIDTH):
            result[unit] = before[unit] - removed[unit] + added[unit] + built[unit]

    def score(self, before, removed, added, built, first, second, third, fourth, output):
        # type: (Int16Array, Int16Array, Int16Array, Int16Array, Int16Array, Int16Array, Int16Array, Int16Array, Int16Array) -> int
        """Update as above, add four situations, then clip, square and weigh each unit, storing nothing."""
        total = 0
        for unit in range(WIDTH):
            moved = before[unit] - removed[unit] + added[unit] + built[unit]
            clipped = min(
                max(moved + first[unit] + second[unit] + third[unit] + fourth[unit], 0), ACTIVATION_TOP
            )
            total += (clipped * clipped >> SQUARE_SHIFT) * output[unit] >> PRODUCT_SHIFT
        return total
