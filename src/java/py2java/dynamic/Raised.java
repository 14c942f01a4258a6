package py2java.dynamic;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;

/** A Python exception on its way up: an instance of one of the program's classes, or an error of this library. */
public final class Raised extends RuntimeException {
    private static final long serialVersionUID = 1;
    /** A stack trace is slow to take, so a program that has caught this many exceptions goes without. */
    private static final int MOST_TRACED = 2000;
    private static final ThreadLocal<int[]> CAUGHT = ThreadLocal.withInitial(() -> new int[1]);

    /** The name of a built-in error, or null if {@code value} is the exception itself. */
    private final String kind;
    private final transient Object value;

    /** {@code raise exception}. */
    public Raised(Object exception) {
        this(null, exception);
    }

    /** A built-in error with its argument, or with null for none. */
    public Raised(String kind, Object argument) {
        super(null, null, false, CAUGHT.get()[0] < MOST_TRACED);
        this.kind = kind;
        this.value = argument;
    }

    /** The exception that the program raised, or None if it is the library's and has yet to be made. */
    public static Object exception(RuntimeException thrown) {
        int[] caught = CAUGHT.get();
        caught[0] = Math.min(MOST_TRACED, caught[0] + 1);
        return thrown instanceof Raised raised && raised.kind == null ? raised.value : None.VALUE;
    }

    /** Python's name for what the library, or code in the subset, threw. */
    public static String kind(RuntimeException thrown) {
        if (thrown instanceof Raised raised) {
            return raised.kind == null ? Strings.typeName(raised.value) : raised.kind;
        }
        if (thrown instanceof IndexOutOfBoundsException) {
            return "IndexError";
        }
        return thrown.getClass().getSimpleName().replace("AssertionFailure", "AssertionError");
    }

    /** Whether Python would raise this too. Java's own exceptions, such as an overflow's, are not Python's. */
    public static boolean isPythons(Throwable thrown) {
        return thrown instanceof IndexOutOfBoundsException
                || thrown instanceof RuntimeException && !thrown.getClass().getName().startsWith("java.");
    }

    /** The arguments of an error that the library threw. */
    public static TupleObject arguments(RuntimeException thrown) {
        Object argument = thrown instanceof Raised raised ? raised.value : thrown.getMessage();
        return argument == null ? TupleObject.of() : TupleObject.of(argument);
    }

    /** The arguments of a RuntimeError that stands for one of Java's own errors: just its stack trace. */
    public static TupleObject stackTrace(RuntimeException thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return TupleObject.of(trace.toString());
    }

    @Override
    public String getMessage() {
        return "KeyError".equals(kind) ? Strings.repr(value) : Strings.str(Objects.requireNonNullElse(value, ""));
    }
}
