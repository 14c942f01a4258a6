package py2java.dynamic;

import java.math.BigDecimal;
import py2java.runtime.Floats;
import py2java.runtime.Order;

/** Truth and comparisons. Each begins with its commonest case, and is small enough for the JIT to inline. */
public final class Compare {
    /** Static members only. */
    private Compare() {
    }

    /** {@code bool(value)}. */
    public static boolean isTrue(Object value) {
        if (value instanceof Boolean flag) {
            return flag;
        }
        return value instanceof Long number ? number != 0 : value != None.VALUE && isOtherTrue(value);
    }

    /** The truth of anything that is no bool, small int or None. */
    private static boolean isOtherTrue(Object value) {
        if (value instanceof PyObject object) {
            return object.isTrue();
        } else if (value instanceof Double number) {
            return number != 0;
        }
        return !(value instanceof String || value.getClass().isArray()) || Containers.length(value) != 0;
    }

    /** {@code left is right}. Whether equal numbers or strings are one object is up to the runtime. */
    public static boolean identical(Object left, Object right) {
        if (left instanceof Long number && number >= -5 && number <= 256) {
            return number.equals(right); // CPython has one object for each of these.
        }
        if ((left instanceof Number || left instanceof String) && left.equals(right)) {
            throw Unsupported.on("`is`", left);
        }
        return left == right;
    }

    /** How containers compare their items: an object is equal to itself, whatever it says. */
    static boolean same(Object left, Object right) {
        return left == right || (left instanceof Long first && right instanceof Long second
                ? first.longValue() == second.longValue() : equal(left, right));
    }

    /** {@code left == right}. */
    public static boolean equal(Object left, Object right) {
        if (left instanceof Long first && right instanceof Long second) {
            return first.longValue() == second.longValue();
        }
        return left instanceof String first && right instanceof String ? first.equals(right) : equalOthers(left, right);
    }

    /** {@code ==} on anything but two small ints or two strings. */
    private static boolean equalOthers(Object left, Object right) {
        if (left instanceof TupleObject first && right instanceof TupleObject second) {
            return first.size == second.size && first.firstDifference(second) == first.size;
        } else if (left instanceof WideInt && right instanceof WideInt) {
            return left.equals(right);
        }
        Boolean answer = left instanceof PyObject first ? first.equalTo(right) : null;
        answer = answer == null && right instanceof PyObject second ? second.equalTo(left) : answer;
        if (answer != null) {
            return answer;
        }
        return Numbers.isNumber(left) && Numbers.isNumber(right) ? sign(left, right) == 0 : left == right;
    }

    /** {@code left < right}. */
    public static boolean less(Object left, Object right) {
        return left instanceof Long first && right instanceof Long second ? first < second
                : ordered(left, right, false, false);
    }

    /** {@code left <= right}. */
    public static boolean lessOrEqual(Object left, Object right) {
        return left instanceof Long first && right instanceof Long second ? first <= second
                : ordered(left, right, false, true);
    }

    /** {@code left > right}. */
    public static boolean greater(Object left, Object right) {
        return left instanceof Long first && right instanceof Long second ? first > second
                : ordered(left, right, true, false);
    }

    /** {@code left >= right}. */
    public static boolean greaterOrEqual(Object left, Object right) {
        return left instanceof Long first && right instanceof Long second ? first >= second
                : ordered(left, right, true, true);
    }

    /** Any of the four orderings. */
    private static boolean ordered(Object left, Object right, boolean greater, boolean orEqual) {
        if (Numbers.isNumber(left) && Numbers.isNumber(right)) {
            return holds(sign(left, right), greater, orEqual);
        }
        return orderedOthers(left, right, greater, orEqual);
    }

    /** Whether an ordering holds, given the sign of {@code left - right}. None holds for NaN. */
    private static boolean holds(double sign, boolean greater, boolean orEqual) {
        return sign == 0 ? orEqual : greater ? sign > 0 : sign < 0;
    }

    /** An ordering of anything but two numbers. */
    private static boolean orderedOthers(Object left, Object right, boolean greater, boolean orEqual) {
        if (left instanceof Items first && first.isLike(right)) {
            Items second = (Items) right;
            int index = first.firstDifference(second);
            return index < first.size && index < second.size
                    ? ordered(first.items[index], second.items[index], greater, orEqual)
                    : holds(first.size - second.size, greater, orEqual);
        } else if (left instanceof String && right instanceof String) {
            return holds(Order.compare(left, right), greater, orEqual);
        } else if (left instanceof SetObject first && right instanceof SetObject second) {
            return (greater ? second.issubset(first) : first.issubset(second))
                    && (orEqual || first.size != second.size);
        }
        String less = orEqual ? "__le__" : "__lt__";
        String more = orEqual ? "__ge__" : "__gt__";
        return (Boolean) Operators.special(greater ? more : less, greater ? less : more, left, right);
    }

    /** A number with the sign of the exact difference of two numbers, or NaN. */
    private static double sign(Object left, Object right) {
        if (left instanceof Double first && right instanceof Double second) {
            return first.doubleValue() == second.doubleValue() ? 0 : first - second;
        } else if (left instanceof Double first && right instanceof Long second) {
            return Floats.compare(first.doubleValue(), second.longValue());
        } else if (left instanceof Long first && right instanceof Double second) {
            return Floats.compare(first.longValue(), second.doubleValue());
        }
        return signOfRarePair(left, right);
    }

    /** The same, where one of the numbers is a bool or a large int. */
    private static double signOfRarePair(Object left, Object right) {
        if (left instanceof Double) {
            return -signOfRarePair(right, left);
        } else if (right instanceof Double number) {
            return Double.isFinite(number) ? new BigDecimal(Numbers.toBig(left)).compareTo(new BigDecimal(number))
                    : -number;
        } else if (Numbers.isLarge(left) || Numbers.isLarge(right)) {
            return Numbers.toBig(left).compareTo(Numbers.toBig(right));
        }
        return Long.compare(Numbers.toLong(left), Numbers.toLong(right));
    }

    /** {@code max(first, second)}. */
    public static Object max(Object first, Object second) {
        return greater(second, first) ? second : first;
    }

    /** {@code min(first, second)}. */
    public static Object min(Object first, Object second) {
        return less(second, first) ? second : first;
    }
}
