package py2java.dynamic;

/** A running generator. The compiler writes {@link #resume}, and keeps the variables in fields. */
public abstract class Generator extends Cursor {
    /** The number of the {@code yield} at which it is paused; 0 at the start and while it runs. */
    protected long pausedAt;
    private boolean finished;
    private Object thrown;

    /** Runs to the next {@code yield} and gives its value, or to the end and gives null. */
    public abstract Object resume();

    @Override
    public final Object next() {
        if (finished) {
            return null;
        }
        finished = true; // It stays so if an exception gets out.
        Object item = resume();
        finished = item == null;
        return item;
    }

    /** {@code generator.throw(exception)}. */
    public final Object raiseInside(Object exception) {
        if (finished || pausedAt == 0) {
            throw new Raised(exception);
        }
        thrown = exception;
        return nextOrStop();
    }

    /** Carries on after a {@code yield}. */
    protected final void wake() {
        pausedAt = 0;
        if (thrown != null) {
            Object exception = thrown;
            thrown = null;
            throw new Raised(exception);
        }
    }
}
