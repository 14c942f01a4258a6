package py2java.dynamic;

import com.sun.jna.Native;
import com.sun.jna.Platform;

/**
 * The machine's own C library of mathematics, which is the one that CPython calls. Java's logarithms and the like
 * differ from it in the last bit now and then, and that is enough to change which move a tree search picks.
 */
final class CLibrary {
    private static final int REMEMBERED_BITS = 12;
    private static final long MIXER = 0x9E3779B97F4A7C15L;
    /** A call into C is slow, and a search asks the same again and again. Threads may overwrite each other here. */
    private static final Result[] REMEMBERED = new Result[1 << REMEMBERED_BITS];

    static {
        Native.register(CLibrary.class, Platform.isWindows() ? "ucrtbase" : Platform.isMac() ? "m" : "libm.so.6");
    }

    /** A call, by the bits of its arguments, and what it gave. */
    private record Result(String name, long first, long second, double value) {
    }

    /** Static members only. */
    private CLibrary() {
    }

    /** The value of the function with this name. */
    static double call(String name, double first, double second) {
        long firstBits = Double.doubleToRawLongBits(first);
        long secondBits = Double.doubleToRawLongBits(second);
        long mixed = Long.reverseBytes(firstBits) + 31 * Long.reverseBytes(secondBits) + name.hashCode();
        int slot = (int) (mixed * MIXER >>> Long.SIZE - REMEMBERED_BITS);
        Result known = REMEMBERED[slot];
        if (known == null || known.first != firstBits || known.second != secondBits || !known.name.equals(name)) {
            known = new Result(name, firstBits, secondBits, compute(name, first, second));
            REMEMBERED[slot] = known;
        }
        return known.value;
    }

    /** Calls into C. */
    private static double compute(String name, double first, double second) {
        return switch (name) {
            case "exp" -> exp(first);
            case "log" -> log(first);
            case "log2" -> log2(first);
            case "log10" -> log10(first);
            case "log1p" -> log1p(first);
            case "sin" -> sin(first);
            case "cos" -> cos(first);
            case "tanh" -> tanh(first);
            case "atan" -> atan(first);
            case "pow" -> pow(first, second);
            default -> throw new AssertionError(name);
        };
    }

    /** e to the power x. */
    private static native double exp(double x);

    /** The natural logarithm. */
    private static native double log(double x);

    /** The logarithm to base 2. */
    private static native double log2(double x);

    /** The logarithm to base 10. */
    private static native double log10(double x);

    /** The natural logarithm of 1 + x. */
    private static native double log1p(double x);

    /** The sine. */
    private static native double sin(double x);

    /** The cosine. */
    private static native double cos(double x);

    /** The hyperbolic tangent. */
    private static native double tanh(double x);

    /** The inverse tangent. */
    private static native double atan(double x);

    /** x to the power y. */
    private static native double pow(double x, double y);
}
