package py2java.dynamic;

/** Python's tuple, and the base of named tuples. */
public class TupleObject extends Items {
    /** Kept once it is known, since a key is often looked up and then stored. 0 until then. */
    private long hash;

    /** Takes over an array. */
    TupleObject(Object[] items) {
        super(items);
    }

    /** A named tuple, which {@link #fill} gives its items. */
    protected TupleObject() {
        super(ListObject.NOTHING);
    }

    /** {@code (a, b)}. */
    public static TupleObject of(Object... items) {
        return new TupleObject(items);
    }

    /** {@code tuple(source)}. */
    public static TupleObject from(Object source) {
        return new TupleObject((source instanceof Items known ? known : ListObject.from(source)).toArray());
    }

    /** Sets the items of a new named tuple. */
    public final void fill(TupleObject source) {
        items = source.items;
        size = source.size;
    }

    @Override
    final Items like(Object[] others) {
        return new TupleObject(others);
    }

    @Override
    public String typeName() {
        return "tuple";
    }

    @Override
    final long hash() {
        if (hash == 0) {
            hash = Hashes.ofTuple(items);
        }
        return hash;
    }

    @Override
    final String repr() {
        return "(" + listed() + (size == 1 ? ",)" : ")");
    }
}
