package py2java.dynamic;

/**
 * Compiled code met something that it cannot do exactly as CPython would, so the program must run there instead.
 * That covers every TypeError, AttributeError and NameError too. It is an Error, so that no {@code except} sees it.
 */
public final class Unsupported extends Error {
    private static final long serialVersionUID = 1;

    /** Says what was met. */
    public Unsupported(String what) {
        super(what);
    }

    /** An operation on a value whose type lacks it here. */
    public static Unsupported on(String operation, Object value) {
        return new Unsupported(operation + " on a value of type " + Strings.typeName(value));
    }

    /** Throws, in a place where Java wants a value. */
    public static Object fail(String what) {
        throw new Unsupported(what);
    }

    /** Throws, for an operation on a value whose type lacks it here. */
    public static Object fail(String operation, Object value) {
        throw on(operation, value);
    }

    /** The value of a variable, which is null until it is first set. */
    public static <T> T unlessSet(T value, String name) {
        if (value == null) {
            throw new Unsupported("reading `" + name + "` before it is set");
        }
        return value;
    }
}
