package host.measure;

import com.sun.management.ThreadMXBean;
import gameai.Analysis;
import gameai.Game;
import gameai.Limits;
import gameai.Thinking;
import host.agents.AgentSpec;
import host.agents.BuiltInAgents;
import host.agents.Player;
import host.agents.Players;
import host.analyse.Report;
import host.cli.GameOptions;
import host.cli.Json;
import host.cli.LimitOptions;
import host.record.History;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code bench} command. */
@Command(name = "bench", description = "Run fixed searches, for a node signature and the speed.",
        footer = {"", "With no limit given, each position is searched to a depth that the game chooses.",
            "On one thread the node count then changes only if the search's behaviour does."})
public final class BenchCommand implements Runnable {
    @Option(names = "--agent", paramLabel = "AGENT", description = AgentSpec.HELP)
    private String agent = BuiltInAgents.defaultName();

    @Option(names = "--seed", paramLabel = "N", description = "Fixes how the agent breaks ties (default: 0).")
    private long seed;

    @Option(names = "--warm-up", paramLabel = "MS",
            description = "Search this long first, so that the code is compiled (default: 2000).")
    private int warmUpMillis = 2000;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private GameOptions gameOptions;

    @Mixin
    private LimitOptions limitOptions;

    /** What {@code --json} prints. The bytes are those that the search's own thread allocated. */
    record Totals(String agent, long nodes, double millis, long nodesPerSecond, long allocatedBytes,
            List<Map<String, Object>> searches) {
    }

    @Override
    public void run() {
        Game game = gameOptions.game();
        AgentSpec spec = AgentSpec.parse(agent);
        Limits limits = limitOptions.limitsFor(spec);
        if (!limitOptions.boundSearch() && !spec.boundsSearch()) {
            limits.millis = 0;
            limits.depth = game.benchmark().depth_for(spec.target());
        }
        PrintStream out = System.out;
        System.setOut(System.err);
        try (Player player = Players.open(spec, game, limitOptions.runtimes())) {
            if (warmUpMillis > 0) {
                player.warmUp(warmUpMillis);
            }
            Totals totals = searchAll(player, game, limits, out);
            out.println(json ? Json.line(totals) : String.format("%s: %d nodes in %.0f ms, %,d nodes a second",
                    totals.agent(), totals.nodes(), totals.millis(), totals.nodesPerSecond()));
        }
    }

    /** Searches each bench position as the first of a new game. */
    private Totals searchAll(Player player, Game game, Limits limits, PrintStream out) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        List<Map<String, Object>> searches = new ArrayList<>();
        long nodes = 0;
        long micros = 0;
        long bytes = 0;
        for (String text : game.benchmark().positions) {
            History history = new History(game.parse_position(text));
            player.prepare(history.position(), limits);
            player.newGame(seed);
            long before = threads.getCurrentThreadAllocatedBytes();
            Analysis analysis = player.think(history, new Thinking(limits));
            bytes += threads.getCurrentThreadAllocatedBytes() - before;
            nodes += analysis.nodes;
            micros += analysis.micros;
            Report report = new Report(game, history.position(), analysis);
            searches.add(report.fields());
            if (!json) {
                out.printf("%2d  %-9s %s%n", searches.size(), report.fields().get("move"), report.effort());
            }
        }
        long speed = Math.round(nodes * 1e6 / Math.max(1, micros));
        return new Totals(agent, nodes, micros / 1000.0, speed, bytes, searches);
    }
}
