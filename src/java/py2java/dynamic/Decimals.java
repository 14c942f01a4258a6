package py2java.dynamic;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import py2java.runtime.Text;

/** Floats as Python writes them. */
final class Decimals {
    /** {@code repr} turns to an exponent at this many digits before the point. */
    private static final int REPR_DIGITS = 16;
    private static final int LEAST_PLAIN_EXPONENT = -4;

    /** Static members only. */
    private Decimals() {
    }

    /** {@code repr(number)}: the fewest digits that read back as the same float. */
    static String shortest(double number) {
        if (!Double.isFinite(number) || number == 0) {
            return Text.fixed(number, 1);
        }
        int digits = 1;
        while (Double.parseDouble(rounded(number, digits).toString()) != number) {
            digits++;
        }
        String text = general(rounded(number, digits), REPR_DIGITS);
        return text.contains(".") || text.contains("e") ? text : text + ".0";
    }

    /** A float that is not negative, in the format "f", "e" or "g" with this precision. */
    static String format(double number, char type, int precision) {
        if (!Double.isFinite(number) || type == 'f') {
            return Text.fixed(number, precision);
        }
        int digits = type == 'e' ? precision + 1 : Math.max(1, precision);
        return type == 'e' ? scientific(rounded(number, digits), precision) : general(rounded(number, digits), digits);
    }

    /** A float to so many significant digits. */
    private static BigDecimal rounded(double number, int digits) {
        return new BigDecimal(number).round(new MathContext(digits, RoundingMode.HALF_EVEN));
    }

    /** The power of ten of a number's first digit. */
    private static int exponent(BigDecimal number) {
        return number.precision() - number.scale() - 1;
    }

    /** A number without trailing zeros. It has an exponent if it is tiny, or has too many digits before the point. */
    private static String general(BigDecimal number, int mostDigits) {
        BigDecimal bare = number.stripTrailingZeros();
        boolean isPlain = LEAST_PLAIN_EXPONENT <= exponent(bare) && exponent(bare) < mostDigits;
        return isPlain ? bare.toPlainString() : scientific(bare, bare.precision() - 1);
    }

    /** Such as 1.50e+03. */
    private static String scientific(BigDecimal number, int places) {
        int exponent = exponent(number);
        return number.movePointLeft(exponent).setScale(places).toPlainString() + String.format("e%+03d", exponent);
    }
}
