package py2java.dynamic;

import java.math.BigInteger;
import py2java.runtime.Text;

/** The operators on values of any type. Each begins with two small ints, and is small enough to inline. */
public final class Operators {
    /** Static members only. */
    private Operators() {
    }

    /** {@code left + right}. */
    public static Object add(Object left, Object right) {
        if (left instanceof Long first && right instanceof Long second) {
            long sum = first + second;
            if (((first ^ sum) & (second ^ sum)) >= 0) {
                return sum;
            }
        }
        return isFloatPair(left, right) ? (Object) (real(left) + real(right)) : addOthers(left, right);
    }

    /** {@code left - right}. */
    public static Object sub(Object left, Object right) {
        if (left instanceof Long first && right instanceof Long second) {
            long difference = first - second;
            if (((first ^ second) & (first ^ difference)) >= 0) {
                return difference;
            }
        }
        return isFloatPair(left, right) ? (Object) (real(left) - real(right)) : other(Operator.SUB, left, right);
    }

    /** {@code left * right}. */
    public static Object mul(Object left, Object right) {
        if (left instanceof Long first && right instanceof Long second) {
            long product = first * second;
            if (Math.multiplyHigh(first, second) == product >> Long.SIZE - 1) {
                return product;
            }
        }
        return isFloatPair(left, right) ? (Object) (real(left) * real(right)) : multiplyOthers(left, right);
    }

    /** {@code left / right}. */
    public static Object truediv(Object left, Object right) {
        return Numbers.isNumber(left) && Numbers.isNumber(right) ? (Object) Operator.divide(left, right)
                : other(Operator.TRUEDIV, left, right);
    }

    /** {@code left // right}. */
    public static Object floordiv(Object left, Object right) {
        return left instanceof Long first && right instanceof Long second && second > 0
                ? (Object) Math.floorDiv(first.longValue(), second.longValue()) : other(Operator.FLOORDIV, left, right);
    }

    /** {@code left % right}. */
    public static Object mod(Object left, Object right) {
        if (left instanceof Long first && right instanceof Long second && second != 0) {
            return Math.floorMod(first.longValue(), second.longValue());
        }
        return left instanceof String text ? Templates.percent(text, right) : other(Operator.MOD, left, right);
    }

    /** {@code left ** right}. */
    public static Object pow(Object left, Object right) {
        return left instanceof Long && right instanceof Long second && second == 2 ? mul(left, left)
                : other(Operator.POW, left, right);
    }

    /** {@code left << right}. */
    public static Object lshift(Object left, Object right) {
        if (left instanceof Long first && right instanceof Long count && (count & -Long.SIZE) == 0
                && first << count >> count == first) {
            return first << count;
        }
        return other(Operator.LSHIFT, left, right);
    }

    /** {@code left >> right}. */
    public static Object rshift(Object left, Object right) {
        return left instanceof Long first && right instanceof Long count && (count & -Long.SIZE) == 0
                ? (Object) (first >> count) : other(Operator.RSHIFT, left, right);
    }

    /** {@code left & right}. */
    public static Object and(Object left, Object right) {
        return left instanceof Long first && right instanceof Long second ? (Object) (first & second)
                : other(Operator.AND, left, right);
    }

    /** {@code left | right}. */
    public static Object or(Object left, Object right) {
        return left instanceof Long first && right instanceof Long second ? (Object) (first | second)
                : other(Operator.OR, left, right);
    }

    /** {@code left ^ right}. */
    public static Object xor(Object left, Object right) {
        return left instanceof Long first && right instanceof Long second ? (Object) (first ^ second)
                : other(Operator.XOR, left, right);
    }

    /** {@code -value}. */
    public static Object neg(Object value) {
        if (value instanceof Long number && number != Long.MIN_VALUE) {
            return -number;
        }
        return value instanceof Double number ? (Object) (-number) : unary("__neg__", value, 0L);
    }

    /** {@code ~value}. */
    public static Object invert(Object value) {
        return value instanceof Long number ? (Object) ~number : unary("__invert__", value, -1L);
    }

