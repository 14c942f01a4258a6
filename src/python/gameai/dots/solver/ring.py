"""The solver's memory: a ring buffer of blocks.

Filling a level of blocks needs only the level below it. So the whole table is never in memory at once: new
blocks overwrite the oldest.
"""

from gameai.natives.arrays import Int64Array
from gameai.natives.bits import highest_bit
from gameai.natives.resources import free_bytes

WORD_BYTES = 8
# Memory is allocated in arrays called *slabs*, so that the clock and the free heap can be checked between
# them. A slab is about a thousandth of the heap and, with its array header, a power of two in size. It then
# fills whole regions of the JVM's garbage collector, which never copies it.
SLABS_IN_A_HEAP = 1024
SMALLEST_SLAB_BYTES = 1 << 20
LARGEST_SLAB_BYTES = 32 << 20
HEADER_WORDS = 8
SPARE_SLABS = 32  # Left free, so that this many solvers may each take one more at the same moment.


class Ring(object):
    """Holds blocks by their rank. One slab is always kept, and more are allocated for a large table."""

    def __init__(self):
        # type: () -> None
        """Take the first slab."""
        slab_bytes = 2 << highest_bit(max(1, free_bytes() // SLABS_IN_A_HEAP))
        self.slab_bytes = min(LARGEST_SLAB_BYTES, max(SMALLEST_SLAB_BYTES, slab_bytes))
        self.slab_words = self.slab_bytes // WORD_BYTES - HEADER_WORDS
        self.slabs = [Int64Array(self.slab_words)]
        self.block_words = 1
        self.slab_blocks = 1
        self.slabs_wanted = 1
        self.capacity = 1  # In blocks.

    def plan(self, block_words, blocks):
        # type: (int, int) -> None
        """Plan to hold at least `blocks` blocks of `block_words` words. `grow` then allocates the memory."""
        self.block_words = block_words
        self.slab_blocks = self.slab_words // block_words
        self.slabs_wanted = (blocks + self.slab_blocks - 1) // self.slab_blocks
        self.capacity = self.slabs_wanted * self.slab_blocks

    def is_allocated(self):
        # type: () -> bool
        """Whether all the planned slabs have been allocated."""
        return len(self.slabs) >= self.slabs_wanted

    def grow(self):
        # type: () -> bool
        """Allocate one more slab. Returns False instead if the planned ring would leave too little heap."""
        spare = max(SPARE_SLABS, self.slabs_wanted // 2)
        if free_bytes() < (self.slabs_wanted - len(self.slabs) + spare) * self.slab_bytes:
            return False
        self.slabs.append(Int64Array(self.slab_words))
        return True

    def shrink(self):
        # type: () -> None
        """Release all the slabs but the first."""
        self.slabs = [self.slabs[0]]

    def slab_of(self, rank):
        # type: (int) -> Int64Array
        """The slab that holds a block."""
        return self.slabs[rank % self.capacity // self.slab_blocks]

    def start_of(self, rank):
        # type: (int) -> int
        """Where a block begins in its slab."""
        return rank % self.slab_blocks * self.block_words
