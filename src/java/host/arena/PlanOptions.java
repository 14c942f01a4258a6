package host.arena;

import gameai.BadInput;
import gameai.Game;
import gameai.Limits;
import gameai.RegistryModule;
import gameai.rating.Sprt;
import host.agents.AgentSpec;
import host.agents.Platform;
import host.agents.Runtimes;
import host.agents.Setting;
import host.arena.outside.Allowance;
import host.arena.outside.Commands;
import host.arena.results.Results;
import host.cli.GameOptions;
import host.cli.LimitOptions;
import host.cli.StartOptions;
import host.python.Python;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that decide which games are played, and how. */
final class PlanOptions {
    private static final long MOST_PAIRS = 1_000_000;
    private static final long MOST_GAMES = 100_000_000;
    private static final long LEAST_MEGABYTES = 32;
    private static final long MOST_MEGABYTES = 1 << 20;

    @Option(names = "--pairs", paramLabel = "N", order = 1,
            description = "Starts that each two entries play, from both seats (default: all the --openings, "
                    + "else 50 in a match, 20000 with --sprt, and 5 in a tournament).")
    private Long pairs;

    @Option(names = "--openings", paramLabel = "FILE", order = 2,
            description = "Take the starts from this file, which has one position a line.")
    private Path openings;

    @Option(names = "--allow-repeats", order = 3,
            description = "If the starts run out, as with --setup choose, do not draw each side's second move.")
    private boolean allowRepeats;

    @Mixin
    private GameOptions gameOptions;

    @Mixin
    private StartOptions start;

    @Mixin
    private LimitOptions limitOptions;

    @Option(names = "--clock", paramLabel = "MS", order = 27, description = "Each side's time for a whole game.")
    private Long clock;

    @Option(names = "--increment", paramLabel = "MS", order = 28, description = "Added to the clock after each move.")
    private long increment;

    @Option(names = "--overrun", paramLabel = "MS", order = 31,
            description = "How late a timed move may be before it forfeits (default: ${DEFAULT-VALUE}).")
    private long overrun = Allowance.DEFAULT.overrun();

    @Option(names = "--timeout", paramLabel = "MS", order = 32,
            description = "How long an outside entry may take for an untimed move (default: ${DEFAULT-VALUE}).")
    private long timeout = Allowance.DEFAULT.timeout();

    @Option(names = "--start-timeout", paramLabel = "MS", order = 33,
            description = "How long an outside entry may take to get ready (default: ${DEFAULT-VALUE}).")
    private long startTimeout = Allowance.DEFAULT.startTimeout();

    @Option(names = "--memory", paramLabel = "MB", order = 34,
            description = "The memory that an outside entry may hold (default: ${DEFAULT-VALUE}).")
    private long memory = Allowance.DEFAULT.memory();

    /** The plan for these agents, or BadInput. {@code sprt} may be null. */
    Plan plan(List<AgentSpec> specs, long defaultPairs, Sprt sprt) {
        Game game = gameOptions.game();
        if (specs.size() < 2 || specs.size() > Results.MOST_ENTRIES) {
            throw new BadInput("there must be from 2 to " + Results.MOST_ENTRIES + " entries, not " + specs.size());
        }
        start.position(game, null); // Refuses a bad size or set-up now, and not in the first game.
        if (openings != null && !(start.size.isEmpty() && start.setup.isEmpty())) {
            throw new BadInput("--openings gives whole boards, so leave out --size and --setup");
        }
        List<String> starts = openings == null ? List.of() : Starts.read(openings, game);
        long count = pairs != null ? pairs : starts.isEmpty() || sprt != null ? defaultPairs : starts.size();
        long longest = Setting.TIME.largest();
        Allowance allowance = new Allowance(within("--overrun", overrun, 0, longest),
                within("--timeout", timeout, 1, longest), within("--start-timeout", startTimeout, 1, longest),
                within("--memory", memory, LEAST_MEGABYTES, MOST_MEGABYTES));
        Runtimes runtimes = limitOptions.runtimes();
        if (runtimes.python() != null || runtimes.platform() == Platform.CPYTHON) {
            Python.require(runtimes.python()); // Its absence is no fault of an entry's.
        }
        List<String> names = Entry.names(specs);
        List<Entry> entries = new ArrayList<>();
        for (AgentSpec spec : specs) {
            boolean outside = runtimes.fromSource() || spec.kind() != AgentSpec.Kind.BUILT_IN
                    || !RegistryModule.AGENT_NAMES.contains(spec.target());
            if (outside) {
                Commands.engine(spec, game, runtimes, memory); // Refuses a malformed command now.
            }
            entries.add(new Entry(names.get(entries.size()), spec, limitsFor(spec), outside));
        }
        Plan plan = new Plan(game, entries, within("--pairs", count, 1, MOST_PAIRS), start, starts, allowRepeats,
                runtimes, allowance, sprt);
        if (plan.games() > MOST_GAMES) {
            throw new BadInput("that makes " + plan.games() + " games, and the most is " + MOST_GAMES);
        }
        return plan;
    }

    /** An agent's limits. One with a depth, time or node limit of its own is not on the clock. */
    private Limits limitsFor(AgentSpec spec) {
        Limits limits = limitOptions.limitsFor(spec);
        if (clock == null && increment != 0) {
            throw new BadInput("--increment needs a --clock");
        }
        if (clock != null && limitOptions.boundSearch()) {
            throw new BadInput("give either --clock or --depth, --time and --nodes; an entry may have its own limits");
        }
        if (clock != null && !spec.boundsSearch()) {
            limits.millis = 0;
            limits.clock_millis = within("--clock", clock, 1, Setting.TIME.largest());
            limits.increment_millis = within("--increment", increment, 0, Setting.TIME.largest());
        }
        return limits;
    }

    /** An option's value, or BadInput if it is out of range. */
    static long within(String option, long value, long least, long most) {
        if (value < least || value > most) {
            throw new BadInput(option + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }
}
