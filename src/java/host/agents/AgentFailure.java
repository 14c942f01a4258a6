package host.agents;

/** An agent could not start, crashed or chose an illegal move. The message is one line, for its author. */
public class AgentFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String traceback;

    /** A failure with this cause. */
    public AgentFailure(String message) {
        this(message, "");
    }

    /** A failure with this cause, and the lines of its Python traceback. */
    public AgentFailure(String message, String traceback) {
        super(message);
        this.traceback = traceback;
    }

    /** The traceback, or "". */
    public String traceback() {
        return traceback;
    }
}
