package py2java.dynamic;

/** A dict key that stands for one object itself, whatever that holds or says that it equals. */
public final class Identity extends PyObject {
    private final Object object;

    /** The key for an object. */
    private Identity(Object object) {
        this.object = object;
    }

    /** The key for an object. */
    public static Object of(Object object) {
        return new Identity(object);
    }

    @Override
    Boolean equalTo(Object other) {
        return other instanceof Identity identity && identity.object == object;
    }

    @Override
    long hash() {
        return System.identityHashCode(object);
    }
}
