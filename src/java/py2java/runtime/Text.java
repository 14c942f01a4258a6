package py2java.runtime;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntPredicate;

/** Python's str. Lengths and indexes count code points, where Java's count UTF-16 units. */
public final class Text {
    private static final int LAST_ASCII = 127;

    /** The string of each ASCII character, so that going through a text makes none. */
    private static final String[] CHARACTERS = new String[LAST_ASCII + 1];

    static {
        for (int code = 0; code <= LAST_ASCII; code++) {
            CHARACTERS[code] = Character.toString(code);
        }
    }

    /** Static members only. */
    private Text() {
    }

    /** {@code len(text)}. */
    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /** Where a code point starts, in UTF-16 units. */
    private static int offset(String text, int index) {
        return length(text) == text.length() ? index : text.offsetByCodePoints(0, index);
    }

    /** {@code text[index]}. */
    public static String at(String text, long index) {
        int size = length(text);
        if (index < -size || index >= size) {
            throw new IndexOutOfBoundsException("string index out of range");
        }
        return character(text.codePointAt(offset(text, (int) (index < 0 ? index + size : index))));
    }

    /** The string of one character. */
    private static String character(int code) {
        return code <= LAST_ASCII ? CHARACTERS[code] : Character.toString(code);
    }

    /** {@code text[slice]}. */
    public static String slice(String text, Slice slice) {
        int size = length(text);
        int start = slice.start(size);
        int count = slice.count(size);
        if (slice.stride() == 1) {
            return text.substring(offset(text, start), offset(text, start + count));
        } else if (slice.stride() == -1 && count == size) {
            return new StringBuilder(text).reverse().toString();
        }
        return join("", characters(text).slice(slice));
    }

