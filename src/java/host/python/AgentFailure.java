package host.python;

/** An agent failed. The application catches this as its own class of this name, in {@code gameapp/host/errors.py}. */
public class AgentFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A failure with this cause, and its Python traceback or "". */
    AgentFailure(String cause, String traceback) {
        super(cause.replace('\n', ' ') + "\n" + traceback);
    }
}
