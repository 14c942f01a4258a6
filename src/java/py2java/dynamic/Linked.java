package py2java.dynamic;

import java.util.List;
import py2java.runtime.FloatList;
import py2java.runtime.IntList;
import py2java.runtime.PyList;
import py2java.runtime.Tuple;

/** Carries values between a Python 3 program and code in the subset, whose containers have fixed types. */
public final class Linked {
    /** Every move of the games is below this. Their boxes are made once, as a search lists millions. */
    private static final Long[] MOVES = new Long[1 << 15];

    /** Static members only. */
    private Linked() {
    }

    /** What the subset gave, as a value of the program. Lists and tuples are copied. */
    public static Object adopt(Object value) {
        if (value instanceof Long) {
            return value;
        } else if (value instanceof IntList ints) {
            return adoptInts(ints);
        } else if (value instanceof Tuple tuple) {
            return new TupleObject(adoptEach(tuple.items()));
        }
        return value instanceof List<?> list ? new ListObject(adoptEach(list.toArray()))
                : value == null ? None.VALUE : value;
    }

    /** A list of ints, such as the legal moves. */
    public static ListObject adoptInts(IntList ints) {
        Object[] items = new Object[ints.size()];
        for (int index = 0; index < items.length; index++) {
            items[index] = boxed(ints.at(index));
        }
        return new ListObject(items);
    }

    /** An int as an object. Threads may overwrite each other's, which does no harm. */
    private static Long boxed(long number) {
        if (number < 0 || number >= MOVES.length) {
            return number;
        } else if (MOVES[(int) number] == null) {
            MOVES[(int) number] = number;
        }
        return MOVES[(int) number];
    }

    /** Adopts the items of an array in place. */
    private static Object[] adoptEach(Object[] items) {
        for (int index = 0; index < items.length; index++) {
            items[index] = adopt(items[index]);
        }
        return items;
    }

    /** A copy of a list that the subset holds, which cannot be changed. */
    public static TupleObject freeze(List<?> list) {
        return new TupleObject(((Items) adopt(list)).items);
    }

    /** Any strings or linked objects, as the subset's list. */
    @SuppressWarnings("unchecked")
    public static <T> PyList<T> toList(Object source) {
        PyList<T> list = new PyList<>();
        Cursor cursor = Containers.cursor(source);
        for (Object item = cursor.next(); item != null; item = cursor.next()) {
            list.add((T) item);
        }
        return list;
    }

    /** Any numbers, as the subset's list of floats. */
    public static FloatList toFloats(Object source) {
        FloatList floats = new FloatList();
        toList(source).forEach(item -> floats.append(Numbers.toDouble(item)));
        return floats;
    }

    /** Any ints, as the subset's list. */
    public static IntList toInts(Object source) {
        IntList ints = new IntList();
        Cursor cursor = Containers.cursor(source);
        for (Object item = cursor.next(); item != null; item = cursor.next()) {
            ints.append(Numbers.toLong(item));
        }
        return ints;
    }
}
