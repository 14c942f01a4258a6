package host.cli;

import gameai.Limits;
import host.agents.AgentSpec;
import host.agents.Runtimes;
import host.agents.Setting;
import java.util.EnumMap;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how agents think, unless an agent's own spec says otherwise. */
public final class LimitOptions {
    /** The time for a move when no depth, time or node limit is given. */
    public static final long DEFAULT_MILLIS = 1000;
    private static final int MOST_DEFAULT_THREADS = 8;

    private final Map<Setting, Long> given = new EnumMap<>(Setting.class);

    @Mixin
    private RuntimeOptions runtimeOptions;

    /** Sets the depth limit. */
    @Option(names = "--depth", paramLabel = "PLIES", order = 21, description = "Search this many plies ahead.")
    public void setDepth(String text) {
        given.put(Setting.DEPTH, Setting.DEPTH.parse(text));
    }

    /** Sets the time limit. */
    @Option(names = "--time", paramLabel = "MS", order = 22,
            description = "Think this long a move (default: 1000, if no limit is given).")
    public void setTime(String text) {
        given.put(Setting.TIME, Setting.TIME.parse(text));
    }

    /** Sets the node limit. */
    @Option(names = "--nodes", paramLabel = "N", order = 23, description = "Search this many nodes a move.")
    public void setNodes(String text) {
        given.put(Setting.NODES, Setting.NODES.parse(text));
    }

    /** Sets the number of threads. */
    @Option(names = "--threads", paramLabel = "N", order = 24,
            description = "Threads for the champion (default: 1; in play and analyse by time, up to 8 cores).")
    public void setThreads(String text) {
        given.put(Setting.THREADS, Setting.THREADS.parse(text));
    }

    /** Sets the table's size. */
    @Option(names = "--table", paramLabel = "MB", order = 25,
            description = "Size of the champion's transposition table (default: 32).")
    public void setTable(String text) {
        given.put(Setting.TABLE, Setting.TABLE.parse(text));
    }

    /** Where agents are to run. */
    public Runtimes runtimes() {
        return runtimeOptions.runtimes();
    }

    /** Whether a depth, time or node limit was given. */
    public boolean boundSearch() {
        return Setting.boundSearch(given);
    }

    /** An agent's limits, on one thread unless more were asked for. */
    public Limits limitsFor(AgentSpec spec) {
        Limits limits = new Limits();
        given.forEach((setting, value) -> {
            if (!setting.boundsSearch() || !spec.boundsSearch()) {
                setting.apply(limits, value);
            }
        });
        spec.settings().forEach((setting, value) -> setting.apply(limits, value));
        if (!boundSearch() && !spec.boundsSearch()) {
            limits.millis = DEFAULT_MILLIS;
        }
        return limits;
    }

    /** The same, for an agent that has the machine to itself: under time alone, it takes the cores. */
    public Limits soloLimitsFor(AgentSpec spec) {
        Limits limits = limitsFor(spec);
        boolean chosen = given.containsKey(Setting.THREADS) || spec.settings().containsKey(Setting.THREADS);
        if (!chosen && limits.depth == 0 && limits.nodes == 0) {
            limits.threads = Math.min(MOST_DEFAULT_THREADS, Runtime.getRuntime().availableProcessors());
        }
        return limits;
    }
}
