package py2java.runtime;

/** Python's {@code OverflowError}, where Python raises it too. */
public class OverflowError extends ArithmeticException {
    /** Keeps the message. */
    public OverflowError(String message) {
        super(message);
    }
}
