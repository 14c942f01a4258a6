package host.console;

import java.util.function.UnaryOperator;

/** Where an agent's {@code input()} and its debugger read from: the console, in a command that has one. */
public final class AgentInput {
    private static volatile UnaryOperator<String> reader;

    /** Static members only. */
    private AgentInput() {
    }

    /** Lets agents read through a function from a prompt to a line, which gives null at the end of the input. */
    static void readWith(UnaryOperator<String> console) {
        reader = console;
    }

    /** Whether there is anyone to ask. */
    public static boolean isAvailable() {
        return reader != null;
    }

    /** A line, or null if there is none. */
    public static String readLine(String prompt) {
        return isAvailable() ? reader.apply(prompt) : null;
    }
}
