package host.python;

/** A compiled agent met something that only CPython can settle. Where there is no falling back, that is a failure. */
public final class NeedsPython extends AgentFailure {
    private static final long serialVersionUID = 1;

    /** The place, as the agent's folder knows it, and what was met there. */
    final String file;
    final int line;
    final String what;

    /** A failure with this message and traceback, at a place. The line is 0 if only CPython can find it. */
    NeedsPython(String message, String traceback, String file, int line, String what) {
        super(message, traceback);
        this.file = file;
        this.line = line;
        this.what = what;
    }

    /** Whether a line of the agent is beyond compiled code, so that it had better start on CPython next time. */
    public boolean isLasting() {
        return line > 0;
    }
}
