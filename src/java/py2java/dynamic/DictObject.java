package py2java.dynamic;

import java.util.Arrays;
import java.util.StringJoiner;

/**
 * Python's dict. Entries stand in the order of their insertion, and a deleted one leaves a null key until the next
 * rebuild. A hash table with linear probing holds each entry's number plus one, or 0 in a slot that was never used.
 */
public class DictObject extends PyObject {
    private static final int FIRST_CAPACITY = 4;
    /** A dict that stays empty, as that of a call's keywords mostly does, needs no arrays of its own. */
    private static final int[] NO_HASHES = {};
    private static final int[] EMPTY_TABLE = {0};
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    /** Each entry's key and then its value. */
    Object[] entries = ListObject.NOTHING;
    /** The number of entries, deleted ones included. */
    int end;
    /** Goes up when a key is added or deleted. */
    int changes;
    private int[] hashes = NO_HASHES;
    private int[] table = EMPTY_TABLE;
    /** No entry before this one is alive. */
    private int first;
    private int size;

    /** {@code {key: value, ...}}, from keys and values in turn. */
    public static DictObject of(Object... keysAndValues) {
        DictObject dict = new DictObject();
        for (int index = 0; index < keysAndValues.length; index += 2) {
            dict.setItem(keysAndValues[index], keysAndValues[index + 1]);
        }
        return dict;
    }

    /** A new dict with the keys of this one, which has lost none, and with these values. */
    public final DictObject withValues(Object... values) {
        DictObject dict = (DictObject) super.copy();
        dict.hashes = hashes.clone();
        dict.table = table.clone();
        dict.entries = entries.clone();
        for (int entry = 0; entry < values.length; entry++) {
            dict.entries[2 * entry + 1] = values[entry];
        }
        return dict;
    }

    /** A key's hash, mixed so that neighbouring ints spread over the table. */
    private static int hashOf(Object key) {
        return (int) (Hashes.hash(key) * MIXER >>> Integer.SIZE);
    }

    /** The number of a key's entry, or -1. */
    private int find(Object key, int hash) {
        int mask = table.length - 1;
        for (int slot = hash & mask; table[slot] != 0; slot = slot + 1 & mask) {
            int entry = table[slot] - 1;
            if (hashes[entry] == hash && entries[2 * entry] != null && Compare.same(entries[2 * entry], key)) {
                return entry;
            }
        }
        return -1;
    }

    /** Adds an entry for a key that is not here. */
    private void add(Object key, int hash, Object value) {
        if (end == hashes.length) {
            rebuild();
        }
        int mask = table.length - 1;
        int slot = hash & mask;
        while (table[slot] != 0) {
            slot = slot + 1 & mask;
        }
        entries[2 * end] = key;
        entries[2 * end + 1] = value;
        hashes[end] = hash;
        table[slot] = ++end;
        size++;
        changes++;
    }

    /** Drops the deleted entries, and leaves room for at least half as many again as there are. */
    private void rebuild() {
        Object[] oldEntries = entries;
        int[] oldHashes = hashes;
        reset(Math.max(FIRST_CAPACITY, 2 * Integer.highestOneBit(size + size / 2)));
        for (int entry = 0; entry < oldHashes.length; entry++) {
            if (oldEntries[2 * entry] != null) {
                add(oldEntries[2 * entry], oldHashes[entry], oldEntries[2 * entry + 1]);
            }
        }
    }

    /** Becomes empty, with room for this many entries. */
    private void reset(int capacity) {
        entries = new Object[2 * capacity];
        hashes = new int[capacity];
        table = new int[2 * capacity];
        end = 0;
        first = 0;
        size = 0;
        changes++;
    }

    /** Deletes an entry, and gives its value. */
    private Object delete(int entry) {
        Object value = entries[2 * entry + 1];
        Arrays.fill(entries, 2 * entry, 2 * entry + 2, null);
        size--;
        changes++;
        return value;
    }

    /** The number of the first entry from this one on that is alive, or {@link #end}. */
    final int alive(int from) {
        int entry = Math.max(from, first);
        while (entry < end && entries[2 * entry] == null) {
            entry++;
        }
        first = from == 0 ? entry : first;
        return entry;
    }

    /** {@code self.get(key, fallback)}. */
    public final Object get(Object key, Object fallback) {
        int entry = find(key, hashOf(key));
        return entry < 0 ? fallback : entries[2 * entry + 1];
    }

