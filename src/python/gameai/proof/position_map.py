"""A map from positions to ints that can hold many millions, where a dict would need ten times the memory."""

from gameai.errors import BadInput
from gameai.natives.arrays import Int64Array
from gameai.position import Position

ABSENT = 0  # The value of an empty slot, so no position may be given the value 0.
WORDS_PER_SLOT = 3  # A position's `key`, its `second_key`, and its value, in that order.
FIRST_SLOTS = 1 << 10
MOST_SLOTS = 1 << 29
FULLEST_PERCENT = 70


class PositionMap(object):
    """A hash table with linear probing, which doubles when it gets full."""

    def __init__(self):
        # type: () -> None
        """Start empty."""
        self.slots = FIRST_SLOTS
        self.words = Int64Array(FIRST_SLOTS * WORDS_PER_SLOT)
        self.size = 0

    def get(self, position):
        # type: (Position) -> int
        """A position's value, or ABSENT."""
        return self.words[self.place_of(position.key(), position.second_key()) + 2]

    def put(self, position, value):
        # type: (Position, int) -> None
        """Give a position a value."""
        if 100 * self.size >= FULLEST_PERCENT * self.slots:
            self.grow()
        self.put_keys(position.key(), position.second_key(), value)

    def put_keys(self, key, second_key, value):
        # type: (int, int, int) -> None
        """Give a value to the position with these keys."""
        place = self.place_of(key, second_key)
        if self.words[place + 2] == ABSENT:
            self.size += 1
        self.words[place] = key
        self.words[place + 1] = second_key
        self.words[place + 2] = value

    def place_of(self, key, second_key):
        # type: (int, int) -> int
        """The index in `words` of the slot that holds these keys, or else of the empty slot for them."""
        slot = key & (self.slots - 1)  # The number of slots is a power of two, so this is key % slots.
        while True:
            place = slot * WORDS_PER_SLOT
            is_match = self.words[place] == key and self.words[place + 1] == second_key
            if is_match or self.words[place + 2] == ABSENT:
                return place
            slot = (slot + 1) & (self.slots - 1)

    def grow(self):
        # type: () -> None
        """Move everything into twice as many slots."""
        if self.slots == MOST_SLOTS:
            raise BadInput("a proof can have at most %d lines" % self.size)
        old = self.words
        self.slots *= 2
        self.words = Int64Array(self.slots * WORDS_PER_SLOT)
        self.size = 0
        for place in range(0, len(old), WORDS_PER_SLOT):
            if old[place + 2] != ABSENT:
                self.put_keys(old[place], old[place + 1], old[place + 2])
