package py2java.dynamic;

import java.math.BigInteger;

/** {@code hash()}, with the values that 64-bit CPython gives under PYTHONHASHSEED=0. They decide a set's order. */
public final class Hashes {
    /** Numbers hash to their value modulo the prime 2**61 - 1, so that equal ints and floats hash alike. */
    private static final int PRIME_BITS = 61;
    private static final long PRIME = (1L << PRIME_BITS) - 1;
    private static final long INFINITY = 314_159;
    private static final int MANTISSA_BITS = 52;
    /** Three of the primes of xxHash (Collet), which tuples use. */
    private static final long XX_1 = 0x9E3779B185EBCA87L;
    private static final long XX_2 = 0xC2B2AE3D27D4EB4FL;
    private static final long XX_5 = 0x27D4EB2F165667C5L;
    /** The strings that were hashed lately, by Java's hash. Threads may overwrite each other here. */
    private static final Hashed[] RECENT = new Hashed[1 << 10];

    /** A string and its hash. */
    private record Hashed(String text, long hash) {
    }

    /** Static members only. */
    private Hashes() {
    }

    /** {@code hash(value)}. */
    public static long hash(Object value) {
        if (value instanceof Long number) {
            return number >= 0 && number < PRIME ? number : valid(number % PRIME);
        }
        return value instanceof PyObject object ? object.hash() : ofOther(value);
    }

    /** The hash of anything that is no small int and no {@link PyObject}. */
    private static long ofOther(Object value) {
        if (value instanceof String text) {
            return ofString(text);
        } else if (value instanceof Boolean flag) {
            return flag ? 1 : 0;
        } else if (value instanceof Double number) {
            return ofFloat(number);
        } else if (value instanceof WideInt wide && wide.high >= 0) {
            return (word(wide.low) + doubled(word(wide.middle), 3) + doubled(word(wide.high), 6)) % PRIME;
        } else if (Numbers.isLarge(value)) {
            return ofLargeInt(Numbers.toBig(value));
        }
        return valid(value.hashCode());
    }

    /** CPython keeps -1 for errors. */
    private static long valid(long hash) {
        return hash == -1 ? -2 : hash;
    }

    /** A remainder times 2**bits. Modulo the prime, that is a rotation of its 61 bits. */
    private static long doubled(long remainder, int bits) {
        return remainder << bits & PRIME | remainder >>> PRIME_BITS - bits;
    }

    /** An unsigned word modulo the prime. The next word up counts 2**64, which is 2**3 modulo the prime. */
    private static long word(long bits) {
        return ((bits & PRIME) + (bits >>> PRIME_BITS)) % PRIME;
    }

    /** The hash of an int beyond 64 bits. */
    private static long ofLargeInt(BigInteger number) {
        long sum = 0;
        for (BigInteger rest = number.abs(); rest.signum() != 0; rest = rest.shiftRight(PRIME_BITS)) {
            sum = (sum + (rest.longValue() & PRIME)) % PRIME;
        }
        return valid(number.signum() * sum);
    }

    /** The hash of a float, which is an int times a power of two. */
    private static long ofFloat(double number) {
        if (!Double.isFinite(number)) {
            return Double.isNaN(number) ? 0 : number > 0 ? INFINITY : -INFINITY;
        }
        int exponent = Math.getExponent(number) - MANTISSA_BITS;
        long hash = doubled((long) Math.scalb(Math.abs(number), -exponent), Math.floorMod(exponent, PRIME_BITS));
        return valid(number < 0 ? -hash : hash);
    }

    /** The hash of a tuple. */
    static long ofTuple(Object[] items) {
        long hash = XX_5;
        for (Object item : items) {
            hash = Long.rotateLeft(hash + hash(item) * XX_2, 31) * XX_1;
        }
        hash += items.length ^ XX_5 ^ 3_527_539;
        return hash == -1 ? 1_546_275_796 : hash;
    }

    /** The hash of a frozenset, in which the order of the items has no part. */
    static long ofSet(SetTable set) {
        long hash = (set.size + 1) * 1_927_868_237L;
        for (int slot = 0; slot < set.slots.length; slot++) {
            long item = set.hashes[slot];
            hash ^= set.holds(slot) ? (item ^ 89_869_747 ^ item << 16) * 3_644_798_167L : 0;
        }
        hash = (hash ^ hash >>> 11 ^ hash >>> 25) * 69_069 + 907_133_923;
        return hash == -1 ? 590_923_713 : hash;
    }

    /** The hash of a string. CPython keeps it in the string, which Java's has no room for. */
    private static long ofString(String text) {
        int slot = text.hashCode() & RECENT.length - 1;
        Hashed known = RECENT[slot];
        if (known == null || !known.text.equals(text)) {
            known = new Hashed(text, sipHash(text));
            RECENT[slot] = known;
        }
        return known.hash;
    }

    /** SipHash-1-3 (Aumasson and Bernstein) with a key of zero, over 1, 2 or 4 bytes for each character. */
    private static long sipHash(String text) {
        int width = 1;
        for (int index = 0; index < text.length(); index++) {
            char unit = text.charAt(index);
            width = Math.max(width, Character.isSurrogate(unit) ? 4 : unit > 0xFF ? 2 : 1);
        }
        long[] state = {0x736F6D6570736575L, 0x646F72616E646F6DL, 0x6C7967656E657261L, 0x7465646279746573L};
        long word = 0;
        int bytes = 0;
        for (int index = 0; index < text.length(); index += Character.charCount(text.codePointAt(index))) {
            word |= (long) text.codePointAt(index) << Byte.SIZE * (bytes % Long.BYTES);
            bytes += width;
            if (bytes % Long.BYTES == 0) {
                absorb(state, word);
                word = 0;
            }
        }
        absorb(state, word | (long) bytes << 56);
        state[2] ^= 0xFF;
        for (int round = 0; round < 3; round++) {
            absorb(state, 0);
        }
        return text.isEmpty() ? 0 : valid(state[0] ^ state[1] ^ state[2] ^ state[3]);
    }

    /** One round of SipHash, which takes in eight bytes. */
    private static void absorb(long[] state, long word) {
        state[3] ^= word;
        state[0] += state[1];
        state[2] += state[3];
        state[1] = Long.rotateLeft(state[1], 13) ^ state[0];
        state[3] = Long.rotateLeft(state[3], 16) ^ state[2];
        state[0] = Long.rotateLeft(state[0], 32) + state[3];
        state[2] += state[1];
        state[1] = Long.rotateLeft(state[1], 17) ^ state[2];
        state[3] = Long.rotateLeft(state[3], 21) ^ state[0];
        state[2] = Long.rotateLeft(state[2], 32);
        state[0] ^= word;
    }
}
