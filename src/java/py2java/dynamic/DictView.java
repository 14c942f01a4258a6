package py2java.dynamic;

import java.util.Locale;

/** The keys, the values or the items of a dict, as they are at any moment. */
public final class DictView extends PyObject {
    private final DictObject dict;
    private final Part part;

    /** What a view shows of each entry. */
    enum Part { KEYS, VALUES, ITEMS }

    /** A view of one part of a dict. */
    DictView(DictObject dict, Part part) {
        this.dict = dict;
        this.part = part;
    }

    @Override
    public Cursor cursor() {
        return new Cursor() {
            private final int changes = dict.changes;
            private int next;

            @Override
            public Object next() {
                if (dict.changes != changes) {
                    throw new Unsupported("a dict whose keys change while a loop goes through it");
                }
                int entry = dict.alive(next);
                if (entry >= dict.end) {
                    return null;
                }
                next = entry + 1;
                Object key = dict.entries[2 * entry];
                Object value = dict.entries[2 * entry + 1];
                return part == Part.KEYS ? key : part == Part.VALUES ? value : TupleObject.of(key, value);
            }
        };
    }

    @Override
    public boolean contains(Object item) {
        return part == Part.KEYS ? dict.contains(item) : super.contains(item);
    }

    @Override
    public int length() {
        return dict.length();
    }

    @Override
    public boolean isTrue() {
        return dict.isTrue();
    }

    @Override
    Boolean equalTo(Object other) {
        throw Unsupported.on("==", this);
    }

    @Override
    long hash() {
        return unhashable();
    }

    @Override
    public String typeName() {
        return "dict_" + part.name().toLowerCase(Locale.ROOT);
    }

    @Override
    String repr() {
        return typeName() + "(" + ListObject.from(this).repr() + ")";
    }
}
