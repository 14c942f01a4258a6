package host.python;

import host.agents.AgentFailure;

/** A compiled agent met something that only CPython can settle. Where there is no falling back, that is a failure. */
public final class NeedsPython extends AgentFailure {
    private static final long serialVersionUID = 1;

    /** The place, as the agent's folder knows it, and what was met there. */
    final String file;
    final int line;
    final String what;

    /** A failure at a place, which the user knows as {@code shownFile}. */
    NeedsPython(String shownFile, String file, int line, String what, String traceback) {
        super(shownFile + ":" + line + ": compiled code cannot go on at " + what
                + " (run the file with --runtime cpython to see what Python does there)", traceback);
        this.file = file;
        this.line = line;
        this.what = what;
    }
}
