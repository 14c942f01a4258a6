package py2java.dynamic;

/** Python's stable sort, as a merge sort that asks only whether one key is less than another. */
public final class Sorting {
    /** Runs this short are sorted by insertion. */
    private static final int SHORT_RUN = 8;

    private final Object[] keys;
    /** The keys as numbers, if all are ints or all are floats; else null. */
    private final long[] ranks;

    /** Looks at the keys. */
    private Sorting(Items source) {
        keys = source.items;
        ranks = ranksOf(keys, source.size);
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
        new Sorting(keys).sort(order, size > SHORT_RUN ? new int[size] : null, 0, size);
        Object[] sorted = new Object[size];
        for (int index = 0; index < size; index++) {
            sorted[reverse ? size - 1 - index : index] = list.items[order[index]];
        }
        list.items = sorted;
    }

    /** Longs in the order of the keys, or null if the keys are not all ints or all floats. */
    private static long[] ranksOf(Object[] keys, int size) {
        long[] ranks = new long[size];
        boolean alike = true;
        for (int index = 0; index < size; index++) {
            if (keys[index] instanceof Long number && keys[0] instanceof Long) {
                ranks[index] = number;
            } else if (keys[index] instanceof Double number && !number.isNaN() && keys[0] instanceof Double) {
                long magnitude = Double.doubleToRawLongBits(Math.abs(number));
                ranks[index] = number < 0 ? -magnitude : magnitude;
            } else if (keys[index] instanceof Double number && number.isNaN() || keys[index] instanceof SetObject) {
                throw Unsupported.on("sorting that has no one right order", keys[index]);
            } else {
                alike = false;
            }
        }
        return alike ? ranks : null;
    }

    /** Whether the key at one index is less than that at another. */
    private boolean isLess(int first, int second) {
        return ranks != null ? ranks[first] < ranks[second] : Compare.less(keys[first], keys[second]);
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
