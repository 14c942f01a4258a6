package host.python;

import gameai.BadInput;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import py2java.dynamic.Raised;
import py2java.dynamic.Unsupported;

/** Tells a compiled agent's failure in Python's terms, from the comments that lead each statement of its Java. */
final class Traceback {
    private static final int MOST_FRAMES = 40;

    private final CompiledAgent agent;
    private final Path folder;
    /** The user's own frames, outermost first. */
    private final List<Frame> frames = new ArrayList<>();

    /** A line of a file, as the agent's folder knows it, and the function that it is in. */
    private record Frame(String file, int line, String function) {
    }

    /** The traceback of something that was thrown through the agent, whose files are in this folder. */
    private Traceback(CompiledAgent agent, Path folder, Throwable thrown) {
        this.agent = agent;
        this.folder = folder;
        List<String> java = new String(agent.files().get(CompiledAgent.SOURCE), StandardCharsets.UTF_8)
                .lines().toList();
        for (StackTraceElement element : thrown.getStackTrace()) {
            int index = element.getClassName().startsWith("program.") ? element.getLineNumber() - 1 : -1;
            while (index >= 0 && !java.get(index).strip().startsWith("// ")) {
                index--;
            }
            String[] place = index < 0 ? new String[0] : java.get(index).strip().split("^// at |:");
            if (place.length == 4 && frames.size() < MOST_FRAMES) {
                frames.add(0, new Frame(fileOf(place[1]), Integer.parseInt(place[2]), place[3]));
            }
        }
    }

    /** The failure to report for something that an agent threw. */
    static AgentFailure explain(CompiledAgent agent, Path folder, Throwable thrown) {
        Traceback traceback = new Traceback(agent, folder, thrown);
        boolean isPlaced = !traceback.frames.isEmpty();
        Frame last = isPlaced ? traceback.frames.get(traceback.frames.size() - 1)
                : new Frame(traceback.fileOf("user_agent"), 0, "");
        String shown = folder.resolve(last.file).toString();
        if (!Raised.isPythons(thrown)) {
            String what = whatWasMet(thrown);
            return new NeedsPython(shown + (isPlaced ? ":" + last.line : "") + ": compiled code cannot go on at " + what
                    + " (run the file with --runtime cpython to see what Python does there)", traceback.text(""),
                    last.file, last.line, what);
        }
        String kind = Raised.kind((RuntimeException) thrown);
        String message = thrown.getMessage() == null ? "" : thrown.getMessage();
        String cause = message.isEmpty() ? kind : kind + ": " + message;
        if (isPlaced) {
            return new AgentFailure(shown + ":" + last.line + ": " + cause, traceback.text(cause + "\n"));
        } else if (thrown instanceof BadInput || kind.equals("BadInput")) {
            return new AgentFailure(message, "");
        }
        return new NeedsPython(shown + ": " + cause, "", last.file, 0, cause);
    }

    /** What a failure that is not Python's says of the program. */
    private static String whatWasMet(Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            return "very deep recursion";
        } else if (thrown instanceof ClassCastException) {
            return "a value of an unexpected type";
        }
        return thrown instanceof Unsupported ? thrown.getMessage() : thrown.toString();
    }

    /** The file of one of the agent's modules. */
    private String fileOf(String module) {
        return agent.facts("module").stream().filter(words -> words.get(1).equals(module)).findFirst().orElseThrow()
                .get(2);
    }

    /** The frames as Python lists them, and then an ending. */
    private String text(String ending) {
        StringBuilder text = new StringBuilder("Traceback (most recent call last):\n");
        for (Frame frame : frames) {
            text.append("  File \"").append(folder.resolve(frame.file)).append("\", line ").append(frame.line)
                    .append(", in ").append(frame.function).append('\n');
        }
        return frames.isEmpty() ? "" : text + ending;
    }
}
