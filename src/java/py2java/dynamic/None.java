package py2java.dynamic;

/** Python's {@code None}. Java's null is kept for a variable that has not been set. */
public final class None extends PyObject {
    public static final Object VALUE = new None();
    private static final long HASH = 0xFCA86420L;

    /** There is only one. */
    private None() {
    }

    @Override
    public String typeName() {
        return "NoneType";
    }

    @Override
    public boolean isTrue() {
        return false;
    }

    @Override
    long hash() {
        return HASH;
    }

    @Override
    String repr() {
        return "None";
    }

    @Override
    public PyObject copy() {
        return this;
    }
}
