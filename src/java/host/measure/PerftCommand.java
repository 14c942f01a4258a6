package host.measure;

import gameai.BadInput;
import gameai.Game;
import gameai.LimitsModule;
import gameai.Position;
import gameai.search.PerftModule;
import host.agents.Players;
import host.agents.Runtimes;
import host.cli.GameOptions;
import host.cli.Json;
import host.cli.RuntimeOptions;
import host.cli.StartOptions;
import host.python.SourcePlayer;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import py2java.runtime.IntList;

/** The {@code perft} command. */
@Command(name = "perft", description = "Count the move sequences of a given length, to check the rules.",
        footer = {"", "Example:",
            "  perft --rules standard --position 0000000000000000000000000/1/b3,d3/c2,c4 --depth 4"})
public final class PerftCommand implements Runnable {
    private static final long NANOS_BETWEEN_REPORTS = TimeUnit.SECONDS.toNanos(3);

    @Option(names = "--position", paramLabel = "P", description = "The position (default: the seeded start).")
    private String positionText;

    @Option(names = "--depth", paramLabel = "PLIES", required = true, description = "The length of the sequences.")
    private long depth;

    @Option(names = "--divide", description = "Also print the count that follows each first move.")
    private boolean divide;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private RuntimeOptions runtimeOptions;

    @Mixin
    private GameOptions gameOptions;

    @Mixin
    private StartOptions start;

    /** What runs the rules from their source, or null to run them transpiled. */
    private SourcePlayer source;

    /** What {@code --json} prints; {@code moves} has the count for each first move. */
    record Counts(long nodes, double millis, long depth, Map<String, Long> moves) {
    }

    @Override
    public void run() {
        if (depth < 0 || depth > LimitsModule.MAX_DEPTH) {
            throw new BadInput("depth must be a whole number from 0 to " + LimitsModule.MAX_DEPTH + ", not " + depth);
        }
        Game game = gameOptions.game();
        Position position = start.position(game, positionText);
        Runtimes runtimes = runtimeOptions.runtimes();
        source = runtimes.fromSource() ? Players.fromSource("random", game, runtimes) : null;
        long emptySequences = count(position, 0);
        long started = System.nanoTime();
        Map<String, Long> moves = depth == 0 ? Map.of() : countByMove(position);
        double millis = (System.nanoTime() - started) / 1000 / 1000.0;
        long nodes = depth == 0 ? emptySequences : moves.values().stream().mapToLong(Long::longValue).sum();
        if (json) {
            System.out.println(Json.line(new Counts(nodes, millis, depth, moves)));
            return;
        }
        if (divide) {
            moves.forEach((move, count) -> System.out.println(move + " " + count));
        }
        System.out.printf("%d sequences at depth %d, in %.0f ms%n", nodes, depth, millis);
    }

    /** The count that follows each first move, with progress if that takes long. */
    private Map<String, Long> countByMove(Position position) {
        Map<String, Long> counts = new TreeMap<>();
        IntList moves = position.legal_moves();
        long lastReport = System.nanoTime();
        for (int index = 0; index < moves.size(); index++) {
            long move = moves.get(index);
            position.play(move);
            counts.put(position.move_text(move), count(position, depth - 1));
            position.undo(move);
            if (System.nanoTime() - lastReport > NANOS_BETWEEN_REPORTS) {
                lastReport = System.nanoTime();
                System.err.println("Counted " + counts.size() + " of " + moves.size() + " first moves");
            }
        }
        return counts;
    }

    /** The count on the chosen runtime. */
    private long count(Position position, long plies) {
        return source == null ? PerftModule.perft(position, plies) : source.perft(position, plies);
    }
}
