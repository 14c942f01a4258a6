package py2java.dynamic;

import java.util.Arrays;
import java.util.StringJoiner;
import py2java.runtime.Slice;

/** What lists and tuples share: an array of items, of which the first {@code size} are in use. */
public abstract class Items extends PyObject {
    Object[] items;
    int size;

    /** Takes over an array. */
    Items(Object[] items) {
        this.items = items;
        size = items.length;
    }

    /** A list or a tuple, like this one, that takes over an array. */
    abstract Items like(Object[] others);

    /** Whether the other is a list if this is, or a tuple if this is. */
    final boolean isLike(Object other) {
        return other instanceof Items && other instanceof ListObject == this instanceof ListObject;
    }

    /** A Python index, which may count from the end, as a place in the array. */
    final int place(long index) {
        return index >= 0 && index < size ? (int) index : fromEnd(index);
    }

    /** The rare half of {@link #place}, kept apart so that the common half is small enough to inline. */
    private int fromEnd(long index) {
        if (index >= 0 || index < -size) {
            throw new Raised("IndexError", (this instanceof ListObject ? "list" : "tuple") + " index out of range");
        }
        return (int) index + size;
    }

    /** {@code self[index]}. */
    public final Object at(long index) {
        return items[place(index)];
    }

    @Override
    public final Object getItem(Object key) {
        return at(Numbers.toLong(key));
    }

    /** {@code self[slice]}. */
    final Items slice(Slice slice) {
        Object[] taken = new Object[slice.count(size)];
        long from = slice.start(size);
        long stride = slice.stride();
        for (int index = 0; index < taken.length; index++) {
            taken[index] = items[(int) (from + index * stride)];
        }
        return like(taken);
    }

    @Override
    public final int length() {
        return size;
    }

    @Override
    public final boolean isTrue() {
        return size != 0;
    }

    /** The items in a new array. */
    final Object[] toArray() {
        return Arrays.copyOf(items, size);
    }

    @Override
    public final Cursor cursor() {
        return new Cursor() {
            private int next;

            @Override
            public Object next() {
                if (next < size) {
                    return items[next++];
                }
                next = Integer.MAX_VALUE; // Once it has ended, it does not see the list grow.
                return null;
            }
        };
    }

    /** {@code reversed(self)}. */
    final Cursor backwards() {
        return new Cursor() {
            private int next = size - 1;

            @Override
            public Object next() {
                next = next < size ? next : -1;
                return next < 0 ? null : items[next--];
            }
        };
    }

    /** Where an item first is, or -1. */
    final int find(Object item) {
        for (int index = 0; index < size; index++) {
            if (Compare.same(items[index], item)) {
                return index;
            }
        }
        return -1;
    }

    @Override
    public final boolean contains(Object item) {
        return find(item) >= 0;
    }

    /** {@code self.index(item)}. */
    public final int index(Object item) {
        int index = find(item);
        if (index < 0) {
            throw new Raised("ValueError", Strings.repr(item) + " is not in list");
        }
        return index;
    }

    /** {@code self.count(item)}. */
    public final int count(Object item) {
        int count = 0;
        for (int index = 0; index < size; index++) {
            count += Compare.same(items[index], item) ? 1 : 0;
        }
        return count;
    }

    /** {@code self + other}. */
    final Items plus(Items other) {
        Object[] joined = Arrays.copyOf(items, size + other.size);
        System.arraycopy(other.items, 0, joined, size, other.size);
        return like(joined);
    }

    /** {@code self * times}. */
    public final Items times(long times) {
        Object[] repeated = new Object[Math.toIntExact(Math.multiplyExact(size, Math.max(0, times)))];
        for (int index = 0; index < repeated.length; index++) {
            repeated[index] = items[size == 1 ? 0 : index % size];
        }
        return like(repeated);
    }

    /** The first index at which two sequences differ, or the size of the shorter. */
    final int firstDifference(Items other) {
        int index = 0;
        while (index < size && index < other.size && Compare.same(items[index], other.items[index])) {
            index++;
        }
        return index;
    }

    @Override
    final Boolean equalTo(Object other) {
        return isLike(other) ? size == ((Items) other).size && firstDifference((Items) other) == size : null;
    }

    /** The items as {@code repr} shows them, with commas between. */
    final String listed() {
        StringJoiner text = new StringJoiner(", ");
        for (int index = 0; index < size; index++) {
            text.add(Strings.repr(items[index]));
        }
        return text.toString();
    }
}
