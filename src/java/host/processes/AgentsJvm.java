package host.processes;

import host.files.OSError;
import host.jar.OwnJar;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.Signals;

/**
 * The JVM that a user's compiled agent runs best in. Python makes an object for nearly everything, and a search
 * keeps millions. Java's default collector then takes most of the time, and a jar cannot choose another for itself.
 */
public final class AgentsJvm {
    private static final String MARK = "santorini.agents.jvm";
    private static final String PARENT = "santorini.parent";
    private static final long YOUNG_MEGABYTES = 32;

    /** Static members only. */
    private AgentsJvm() {
    }

    /** The options for a heap of this size. A small young generation keeps each pause short. */
    public static List<String> options(long heapMegabytes) {
        return List.of("-D" + MARK + "=true", "-XX:+UseSerialGC", "-XX:MaxTenuringThreshold=1",
                "-Xmn" + Math.min(YOUNG_MEGABYTES, heapMegabytes / 4) + "m", "-XX:-DontCompileHugeMethods");
    }

    /** Whether a command with a compiled agent should start again: this is no such JVM, and names no collector. */
    public static boolean isWanted() {
        return !Boolean.getBoolean(MARK)
            && ownOptions().stream().noneMatch(option -> option.matches("-XX:\\+Use\\w+GC|-agentlib.*"));
    }

    /** Runs the command in such a JVM, on the same terminal, and gives its exit status. */
    public static int run(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(OwnJar.java()));
        command.addAll(options(Runtime.getRuntime().maxMemory() >> 20));
        command.addAll(ownOptions());
        command.addAll(List.of("-D" + PARENT + "=" + ProcessHandle.current().pid(), "-jar", OwnJar.path().toString()));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS")); // Passed above.
        Signals.register("INT", () -> { }); // The terminal sends Ctrl-C to both, and the other acts on it.
        Process process = OSError.from(builder::start);
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        return process.onExit().join().exitValue();
    }

    /** In such a JVM, sees that it ends if the one that started it is killed. */
    public static void followParent() {
        Long parent = Long.getLong(PARENT);
        if (parent != null) {
            ProcessHandle.of(parent).ifPresent(handle -> handle.onExit().thenRun(() -> System.exit(1)));
        }
    }

    /** The options that this JVM was given. */
    private static List<String> ownOptions() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments();
    }
}
