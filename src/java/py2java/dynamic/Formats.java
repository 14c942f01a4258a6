package py2java.dynamic;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import py2java.runtime.Text;

/** {@code format(value, spec)}, for the usual specs. */
public final class Formats {
    private static final Pattern SPEC = Pattern.compile("(?:(?<fill>.)?(?<align>[<>^=]))?(?<sign>[-+ ]?)(?<zero>0?)"
            + "(?<width>\\d*)(?<group>[,_]?)(?:\\.(?<precision>\\d+))?(?<type>[sdbxXfeg%]?)");
    private static final int DEFAULT_PRECISION = 6;

    /** Static members only. */
    private Formats() {
    }

    /** {@code format(value, spec)}. */
    public static String format(Object value, String spec) {
        if (value instanceof PyObject object && object.special("__format__", spec, null) instanceof String own) {
            return own;
        } else if (spec.isEmpty()) {
            return Strings.str(value);
        }
        Matcher parts = SPEC.matcher(spec);
        if (parts.matches() && value instanceof String text && spec.matches("(.?[<>^])?([1-9]\\d*)?(\\.\\d+)?s?")) {
            int precision = precision(parts, text.length());
            return padded("", text.substring(0, Math.min(text.length(), precision)), parts, "<");
        }
        String digits = parts.matches() && Numbers.isNumber(value) ? digits(value, parts) : null;
        if (digits == null) {
            throw Unsupported.on("the format `" + spec + "`", value);
        }
        boolean isNegative = value instanceof Double number ? Double.compare(number, 0) < 0 : Compare.less(value, 0L);
        String sign = isNegative ? "-" : parts.group("sign").replace("-", "");
        return padded(sign, grouped(digits, parts.group("group")), parts, parts.group("zero").isEmpty() ? ">" : "=");
    }

    /** The spec's precision, or the usual one. */
    private static int precision(Matcher spec, int usual) {
        return spec.group("precision") == null ? usual : Integer.parseInt(spec.group("precision"));
    }

    /** A number's digits without its sign, or null if the spec is a rare one or does not suit it. */
    private static String digits(Object value, Matcher spec) {
        String type = spec.group("type");
        if (!spec.group("group").isEmpty() && (!spec.group("zero").isEmpty() || type.matches("[bxX]"))) {
            return null;
        } else if (type.matches("[feg%]")) {
            double size = Math.abs(Numbers.toDouble(value));
            int precision = precision(spec, DEFAULT_PRECISION);
            return type.equals("%") ? Decimals.format(100 * size, 'f', precision) + "%"
                    : Decimals.format(size, type.charAt(0), precision);
        } else if (spec.group("precision") != null || type.equals("s")) {
            return null;
        } else if (value instanceof Double number) {
            return type.isEmpty() ? Decimals.shortest(Math.abs(number)) : null;
        }
        BigInteger size = Numbers.toBig(value).abs();
        String digits = size.toString(type.equals("b") ? 2 : type.equalsIgnoreCase("x") ? 16 : 10);
        return type.equals("X") ? digits.toUpperCase(Locale.ROOT) : digits;
    }

    /** Digits with a separator between the thousands. */
    private static String grouped(String digits, String separator) {
        String whole = digits.split("\\D", 2)[0];
        return whole.replaceAll("(?<=\\d)(?=(\\d{3})+$)", separator) + digits.substring(whole.length());
    }

    /** A sign and a text, filled out to the spec's width. */
    private static String padded(String sign, String text, Matcher spec, String usualAlignment) {
        String fill = Objects.requireNonNullElse(spec.group("fill"), spec.group("zero").isEmpty() ? " " : "0");
        long missing = Long.parseLong("0" + spec.group("width")) - Text.length(sign + text);
        return switch (Objects.requireNonNullElse(spec.group("align"), usualAlignment)) {
            case "<" -> sign + text + Text.repeat(fill, missing);
            case ">" -> Text.repeat(fill, missing) + sign + text;
            case "=" -> sign + Text.repeat(fill, missing) + text;
            default -> Text.repeat(fill, missing / 2) + sign + text + Text.repeat(fill, missing - missing / 2);
        };
    }
}
