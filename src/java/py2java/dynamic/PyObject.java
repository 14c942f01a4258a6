package py2java.dynamic;

/**
 * The base of the values that are no number or string. The built-in types override these methods. A program's own
 * classes override {@link #special}, through which these methods reach the ones that are written in Python.
 */
public class PyObject implements Cloneable {
    /** What a special method returns to let the other operand try. */
    public static final PyObject NOT_IMPLEMENTED = new PyObject();

    /** Calls a special method, such as {@code __len__}, with up to two arguments. Null if there is none. */
    public Object special(String name, Object first, Object second) {
        return null;
    }

    /** Calls a special method that must exist. */
    final Object required(String name, Object first, Object second) {
        Object result = special(name, first, second);
        if (result == null) {
            throw Unsupported.on(name, this);
        }
        return result;
    }

    /** {@code type(self).__name__}. */
    public String typeName() {
        return "object";
    }

    /** {@code self[key]}. */
    public Object getItem(Object key) {
        return required("__getitem__", key, null);
    }

    /** {@code self[key] = value}. */
    public void setItem(Object key, Object value) {
        required("__setitem__", key, value);
    }

    /** {@code del self[key]}. */
    public void deleteItem(Object key) {
        required("__delitem__", key, null);
    }

    /** {@code len(self)}. */
    public int length() {
        return Math.toIntExact(Numbers.toLong(required("__len__", null, null)));
    }

    /** {@code bool(self)}. */
    public boolean isTrue() {
        Object answer = special("__bool__", null, null);
        answer = answer == null ? special("__len__", null, null) : answer;
        return answer == null || Compare.isTrue(answer);
    }

    /** {@code iter(self)}. */
    public Cursor cursor() {
        if (required("__iter__", null, null) instanceof Cursor cursor) {
            return cursor;
        }
        throw Unsupported.on("an __iter__ that is no generator", this);
    }

    /** {@code item in self}. */
    public boolean contains(Object item) {
        Object answer = special("__contains__", item, null);
        if (answer != null) {
            return Compare.isTrue(answer);
        }
        Cursor cursor = cursor();
        for (Object each = cursor.next(); each != null; each = cursor.next()) {
            if (Compare.same(each, item)) {
                return true;
            }
        }
        return false;
    }

    /** {@code self == other}, or null to let the other operand try. */
    Boolean equalTo(Object other) {
        Object answer = special("__eq__", other, null);
        return answer == null || answer == NOT_IMPLEMENTED ? null : (Boolean) answer;
    }

    /** {@code hash(self)}. */
    long hash() {
        Object answer = special("__hash__", null, null);
        if (answer == null) {
            return System.identityHashCode(this);
        }
        return answer instanceof Long number && number != -1 ? number : Hashes.hash(answer);
    }

    /** {@code repr(self)}, for an object with no {@code __repr__} of its own. */
    String repr() {
        return "<" + typeName() + " object at 0x" + Integer.toHexString(System.identityHashCode(this)) + ">";
    }

    /** {@code copy.copy(self)}. */
    public PyObject copy() {
        try {
            return (PyObject) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** A built-in container cannot be a key if it can change. */
    final long unhashable() {
        throw Unsupported.on("hash()", this);
    }
}
