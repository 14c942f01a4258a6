package host.cli;

import host.agents.Platform;
import host.agents.Runtimes;
import picocli.CommandLine.Option;

/** The options that say where agents run. */
public final class RuntimeOptions {
    @Option(names = "--runtime", paramLabel = "WHERE", order = 26,
            description = "jvm (compiled), cpython or jython. By default each agent runs on the first that serves.")
    private Platform platform;

    @Option(names = "--python", paramLabel = "PATH", order = 26,
            description = "The Python 3 for .py agents, such as a virtual environment's (default: the first on PATH).")
    private String python;

    /** What they say. */
    public Runtimes runtimes() {
        return new Runtimes(platform, python);
    }
}
