package py2java.dynamic;

import java.math.BigInteger;
import java.nio.ByteBuffer;

/**
 * An int that needs more than 64 bits and at most 192, in two's complement. Hashes of positions live here, and
 * BigInteger is several times slower at this size. Each operation gives null if its result might not fit.
 */
final class WideInt extends Number {
    static final int BITS = 3 * Long.SIZE;
    private static final long serialVersionUID = 1;

    final long high;
    final long middle;
    final long low;

    /** The number with these three words. */
    private WideInt(long high, long middle, long low) {
        this.high = high;
        this.middle = middle;
        this.low = low;
    }

    /** The number with these words, as a Long if it fits one. */
    private static Object of(long high, long middle, long low) {
        long sign = low >> Long.SIZE - 1;
        return high == sign && middle == sign ? (Object) low : new WideInt(high, middle, low);
    }

    /** A number that has fewer than {@link #BITS} bits. */
    static Object of(BigInteger number) {
        return of(number.shiftRight(2 * Long.SIZE).longValue(), number.shiftRight(Long.SIZE).longValue(),
                number.longValue());
    }

    /** The same number. */
    BigInteger toBig() {
        return new BigInteger(ByteBuffer.allocate(BITS / Byte.SIZE).putLong(high).putLong(middle).putLong(low).array());
    }

    /** Whether a value is a Long or one of these. */
    static boolean covers(Object value) {
        return value instanceof Long || value instanceof WideInt;
    }

    /** A binary operator on two values that this class {@link #covers}. */
    static Object apply(Operator operator, Object left, Object right) {
        long low = ((Number) left).longValue();
        long middle = left instanceof WideInt wide ? wide.middle : low >> Long.SIZE - 1;
        long high = left instanceof WideInt wide ? wide.high : middle;
        long low2 = ((Number) right).longValue();
        long middle2 = right instanceof WideInt wide ? wide.middle : low2 >> Long.SIZE - 1;
        long high2 = right instanceof WideInt wide ? wide.high : middle2;
        boolean isWord = high2 == 0 && middle2 == 0; // The right operand is from 0 to 2**64 - 1.
        return switch (operator) {
            case AND -> of(high & high2, middle & middle2, low & low2);
            case OR -> of(high | high2, middle | middle2, low | low2);
            case XOR -> of(high ^ high2, middle ^ middle2, low ^ low2);
            case ADD -> hasRoom(high) && hasRoom(high2) ? sum(high + high2, middle, middle2, low, low2) : null;
            case MUL -> isWord ? product(high, middle, low, low2) : null;
            case LSHIFT -> isWord && low2 >= 0 && low2 < Long.SIZE ? product(high, middle, low, 1L << low2) : null;
            case RSHIFT -> isWord && low2 > 0 && low2 < Long.SIZE ? of(high >> low2,
                    middle >>> low2 | high << -low2, low >>> low2 | middle << -low2) : null;
            case MOD -> high == 0 && middle == 0 && isWord && low2 != 0 ? of(0, 0, Long.remainderUnsigned(low, low2))
                    : null;
            default -> null;
        };
    }

    /** Whether a top word is so small that adding another such, and a carry, cannot overflow. */
    private static boolean hasRoom(long high) {
        return high << 1 >> 1 == high;
    }

    /** 1 if adding two unsigned words overflows, else 0. */
    private static long carry(long first, long second) {
        return Long.compareUnsigned(first + second, first) < 0 ? 1 : 0;
    }

    /** A sum, from its top word and both operands' lower words. */
    private static Object sum(long high, long middle, long middle2, long low, long low2) {
        long carried = carry(low, low2);
        return of(high + carry(middle, middle2) + carry(middle + middle2, carried), middle + middle2 + carried,
                low + low2);
    }

    /** The high word of the product of two unsigned words. */
    private static long highProduct(long first, long second) {
        return Math.multiplyHigh(first, second) + (first >> Long.SIZE - 1 & second) + (second >> Long.SIZE - 1 & first);
    }

    /** A number times an unsigned word. */
    private static Object product(long high, long middle, long low, long factor) {
        long sign = high >> Long.SIZE - 1;
        int spare = high != sign ? Long.numberOfLeadingZeros(high ^ sign)
                : Long.SIZE + Long.numberOfLeadingZeros(middle ^ sign);
        if (spare <= Long.SIZE - Long.numberOfLeadingZeros(factor)) {
            return null;
        }
        long fromLow = highProduct(low, factor);
        return of(high * factor + highProduct(middle, factor) + carry(middle * factor, fromLow),
                middle * factor + fromLow, low * factor);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof WideInt wide && low == wide.low && middle == wide.middle && high == wide.high;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(low);
    }

    @Override
    public String toString() {
        return toBig().toString();
    }

    @Override
    public long longValue() {
        return low;
    }

    @Override
    public int intValue() {
        return (int) low;
    }

    @Override
    public double doubleValue() {
        return toBig().doubleValue();
    }

    @Override
    public float floatValue() {
        return toBig().floatValue();
    }
}