    /** {@code list(text)}. */
    public static PyList<String> characters(String text) {
        PyList<String> characters = new PyList<>();
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            characters.append(character(text.codePointAt(at)));
        }
        return characters;
    }

    /** {@code ord(character)}. */
    public static int ord(String character) {
        if (length(character) != 1) {
            throw new IllegalArgumentException("ord() expected one character");
        }
        return character.codePointAt(0);
    }

    /** {@code chr(code)}, for ASCII: beyond that, Jython gives a byte or an error. */
    public static String chr(long code) {
        if (code < 0 || code > LAST_ASCII) {
            throw new ValueError("chr() takes only ASCII codes");
        }
        return Character.toString((int) code);
    }

    /** {@code part in text}. */
    public static boolean isIn(String part, String text) {
        return text.contains(part);
    }

    /** {@code text * times}. */
    public static String repeat(String text, long times) {
        return times <= 0 ? "" : text.repeat(Math.toIntExact(times));
    }

    /** {@code str(failure)}. */
    public static String message(RuntimeException failure) {
        return Objects.toString(failure.getMessage(), "");
    }

    /** {@code "%.2f" % value}, which rounds the exact binary value. */
    public static String fixed(double value, int places) {
        if (Double.isNaN(value)) {
            return "nan";
        }
        String sign = Math.copySign(1, value) < 0 ? "-" : "";
        if (Double.isInfinite(value)) {
            return sign + "inf";
        }
        return sign + new BigDecimal(Math.abs(value)).setScale(places, RoundingMode.HALF_EVEN).toPlainString();
    }

    /** A number with a sign, as the {@code +} flag of a format asks. */
    public static String signed(String number) {
        return number.startsWith("-") ? number : "+" + number;
    }

    /** The same text with the decimal digits of every script as 0 to 9. */
    static String asciiDigits(String text) {
        StringBuilder result = new StringBuilder();
        for (String character : characters(text)) {
            int code = character.codePointAt(0);
            result.appendCodePoint(Character.isDigit(code) ? '0' + Character.digit(code, 10) : code);
        }
        return result.toString();
    }

    /** {@code text.lower()}. */
    public static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    /** {@code text.upper()}. */
    public static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    /** {@code text.capitalize()}. */
    public static String capitalize(String text) {
        if (text.isEmpty()) {
            return text;
        }
        String first = Character.toString(Character.toTitleCase(text.codePointAt(0)));
        return first + lower(text.substring(text.offsetByCodePoints(0, 1)));
    }

    /** Whether there are characters, and all pass a test. */
    private static boolean all(String text, IntPredicate test) {
        return !text.isEmpty() && text.codePoints().allMatch(test);
    }

    /** Whether Python takes a character for white space. */
    private static boolean isSpace(int code) {
        return Character.isWhitespace(code) || Character.isSpaceChar(code) || code == '\u0085';
    }

    /** Whether Python takes a character for a digit, as it does a raised or circled one. */
    private static boolean isDigit(int code) {
        int value = Character.getNumericValue(code);
        return Character.isDigit(code) || Character.getType(code) == Character.OTHER_NUMBER && value >= 0 && value < 10;
    }

    /** {@code text.isdigit()}. */
    public static boolean isdigit(String text) {
        return all(text, Text::isDigit);
    }

    /** {@code text.isalpha()}. */
    public static boolean isalpha(String text) {
        return all(text, Character::isLetter);
    }

    /** {@code text.isalnum()}. */
    public static boolean isalnum(String text) {
        return all(text, code -> Character.isLetterOrDigit(code) || Character.getType(code) == Character.OTHER_NUMBER
                || Character.getType(code) == Character.LETTER_NUMBER);
    }

    /** {@code text.isspace()}. */
    public static boolean isspace(String text) {
        return all(text, Text::isSpace);
    }

    /** Whether a character is one of those to strip; null stands for white space. */
    private static boolean isStripped(int code, String characters) {
        return characters == null ? isSpace(code) : characters.indexOf(code) >= 0;
    }

    /** {@code text.lstrip(characters)}. */
    public static String lstrip(String text, String characters) {
        int start = 0;
        while (start < text.length() && isStripped(text.codePointAt(start), characters)) {
            start = text.offsetByCodePoints(start, 1);
        }
        return text.substring(start);
    }

    /** {@code text.lstrip()}. */
    public static String lstrip(String text) {
        return lstrip(text, null);
    }

    /** {@code text.rstrip(characters)}. */
    public static String rstrip(String text, String characters) {
        int end = text.length();
        while (end > 0 && isStripped(text.codePointBefore(end), characters)) {
            end = text.offsetByCodePoints(end, -1);
        }
        return text.substring(0, end);
    }

    /** {@code text.rstrip()}. */
    public static String rstrip(String text) {
        return rstrip(text, null);
    }

    /** {@code text.strip(characters)}. */
    public static String strip(String text, String characters) {
        return lstrip(rstrip(text, characters), characters);
    }

    /** {@code text.strip()}. */
    public static String strip(String text) {
        return strip(text, null);
    }

    /** As many of a character as a text lacks to reach a width. */
    private static String padding(String text, long width, String fill) {
        return repeat(Character.toString(ord(fill)), Math.max(width, 0) - length(text));
    }

    /** {@code text.ljust(width, fill)}. */
    public static String ljust(String text, long width, String fill) {
        return text + padding(text, width, fill);
    }

    /** {@code text.ljust(width)}. */
    public static String ljust(String text, long width) {
        return ljust(text, width, " ");
    }

    /** {@code text.rjust(width, fill)}. */
    public static String rjust(String text, long width, String fill) {
        return padding(text, width, fill) + text;
    }

    /** {@code text.rjust(width)}. */
    public static String rjust(String text, long width) {
        return rjust(text, width, " ");
    }

    /** {@code text.center(width, fill)}. An odd space goes to the left if the width is odd. */
    public static String center(String text, long width, String fill) {
        long margin = Math.max(Math.max(width, 0) - length(text), 0);
        return ljust(repeat(fill, margin / 2 + (margin & width & 1)) + text, width, fill);
    }

    /** {@code text.center(width)}. */
    public static String center(String text, long width) {
        return center(text, width, " ");
    }

    /** {@code text.zfill(width)}. */
    public static String zfill(String text, long width) {
        int sign = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        return text.substring(0, sign) + padding(text, width, "0") + text.substring(sign);
    }

    /** {@code text.startswith(part)}. */
    public static boolean startswith(String text, String part) {
        return text.startsWith(part);
    }

    /** {@code text.endswith(part)}. */
    public static boolean endswith(String text, String part) {
        return text.endsWith(part);
    }

    /** The index of the code point at an offset, or -1 for -1. */
    private static long indexAt(String text, int offset) {
        return offset < 0 ? -1 : text.codePointCount(0, offset);
    }

    /** {@code text.find(part, start)}. */
    public static long find(String text, String part, long start) {
        int from = offset(text, new Slice(start, null, null).start(length(text)));
        return start > length(text) ? -1 : indexAt(text, text.indexOf(part, from));
    }

    /** {@code text.find(part)}. */
    public static long find(String text, String part) {
        return indexAt(text, text.indexOf(part));
    }

    /** {@code text.rfind(part)}. */
    public static long rfind(String text, String part) {
        return indexAt(text, text.lastIndexOf(part));
    }

    /** {@code text.index(part)}. */
    public static long index(String text, String part) {
        if (!text.contains(part)) {
            throw new ValueError("substring not found");
        }
        return find(text, part);
    }

    /** {@code text.count(part)}. */
    public static long count(String text, String part) {
        return part.isEmpty() ? length(text) + 1 : split(text, part).size() - 1;
    }

    /** {@code text.replace(old, replacement)}. */
    public static String replace(String text, String old, String replacement) {
        if (old.isEmpty() && !text.isEmpty()) {
            return replacement + join(replacement, characters(text)) + replacement;
        }
        return text.replace(old, replacement);
    }

    /** {@code text.split()}. */
    public static PyList<String> split(String text) {
        PyList<String> words = new PyList<>();
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || isSpace(text.charAt(end))) {
                if (end > start) {
                    words.append(text.substring(start, end));
                }
                start = end + 1;
            }
        }
        return words;
    }

    /** {@code text.split(separator)}. */
    public static PyList<String> split(String text, String separator) {
        return split(text, separator, -1);
    }

    /** {@code text.split(separator, most)}. */
    public static PyList<String> split(String text, String separator, long most) {
        if (separator.isEmpty()) {
            throw new ValueError("empty separator");
        }
        PyList<String> parts = new PyList<>();
        int start = 0;
        int end = text.indexOf(separator);
        while (end >= 0 && parts.size() != most) {
            parts.append(text.substring(start, end));
            start = end + separator.length();
            end = text.indexOf(separator, start);
        }
        parts.append(text.substring(start));
        return parts;
    }

    /** {@code separator.join(parts)}. */
    public static String join(String separator, List<String> parts) {
        return String.join(separator, parts);
    }
}
