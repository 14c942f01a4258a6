package py2java.runtime;

/** Python's {@code TypeError}. */
public class TypeError extends RuntimeException {
    /** Keeps the message. */
    public TypeError(String message) {
        super(message);
    }
}
