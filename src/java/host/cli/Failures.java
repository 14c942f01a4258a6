package host.cli;

import gameai.BadInput;
import host.agents.AgentFailure;
import java.util.concurrent.CompletionException;

/** Tells the user why a command cannot go on. */
public final class Failures {
    private static final int OWN_FAULT = 1;
    private static final int BAD_INPUT = 2;

    /** Static members only. */
    private Failures() {
    }

    /** Reports bad input in one line, and gives the exit status for it. */
    public static int refuse(String cause) {
        System.err.println("error: " + Messages.oneLine(cause));
        return BAD_INPUT;
    }

    /** Reports any failure, and gives the exit status. Only a fault of this program gets a stack trace. */
    public static int report(Throwable failure) {
        if (failure instanceof CompletionException) {
            return report(failure.getCause());
        }
        if (failure instanceof AgentFailure agents) {
            agents.traceback().lines().forEach(line -> System.err.println(line.replaceAll("\\p{Cc}", " ")));
        }
        if (failure instanceof BadInput || failure instanceof AgentFailure) {
            return refuse(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            return refuse("out of memory: use a smaller table, or raise the heap with java -Xmx");
        }
        failure.printStackTrace();
        return OWN_FAULT;
    }
}
