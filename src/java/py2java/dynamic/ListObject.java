package py2java.dynamic;

import java.util.Arrays;
import java.util.Collections;
import py2java.runtime.Slice;

/** Python's list. */
public final class ListObject extends Items {
    static final Object[] NOTHING = {};
    private static final int FIRST_CAPACITY = 8;

    /** Takes over an array. */
    ListObject(Object[] items) {
        super(items);
    }

    /** {@code []}. */
    public ListObject() {
        super(NOTHING);
    }

    /** {@code [a, b]}. */
    public static ListObject of(Object... items) {
        return new ListObject(items);
    }

    /** {@code list(source)}. */
    public static ListObject from(Object source) {
        if (source instanceof Items known) {
            return new ListObject(known.toArray());
        }
        ListObject list = new ListObject();
        list.extend(source);
        return list;
    }

    @Override
    Items like(Object[] others) {
        return new ListObject(others);
    }

    /** {@code self[index] = item}. */
    public void put(long index, Object item) {
        items[place(index)] = item;
    }

    @Override
    public void setItem(Object key, Object value) {
        put(Numbers.toLong(key), value);
    }

    @Override
    public void deleteItem(Object key) {
        pop(Numbers.toLong(key));
    }

    /** {@code self.append(item)}. */
    public void append(Object item) {
        if (size == items.length) {
            grow(size + 1);
        }
        items[size++] = item;
    }

    /** Makes the array at least this long. */
    private void grow(int capacity) {
        Object[] larger = new Object[Math.max(capacity, Math.max(FIRST_CAPACITY, 2 * size))];
        System.arraycopy(items, 0, larger, 0, size);
        items = larger;
    }

    /** Replaces {@code removed} items at {@code start} with room for {@code added}. */
    private void splice(int start, int removed, int added) {
        int newSize = Math.addExact(size - removed, added);
        if (newSize > items.length) {
            grow(newSize);
        }
        System.arraycopy(items, start + removed, items, start + added, size - start - removed);
        if (newSize < size) {
            Arrays.fill(items, newSize, size, null);
        }
        size = newSize;
    }

    /** {@code self.extend(source)}. */
    public void extend(Object source) {
        if (source instanceof Items known) {
            int count = known.size;
            splice(size, 0, count);
            System.arraycopy(known.items, 0, items, size - count, count);
            return;
        }
        Cursor cursor = Containers.cursor(source);
        for (Object item = cursor.next(); item != null; item = cursor.next()) {
            append(item);
        }
    }

    /** {@code self.insert(index, item)}. */
    public void insert(long index, Object item) {
        int at = new Slice(index, null, null).start(size);
        splice(at, 0, 1);
        items[at] = item;
    }

    /** {@code self.pop()}. */
    public Object pop() {
        if (size == 0) {
            throw new Raised("IndexError", "pop from empty list");
        }
        Object item = items[--size];
        items[size] = null;
        return item;
    }

    /** {@code self.pop(index)}. */
    public Object pop(long index) {
        Object item = at(index);
        splice(place(index), 1, 0);
        return item;
    }

    /** {@code self.remove(item)}. */
    public void remove(Object item) {
        splice(index(item), 1, 0);
    }

    /** {@code self[slice] = source}. */
    public void replace(Slice slice, Object source) {
        if (slice.stride() != 1) {
            throw new Unsupported("changing a slice that has a step");
        }
        Items added = from(source);
        int start = slice.start(size);
        splice(start, slice.count(size), added.size);
        System.arraycopy(added.items, 0, items, start, added.size);
    }

    /** {@code self.clear()}. */
    public void clear() {
        splice(0, size, 0);
    }

    /** {@code self.reverse()}. */
    public void reverse() {
        Collections.reverse(Arrays.asList(items).subList(0, size));
    }

    @Override
    public ListObject copy() {
        return new ListObject(toArray());
    }

    @Override
    public String typeName() {
        return "list";
    }

    @Override
    long hash() {
        return unhashable();
    }

    @Override
    String repr() {
        return "[" + listed() + "]";
    }
}
