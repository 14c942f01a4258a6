package py2java.dynamic;

/** Python's stable sort, as a merge sort that asks only whether one key is less than another. */
public final class Sorting {
    /** Runs this short are sorted by insertion. */
    private static final int SHORT_RUN = 8;

    private final Object[] keys;
    /** How many numbers a key has: 1, or the length of its tuple. */
    private final int width;
    /** For each key in turn, longs in the order of its numbers; or null, if the keys are not that simple. */
    private final long[] ranks;

    /** Looks at the keys. */
    private Sorting(Items source) {
        keys = source.items;
        width = source.size > 0 && keys[0] instanceof TupleObject first ? first.size : 1;
        long[] found = new long[source.size * width];
        boolean simple = true;
        for (int index = 0; index < source.size; index++) {
            if (keys[index] instanceof TupleObject key && keys[0] instanceof TupleObject first && key.size == width) {
                for (int part = 0; part < width; part++) {
                    simple &= rank(key.items[part], first.items[part], found, index * width + part);
                }
            } else {
                simple &= rank(keys[index], keys[0], found, index * width);
            }
        }
        ranks = simple ? found : null;
    }

    /** Sorts a list in place, by a key for each of its items. The keys may be the list itself. */
    public static void sort(ListObject list, ListObject keys, boolean reverse) {
        int size = list.size;
        if (keys.size != size) {
            throw new Unsupported("a list that changes while it is sorted");
        }
        // A reversed sort keeps equal items in their order: turn them round, sort, and turn them back.
        int[] order = new int[size];
        for (int index = 0; index < size; index++) {
            order[index] = reverse ? size - 1 - index : index;
        }
        Sorting sorting = new Sorting(keys);
        sorting.sort(order, size > SHORT_RUN ? new int[size] : null, 0, size);
        if (sorting.ranks == null) {
            sorting.requireInOrder(order);
        }
        Object[] sorted = new Object[size];
        for (int index = 0; index < size; index++) {
            sorted[reverse ? size - 1 - index : index] = list.items[order[index]];
        }
        list.items = sorted;
    }

    /** Writes a number's rank, if it is of the same type as the first key's, and says whether it did. */
    private static boolean rank(Object value, Object first, long[] ranks, int place) {
        if (value instanceof Long number && first instanceof Long) {
            ranks[place] = number;
        } else if (value instanceof Boolean flag && first instanceof Boolean) {
            ranks[place] = flag ? 1 : 0;
        } else if (value instanceof Double number && number.isNaN() || value instanceof SetObject) {
            throw Unsupported.on("sorting that has no one right order", value);
        } else if (value instanceof Double number && first instanceof Double) {
            long magnitude = Double.doubleToRawLongBits(Math.abs(number));
            ranks[place] = number < 0 ? -magnitude : magnitude;
        } else {
            return false;
        }
        return true;
    }

    /** Whether the key at one index is less than that at another. */
    private boolean isLess(int first, int second) {
        if (ranks == null) {
            return Compare.less(keys[first], keys[second]);
        }
        for (int part = 0; part < width; part++) {
            if (ranks[first * width + part] != ranks[second * width + part]) {
                return ranks[first * width + part] < ranks[second * width + part];
            }
        }
        return false;
    }

    /** Under a {@code __lt__} that is true of equal keys, the result would depend on the method of sorting. */
    private void requireInOrder(int[] order) {
        for (int index = 1; index < order.length; index++) {
            if (isLess(order[index], order[index - 1])) {
                throw new Unsupported("sorting by a `__lt__` that is true both ways");
            }
        }
    }

    /** Sorts part of a list of indexes. */
    private void sort(int[] order, int[] spare, int start, int end) {
        if (end - start <= SHORT_RUN) {
            for (int next = start + 1; next < end; next++) {
                int moving = order[next];
                int slot = next;
                for (; slot > start && isLess(moving, order[slot - 1]); slot--) {
                    order[slot] = order[slot - 1];
                }
                order[slot] = moving;
            }
            return;
        }
        int middle = (start + end) >>> 1;
        sort(order, spare, start, middle);
        sort(order, spare, middle, end);
        System.arraycopy(order, start, spare, start, middle - start);
        for (int left = start, right = middle, slot = start; left < middle; slot++) {
            order[slot] = right < end && isLess(order[right], spare[left]) ? order[right++] : spare[left++];
        }
    }
}
