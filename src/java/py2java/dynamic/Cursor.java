package py2java.dynamic;

/** Python's iterator. */
public abstract class Cursor extends PyObject {
    /** The next item, or null at the end. */
    public abstract Object next();

    /** {@code next(self, fallback)}. */
    public final Object nextOr(Object fallback) {
        Object item = next();
        return item == null ? fallback : item;
    }

    /** {@code next(self)}. */
    public final Object nextOrStop() {
        Object item = next();
        if (item == null) {
            throw new Raised("StopIteration", null);
        }
        return item;
    }

    @Override
    public final Cursor cursor() {
        return this;
    }

    @Override
    public final String typeName() {
        return "iterator";
    }

    @Override
    public final PyObject copy() {
        throw Unsupported.on("copy", this);
    }
}
