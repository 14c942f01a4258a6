package host.agents;

import gameai.BadInput;
import gameai.RegistryModule;
import host.cli.Failures;
import host.python.AgentCompiler;
import host.python.CompiledAgent;
import host.python.Python;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A step of the build: compiles the agents that {@code -Dagent} names, and lists them for {@link BuiltInAgents}. */
public final class Packer {
    /** Leads the name of an agent whose file is called after a built-in one. */
    private static final String OWN_PREFIX = "my-";

    /** Static members only. */
    private Packer() {
    }

    /** Takes the folder of classes, the Python to use, the value of {@code -Dagent}, and {@code -Ddefault=NAME}. */
    public static void main(String[] args) throws IOException {
        try {
            pack(Path.of(args[0]), args[1], args[2], args[3].split("=", 2)[1]);
        } catch (BadInput | AgentFailure failure) {
            System.exit(Failures.report(failure));
        }
    }

    /** Writes the agents and their list, in place of those of an earlier build. */
    private static void pack(Path classes, String python, String agent, String wanted) throws IOException {
        String builtIn = agent.toLowerCase(Locale.ROOT);
        Map<String, CompiledAgent> agents = RegistryModule.AGENT_NAMES.contains(builtIn) ? Map.of()
                : compile(Python.require(python), Path.of(agent));
        List<String> lines = new ArrayList<>(agents.keySet());
        lines.add(0, agents.isEmpty() ? builtIn : defaultOf(lines, wanted));
        Path folder = Files.createDirectories(classes.resolve(BuiltInAgents.FOLDER));
        for (Path stale : listed(folder)) {
            Files.delete(stale);
        }
        for (int index = 1; index < lines.size(); index++) {
            Files.write(folder.resolve(index - 1 + ".zip"), agents.get(lines.get(index)).zip());
        }
        Files.createDirectories(classes.resolve(BuiltInAgents.LIST).getParent());
        Files.write(classes.resolve(BuiltInAgents.LIST), lines);
    }

    /** The agent of a file, or those of a folder, by name. A file that defines none is a helper there. */
    private static Map<String, CompiledAgent> compile(Python python, Path source) throws IOException {
        boolean isFolder = Files.isDirectory(source);
        if (!isFolder && !isPython(source)) {
            throw new BadInput("unknown agent in -Dagent=" + source + ": choose one of "
                    + String.join(", ", RegistryModule.AGENT_NAMES) + ", or a .py file or a folder that exists");
        }
        Map<String, CompiledAgent> agents = new LinkedHashMap<>();
        for (Path file : isFolder ? listed(source) : List.of(source)) {
            if (!isPython(file) || isFolder && !AgentCompiler.mayHoldAgent(python, file)) {
                continue;
            }
            CompiledAgent compiled = new AgentCompiler(python, file).compileAfresh();
            String refusal = compiled.refusal(file.resolveSibling(""));
            if (refusal != null) {
                // One that cannot even be loaded says why, and then there is no need for the refusal.
                Players.open(new AgentSpec(file.toString(), AgentSpec.Kind.PYTHON, file.toString(), Map.of()),
                        RegistryModule.find_game("", ""), new Runtimes(Platform.CPYTHON, python.executable())).close();
                throw new BadInput("cannot compile " + refusal);
            } else if (agents.put(nameOf(file.getFileName().toString()), compiled) != null) {
                throw new BadInput("two files give their agents the name of " + file + ": rename one");
            }
        }
        if (agents.isEmpty()) {
            throw new BadInput("no .py file in " + source + " defines a subclass of Agent");
        }
        return agents;
    }

    /** The default among the user's agents. */
    private static String defaultOf(List<String> names, String wanted) {
        String name = wanted.isEmpty() && names.size() == 1 ? names.get(0) : nameOf(wanted);
        if (!names.contains(name)) {
            throw new BadInput("say which agent the jar plays, with -Ddefault=NAME: one of "
                    + String.join(", ", names));
        }
        return name;
    }

    /** The name of a file's agent. */
    private static String nameOf(String file) {
        String name = file.toLowerCase(Locale.ROOT).replaceFirst("\\.py$", "").replace(':', '-').strip();
        return RegistryModule.AGENT_NAMES.contains(name) || name.equals("human") ? OWN_PREFIX + name : name;
    }

    /** Whether a path is that of a Python file. */
    private static boolean isPython(Path path) {
        return Files.isRegularFile(path) && path.toString().toLowerCase(Locale.ROOT).endsWith(".py");
    }

    /** What a folder holds, in order, less its hidden files. */
    private static List<Path> listed(Path folder) throws IOException {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.filter(path -> !path.getFileName().toString().startsWith(".")).sorted().toList();
        }
    }
}
