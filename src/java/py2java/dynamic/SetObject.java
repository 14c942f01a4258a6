package py2java.dynamic;

/** Python's set and frozenset. Each operation takes its items in CPython's order, which decides the result's. */
public final class SetObject extends SetTable {
    private boolean frozen;
    /** Where the next {@code pop} starts to look. */
    private int finger;
    /** A frozenset's hash, or 0 until it is asked for. */
    private long knownHash;

    /** {@code set(source)}. */
    public static SetObject from(Object source) {
        SetObject set = new SetObject();
        set.update(source);
        return set;
    }

    /** {@code frozenset(source)}. */
    public static SetObject frozenFrom(Object source) {
        return source instanceof SetObject set && set.frozen ? set : from(source).frozenIf(true);
    }

    /** This new set, frozen if asked. */
    private SetObject frozenIf(boolean freeze) {
        frozen = freeze;
        return this;
    }

    /** Whether this is a frozenset. */
    boolean isFrozen() {
        return frozen;
    }

    /** A frozenset has no methods that change it. */
    private void requireMutable() {
        if (frozen) {
            throw Unsupported.on("a change", this);
        }
    }

    /** {@code self.add(item)}. */
    public void add(Object item) {
        requireMutable();
        insert(item, Hashes.hash(item));
    }

    /** {@code self.discard(item)}. */
    public void discard(Object item) {
        requireMutable();
        delete(item, Hashes.hash(item));
    }

    /** {@code self.remove(item)}. */
    public void remove(Object item) {
        requireMutable();
        if (!delete(item, Hashes.hash(item))) {
            throw new Raised("KeyError", item);
        }
    }

    /** {@code self.pop()}. */
    public Object pop() {
        if (size == 0) {
            throw new Raised("KeyError", "pop from an empty set");
        }
        int slot = finger & slots.length - 1;
        while (!holds(slot)) {
            slot = slot + 1 & slots.length - 1;
        }
        Object item = slots[slot];
        discard(item);
        finger = slot + 1;
        return item;
    }

    /** {@code self.clear()}. */
    public void clear() {
        requireMutable();
        empty();
    }

    /** {@code self.update(source)}. */
    public void update(Object source) {
        requireMutable();
        if (source instanceof SetObject other) {
            merge(other);
            return;
        }
        if (source.getClass() == DictObject.class) {
            reserve(((DictObject) source).length());
        }
        Cursor cursor = Containers.cursor(source);
        for (Object item = cursor.next(); item != null; item = cursor.next()) {
            add(item);
        }
    }

    @Override
    public SetObject copy() {
        return frozen ? this : from(this);
    }

    /** {@code self | other}. */
    public SetObject union(Object other) {
        SetObject result = from(this);
        if (other != this) {
            result.update(other);
        }
        return result.frozenIf(frozen);
    }

    /** The items of a source that a container has, or those that it has not. */
    private SetObject selected(Object source, Object container, boolean wanted) {
        SetObject result = new SetObject();
        Cursor cursor = Containers.cursor(source);
        for (Object item = cursor.next(); item != null; item = cursor.next()) {
            if (Containers.contains(item, container) == wanted) {
                result.add(item);
            }
        }
        return result.frozenIf(frozen);
    }

    /** {@code self & other}. */
    public SetObject intersection(Object other) {
        if (other == this) {
            return from(this).frozenIf(frozen);
        }
        boolean isLarger = other instanceof SetObject set && set.size > size;
        return isLarger ? selected(this, other, true) : selected(other, this, true);
    }

    /** {@code self &= other}. */
    public void intersection_update(Object other) {
        requireMutable();
        become(intersection(other));
    }

    /** {@code self - other}. */
    public SetObject difference(Object other) {
        boolean isHashed = other instanceof SetObject || other.getClass() == DictObject.class;
        if (isHashed && size / 4 <= Containers.length(other)) {
            return selected(this, other, false);
        }
        SetObject result = from(this);
        result.difference_update(other);
        return result.frozenIf(frozen);
    }

    /** {@code self -= other}. */
    public void difference_update(Object other) {
        if (other == this) {
            clear();
            return;
        }
        Cursor cursor = Containers.cursor(other);
        for (Object item = cursor.next(); item != null; item = cursor.next()) {
            discard(item);
        }
        if (filled - size > (slots.length - 1) / 4) {
            tidy();
        }
    }

    /** {@code self ^ other}. */
    public SetObject symmetric_difference(Object other) {
        SetObject result = from(other);
        result.toggle(this);
        return result.frozenIf(frozen);
    }

    /** {@code self ^= other}. */
    void toggle(SetObject other) {
        if (other == this) {
            clear();
            return;
        }
        for (int slot = 0; slot < other.slots.length; slot++) {
            if (other.holds(slot) && !delete(other.slots[slot], other.hashes[slot])) {
                insert(other.slots[slot], other.hashes[slot]);
            }
        }
    }

    /** {@code self <= other}. */
    public boolean issubset(Object other) {
        SetObject larger = other instanceof SetObject set ? set : from(other);
        for (int slot = 0; slot < slots.length; slot++) {
            if (holds(slot) && larger.find(slots[slot], hashes[slot]) < 0) {
                return false;
            }
        }
        return true;
    }

    /** {@code self >= other}. */
    public boolean issuperset(Object other) {
        return from(other).issubset(this);
    }

    /** {@code self.isdisjoint(other)}. */
    public boolean isdisjoint(Object other) {
        return intersection(other).size == 0;
    }

    @Override
    Boolean equalTo(Object other) {
        return other instanceof SetObject set ? size == set.size && issubset(set) : null;
    }

    @Override
    long hash() {
        if (knownHash == 0) {
            knownHash = frozen ? Hashes.ofSet(this) : unhashable();
        }
        return knownHash;
    }

    @Override
    public String typeName() {
        return frozen ? "frozenset" : "set";
    }

    @Override
    String repr() {
        String items = size == 0 ? "" : "{" + ListObject.from(this).listed() + "}";
        return frozen || size == 0 ? typeName() + "(" + items + ")" : items;
    }
}
