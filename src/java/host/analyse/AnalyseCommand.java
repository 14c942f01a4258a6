package host.analyse;

import gameai.Analysis;
import gameai.BadInput;
import gameai.Game;
import gameai.Limits;
import gameai.Listener;
import gameai.Position;
import gameai.PositionModule;
import gameai.search.TracingModule;
import host.agents.AgentSpec;
import host.agents.BuiltInAgents;
import host.agents.Placement;
import host.agents.Player;
import host.agents.Players;
import host.agents.Thinker;
import host.cli.GameOptions;
import host.cli.Json;
import host.cli.LimitOptions;
import host.cli.StartOptions;
import host.console.Console;
import host.record.History;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code analyse} command. */
@Command(name = "analyse", description = "Find the best move in a position, and its value.",
        footer = {"", "Examples:",
            "  analyse --position 0100030020000101200000000/1/b3,b5/b4,c4 --time 500",
            "  analyse --game dots --size 1x2 --agent alphabeta --depth 2 --trace"})
public final class AnalyseCommand implements Runnable {
    /** Long enough to load and compile the search, so that even a 10 ms limit is kept. */
    private static final long WARM_UP_MILLIS = 150;
    private static final String TRACED_AGENT = "alphabeta";
    private static final long TRACED_DEPTH = 2;

    @Option(names = "--position", paramLabel = "P", description = "The position (default: the seeded start).")
    private String positionText;

    @Option(names = "--agent", paramLabel = "AGENT", description = AgentSpec.HELP)
    private String agent;

    @Option(names = "--trace", description = "Show the whole tree of one search to --depth (default: alphabeta, "
            + "2 plies), up to 50,000 nodes.")
    private boolean trace;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private GameOptions gameOptions;

    @Mixin
    private StartOptions start;

    @Mixin
    private LimitOptions limitOptions;

    @Override
    public void run() {
        Game game = gameOptions.game();
        Position position = start.position(game, positionText);
        String fallback = trace ? TRACED_AGENT : BuiltInAgents.defaultName();
        AgentSpec spec = AgentSpec.parse(agent == null ? fallback : agent);
        try (Console console = Console.open()) {
            if (trace) {
                showTrace(console, game, position, spec);
            } else {
                showSearch(console, game, position, spec);
            }
        }
    }

    /** Searches, with a row for each depth as it ends. */
    private void showSearch(Console console, Game game, Position position, AgentSpec spec) {
        Limits limits = limitOptions.soloLimitsFor(spec);
        limits.for_analysis = true;
        Queue<Analysis> results = new ConcurrentLinkedQueue<>();
        Listener listener = json ? new Listener() : new Listener() {
            @Override
            public void progress(Analysis analysis) {
                results.add(snapshot(analysis));
            }
        };
        try (Thinker thinker = new Thinker(spec, game, limitOptions.runtimes())) {
            thinker.getReady(limits.millis > 0 ? WARM_UP_MILLIS : 0, position, limits, start.seed());
            thinker.finish();
            if (!json) {
                console.print(game.view().picture(position, PositionModule.NO_MOVE, console.colour()) + "\n");
            }
            History history = new History(position);
            Analysis analysis = console.watch("Searching", () -> thinker.search(history, limits, listener),
                    () -> results.isEmpty() ? null : row(new Report(game, position, results.remove())));
            Report report = new Report(game, position, analysis);
            console.print(json ? Json.line(fieldsOf(report, thinker.placement())) : summary(report));
        }
    }

    /** The keys of the JSON. */
    private static Map<String, Object> fieldsOf(Report report, Placement placement) {
        Map<String, Object> fields = report.fields();
        fields.put("runtime", placement.label());
        return fields;
    }

    /** A copy of a result, since the search goes on to change the last one's nodes and time. */
    private static Analysis snapshot(Analysis analysis) {
        Analysis copy = new Analysis(analysis.line, analysis.value, analysis.depth, analysis.exact);
        copy.at_most = analysis.at_most;
        copy.nodes = analysis.nodes;
        copy.micros = analysis.micros;
        return copy;
    }

    /** Searches once, and prints the tree. */
    private void showTrace(Console console, Game game, Position position, AgentSpec spec) {
        Limits limits = limitOptions.limitsFor(spec);
        if ((limitOptions.boundSearch() || spec.boundsSearch()) && limits.depth == 0) {
            throw new BadInput("--trace shows one search to a fixed depth: give --depth, not time or nodes");
        }
        try (Player player = Players.open(spec, game, limitOptions.runtimes())) {
            player.newGame(start.seed());
            Player.Traced traced = player.trace(new History(position), limits.depth > 0 ? limits.depth : TRACED_DEPTH);
            Report report = new Report(game, position, traced.analysis());
            if (json) {
                Map<String, Object> fields = fieldsOf(report, player.placement());
                fields.put("trace", TraceJson.of(traced.trace()));
                console.print(Json.line(fields));
            } else {
                console.print(TracingModule.trace_text(traced.trace()) + "\n" + summary(report));
            }
        }
    }

    /** One depth's result. */
    private static String row(Report report) {
        Analysis analysis = report.analysis();
        return String.format("depth %2d  %,14d nodes  %7.2f s  %-26s  %s", analysis.depth, analysis.nodes,
                analysis.micros / 1e6, report.verdict(), String.join(" ", report.line()));
    }

    /** The final answer. */
    private static String summary(Report report) {
        String side = " for player " + (report.position().side_to_move() + 1);
        if (report.position().is_over()) {
            return "The game is over, by " + report.position().ending() + ": " + report.verdict(side) + ".";
        }
        String move = "\nBest move: " + report.line().get(0);
        if (!report.hasValue()) {
            return move;
        }
        return move + "\nValue:     " + report.verdict(side) + "\nLine:      " + String.join(" ", report.line())
                + "\nSearch:    " + report.effort();
    }
}