    /** {@code self.get(key)}. */
    public final Object get(Object key) {
        return get(key, None.VALUE);
    }

    @Override
    public final Object getItem(Object key) {
        Object value = get(key, null);
        return value != null ? value : present(special("__missing__", key, null), key);
    }

    /** A value that was looked up, or KeyError if that is null. */
    private static Object present(Object value, Object key) {
        if (value == null) {
            throw new Raised("KeyError", key);
        }
        return value;
    }

    @Override
    public final void setItem(Object key, Object value) {
        int hash = hashOf(key);
        int entry = find(key, hash);
        if (entry < 0) {
            add(key, hash, value);
        } else {
            entries[2 * entry + 1] = value;
        }
    }

    /** {@code self.setdefault(key, value)}. */
    public final Object setdefault(Object key, Object value) {
        int hash = hashOf(key);
        int entry = find(key, hash);
        if (entry >= 0) {
            return entries[2 * entry + 1];
        }
        add(key, hash, value);
        return value;
    }

    /** {@code self.pop(key, fallback)}. */
    public final Object pop(Object key, Object fallback) {
        int entry = find(key, hashOf(key));
        return entry < 0 ? fallback : delete(entry);
    }

    /** {@code self.pop(key)}. */
    public final Object pop(Object key) {
        return present(pop(key, null), key);
    }

    /** {@code self.popitem()}. */
    public final TupleObject popitem() {
        if (size == 0) {
            throw new Raised("KeyError", "popitem(): dictionary is empty");
        }
        int entry = end - 1;
        while (entries[2 * entry] == null) {
            entry--;
        }
        TupleObject item = TupleObject.of(entries[2 * entry], delete(entry));
        if (end - entry > Math.sqrt(end)) {
            rebuild(); // So that emptying a dict from its end does not pass all that it has deleted each time.
        }
        return item;
    }

    @Override
    public final void deleteItem(Object key) {
        pop(key);
    }

    /** {@code self.update(source)}, from a dict or from pairs. */
    public final void update(Object source) {
        if (source instanceof DictObject dict && dict.size == 0) {
            return;
        }
        Cursor pairs = source instanceof DictObject dict ? dict.items().cursor() : Containers.cursor(source);
        for (Object pair = pairs.next(); pair != null; pair = pairs.next()) {
            Items parts = Containers.unpack(pair, 2);
            setItem(parts.at(0), parts.at(1));
        }
    }

    /** {@code self.clear()}. */
    public final void clear() {
        reset(FIRST_CAPACITY);
    }

    @Override
    public final DictObject copy() {
        DictObject copy = (DictObject) super.copy();
        copy.rebuild();
        return copy;
    }

    /** Each key and then its value, in order, for Java to read. An unused entry is two nulls. */
    public final Object[] keysAndValues() {
        return entries;
    }

    /** {@code self.keys()}. */
    public final DictView keys() {
        return new DictView(this, DictView.Part.KEYS);
    }

    /** {@code self.values()}. */
    public final DictView values() {
        return new DictView(this, DictView.Part.VALUES);
    }

    /** {@code self.items()}. */
    public final DictView items() {
        return new DictView(this, DictView.Part.ITEMS);
    }

    @Override
    public final Cursor cursor() {
        return keys().cursor();
    }

    @Override
    public final boolean contains(Object key) {
        return find(key, hashOf(key)) >= 0;
    }

    @Override
    public final int length() {
        return size;
    }

    @Override
    public final boolean isTrue() {
        return size != 0;
    }

    @Override
    final Boolean equalTo(Object other) {
        if (!(other instanceof DictObject dict)) {
            return null;
        }
        Boolean own = super.equalTo(other);
        if (own != null) {
            return own;
        }
        for (int entry = alive(0); entry < end && size == dict.size; entry = alive(entry + 1)) {
            Object value = dict.get(entries[2 * entry], null);
            if (value == null || !Compare.same(entries[2 * entry + 1], value)) {
                return false;
            }
        }
        return size == dict.size;
    }

    @Override
    final long hash() {
        return unhashable();
    }

    @Override
    public String typeName() {
        return "dict";
    }

    @Override
    final String repr() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int entry = alive(0); entry < end; entry = alive(entry + 1)) {
            text.add(Strings.repr(entries[2 * entry]) + ": " + Strings.repr(entries[2 * entry + 1]));
        }
        return text.toString();
    }
}
