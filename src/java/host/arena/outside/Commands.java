package host.arena.outside;

import gameai.BadInput;
import gameai.Game;
import host.agents.AgentSpec;
import host.agents.AgentsJvm;
import host.agents.BuiltInAgents;
import host.agents.Runtimes;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command lines that start outside entries. No shell ever reads them. */
public final class Commands {
    /** The share of the memory cap that is Java's heap; the JVM itself needs the rest. */
    private static final double HEAP_SHARE = 0.75;

    /** Static members only. */
    private Commands() {
    }

    /** The command that makes an agent speak UGI, or BadInput. */
    public static List<String> engine(AgentSpec spec, Game game, Runtimes runtimes, long megabytes) {
        if (spec.kind() == AgentSpec.Kind.UGI) {
            return split(spec.target());
        }
        long heap = (long) (megabytes * HEAP_SHARE);
        List<String> command = java(heap);
        if (spec.kind() == AgentSpec.Kind.PYTHON || BuiltInAgents.isUsers(spec.target())) {
            command.addAll(AgentsJvm.options(heap));
            command.add("-Xms" + heap + "m"); // A heap that grows is collected whole at each step, on the clock.
        }
        Path jar = spec.kind() == AgentSpec.Kind.JAR ? spec.file().toAbsolutePath() : ownJar();
        command.addAll(List.of("-jar", jar.toString(), "engine", "--game", game.name, "--rules", game.rules));
        if (spec.kind() == AgentSpec.Kind.PYTHON) {
            command.add("--agent=" + spec.file());
        } else if (spec.kind() == AgentSpec.Kind.BUILT_IN) {
            command.add("--agent=" + spec.target());
        }
        if (spec.kind() != AgentSpec.Kind.JAR) {
            command.addAll(runtimes.options());
        }
        return command;
    }

    /** This Java with a capped heap, one collector thread, no statistics file, and its remarks on standard error. */
    static List<String> java(long heapMegabytes) {
        return new ArrayList<>(List.of(ownJava(), "-Xmx" + heapMegabytes + "m", "-XX:+UseSerialGC",
                "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr"));
    }

    /** The Java that is running. */
    public static String ownJava() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** The jar that is running. */
    public static Path ownJar() {
        try {
            return Path.of(Commands.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** A command's words. Quotes keep spaces in a word, and a command that is just a file's path needs none. */
    private static List<String> split(String command) {
        if (new File(command).isFile()) {
            return List.of(new File(command).getAbsolutePath());
        }
        List<String> words = new ArrayList<>();
        StringBuilder word = null;
        char quote = 0;
        for (char letter : (command + " ").toCharArray()) {
            if (quote == 0 && Character.isWhitespace(letter)) {
                if (word != null) {
                    words.add(word.toString());
                }
                word = null;
                continue;
            }
            word = word == null ? new StringBuilder() : word;
            if (quote == 0 && (letter == '"' || letter == '\'')) {
                quote = letter;
            } else if (letter == quote) {
                quote = 0;
            } else {
                word.append(letter);
            }
        }
        if (quote != 0) {
            throw new BadInput("the command in 'ugi:" + command + "' has a " + quote + " that is never closed");
        }
        return words;
    }
}