    /** {@code abs(value)}. */
    public static Object abs(Object value) {
        if (value instanceof Long number && number != Long.MIN_VALUE) {
            return Math.abs(number);
        } else if (value instanceof Double number) {
            return Math.abs(number);
        }
        return value instanceof PyObject object ? object.required("__abs__", null, null)
                : Numbers.fromBig(Numbers.toBig(value).abs());
    }

    /** {@code -value} or {@code ~value}, which for an int is what is left when it is taken from 0 or from -1. */
    private static Object unary(String name, Object value, Long from) {
        return value instanceof PyObject object ? object.required(name, null, null) : sub(from, Numbers.toBig(value));
    }

    /** Whether one is a float, and the other a float or a small int. */
    private static boolean isFloatPair(Object left, Object right) {
        return left instanceof Double ? right instanceof Double || right instanceof Long
                : left instanceof Long && right instanceof Double;
    }

    /** A float or a small int, as a float. */
    private static double real(Object number) {
        return number instanceof Double value ? value : (double) (Long) number;
    }

    /** {@code +} where it may join strings, lists or tuples. */
    private static Object addOthers(Object left, Object right) {
        if (left instanceof String first && right instanceof String second) {
            return first.concat(second);
        }
        return other(Operator.ADD, left, right);
    }

    /** {@code *} where it may repeat a string. */
    private static Object multiplyOthers(Object left, Object right) {
        if (left instanceof String || right instanceof String) {
            return left instanceof String text ? Text.repeat(text, Numbers.toLong(right)) : multiplyOthers(right, left);
        }
        return other(Operator.MUL, left, right);
    }

    /** Any operator on any values. */
    private static Object other(Operator operator, Object left, Object right) {
        Object wide = WideInt.covers(left) && WideInt.covers(right) ? WideInt.apply(operator, left, right) : null;
        return wide != null ? wide : rare(operator, left, right);
    }

    /** The same, where {@link WideInt} cannot help. */
    private static Object rare(Operator operator, Object left, Object right) {
        if (left instanceof Boolean && right instanceof Boolean && operator.isBitwise()) {
            return operator.onInts(Numbers.toBig(left), Numbers.toBig(right)).equals(1L);
        } else if (Numbers.isInt(left) && Numbers.isInt(right)) {
            return operator.onInts(Numbers.toBig(left), Numbers.toBig(right));
        } else if (Numbers.isNumber(left) && Numbers.isNumber(right)) {
            return operator.onFloats(Numbers.toDouble(left), Numbers.toDouble(right));
        }
        Object result = tried(left, operator.method, right);
        result = result != null ? result : tried(right, operator.reflected, left);
        result = result != null ? result : operator.onContainers(left, right);
        return result != null ? result : missing(operator.method, left, right);
    }

    /** What the left operand's special method gives, or else the right one's. */
    static Object special(String method, String reflected, Object left, Object right) {
        Object result = tried(left, method, right);
        result = result != null ? result : tried(right, reflected, left);
        return result != null ? result : missing(method, left, right);
    }

    /** What a value's special method gives, or null if it has none that takes this operand. */
    private static Object tried(Object value, String method, Object operand) {
        Object result = value instanceof PyObject object ? object.special(method, operand, null) : null;
        return result == PyObject.NOT_IMPLEMENTED ? null : result;
    }

    /** Throws, as neither operand has the operator. */
    private static Object missing(String method, Object left, Object right) {
        throw new Unsupported(method + " on a " + Strings.typeName(left) + " and a " + Strings.typeName(right));
    }

    /** Whether {@code +=} and its kin may change this value, where they would replace a number. */
    public static boolean isObject(Object value) {
        return value instanceof PyObject;
    }

    /** {@code left += right} and its kin, by the operator's name. Gives what the target is to hold. */
    public static Object inPlace(Object left, String name, Object right) {
        Operator operator = Operator.valueOf(name);
        Object result = tried(left, operator.inPlace, right);
        if (result != null) {
            return result;
        }
        return operator.changeContainer(left, right) ? left : other(operator, left, right);
    }

    /** {@code pow(base, exponent, modulus)}. */
    public static Object powMod(Object base, Object exponent, Object modulus) {
        BigInteger result = Numbers.toBig(base).modPow(Numbers.toBig(exponent), Numbers.toBig(modulus));
        return Numbers.fromBig(result);
    }
}
