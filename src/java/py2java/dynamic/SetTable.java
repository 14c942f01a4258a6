package py2java.dynamic;

/**
 * The hash table of a set. A loop over a set follows the table, so this one places each item where CPython's does:
 * it tries ten slots in a row, then jumps by the hash's higher bits, and it grows at the same moments.
 */
abstract class SetTable extends PyObject {
    /** Marks a slot whose item was removed. */
    static final Object REMOVED = new Object();
    private static final int SMALLEST = 8;
    private static final int NEARBY_SLOTS = 9;
    private static final int JUMP_BITS = 5;
    private static final int LARGE_SET = 50_000;

    Object[] slots = new Object[SMALLEST];
    long[] hashes = new long[SMALLEST];
    int size;
    /** The slots that hold an item, or once did. */
    int filled;

    /** Whether a slot holds an item. */
    final boolean holds(int slot) {
        return slots[slot] != null && slots[slot] != REMOVED;
    }

    /** The slot that holds an item. If none does, the complement of the slot that it would go into. */
    final int find(Object item, long hash) {
        int mask = slots.length - 1;
        int reusable = -1;
        long jump = hash;
        for (int start = (int) hash & mask; ; start = (int) (start * 5L + 1 + jump) & mask) {
            int last = start + NEARBY_SLOTS <= mask ? start + NEARBY_SLOTS : start;
            for (int slot = start; slot <= last; slot++) {
                Object held = slots[slot];
                if (held == null) {
                    return ~(reusable < 0 ? slot : reusable);
                } else if (held == REMOVED) {
                    reusable = slot;
                } else if (hashes[slot] == hash && Compare.same(held, item)) {
                    return slot;
                }
            }
            jump >>>= JUMP_BITS;
        }
    }

    /** Puts an item in, unless it is there, and never grows the table. */
    private void place(Object item, long hash) {
        int slot = ~find(item, hash);
        if (slot >= 0) {
            filled += slots[slot] == null ? 1 : 0;
            size++;
            slots[slot] = item;
            hashes[slot] = hash;
        }
    }

    /** Puts an item in, unless it is there. */
    final void insert(Object item, long hash) {
        int before = filled;
        place(item, hash);
        if (filled > before && isCrowded(0)) {
            tidy();
        }
    }

    /** Takes an item out, and says whether it was there. */
    final boolean delete(Object item, long hash) {
        int slot = find(item, hash);
        if (slot >= 0) {
            slots[slot] = REMOVED;
            size--;
        }
        return slot >= 0;
    }

    /** Whether so many more items would fill three fifths of the table. */
    private boolean isCrowded(int more) {
        return (filled + more) * 5L >= (slots.length - 1) * 3L;
    }

    /** Makes room for so many more items at once. */
    final void reserve(int more) {
        if (isCrowded(more)) {
            resize(2 * (size + more));
        }
    }

    /** Moves the items to a table of the usual size for their number. */
    final void tidy() {
        resize(size * (size > LARGE_SET ? 2 : 4));
    }

    /** Moves the items to the smallest table that has more slots than {@code least}. */
    private void resize(int least) {
        int length = Math.max(SMALLEST, 2 * Integer.highestOneBit(least));
        if (length == SMALLEST && slots.length == SMALLEST && filled == size) {
            return;
        }
        Object[] oldSlots = slots;
        long[] oldHashes = hashes;
        empty(length);
        for (int slot = 0; slot < oldSlots.length; slot++) {
            if (oldSlots[slot] != null && oldSlots[slot] != REMOVED) {
                place(oldSlots[slot], oldHashes[slot]);
            }
        }
    }

    /** Starts again with a table of this length. */
    private void empty(int length) {
        slots = new Object[length];
        hashes = new long[length];
        size = 0;
        filled = 0;
    }

    /** Drops every item. */
    final void empty() {
        empty(SMALLEST);
    }

    /** Adds all the items of another set. An empty table of the same length takes over their slots too. */
    final void merge(SetTable other) {
        if (other == this || other.size == 0) {
            return;
        }
        reserve(other.size);
        if (filled == 0 && slots.length == other.slots.length && other.filled == other.size) {
            become(other);
            return;
        }
        for (int slot = 0; slot < other.slots.length; slot++) {
            if (other.holds(slot)) {
                insert(other.slots[slot], other.hashes[slot]);
            }
        }
    }

    /** Becomes a copy of another table. */
    final void become(SetTable other) {
        slots = other.slots.clone();
        hashes = other.hashes.clone();
        size = other.size;
        filled = other.filled;
    }

    @Override
    public final Cursor cursor() {
        return new Cursor() {
            private final int expected = size;
            private int next;

            @Override
            public Object next() {
                if (size != expected) {
                    throw new Unsupported("a set that changes while a loop goes through it");
                }
                while (next < slots.length && !holds(next)) {
                    next++;
                }
                return next < slots.length ? slots[next++] : null;
            }
        };
    }

    @Override
    public final boolean contains(Object item) {
        return find(item, Hashes.hash(item)) >= 0;
    }

    @Override
    public final int length() {
        return size;
    }

    @Override
    public final boolean isTrue() {
        return size != 0;
    }
}
