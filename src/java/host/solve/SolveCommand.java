package host.solve;

import gameai.Agent;
import gameai.Analysis;
import gameai.BadInput;
import gameai.Game;
import gameai.Limits;
import gameai.Position;
import gameai.PositionModule;
import gameai.proof.Claim;
import host.agents.Thinker.Search;
import host.analyse.Report;
import host.arena.Starts;
import host.cli.GameOptions;
import host.cli.Json;
import host.cli.StartOptions;
import host.console.Console;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code solve} command. */
@Command(name = "solve", description = "Prove who wins a position, or check a proof.",
        footer = {"", "Examples:", "  solve --seed 7 --proof proof.txt", "  solve --verify proof.txt",
            "  solve --game dots --size 2x3"})
public final class SolveCommand implements Runnable {
    @Option(names = "--position", paramLabel = "P", description = "The position (default: the seeded start).")
    private String positionText;

    @Option(names = "--openings", paramLabel = "FILE",
            description = "Solve each position of this file. --proof and --verify then name a folder.")
    private Path openings;

    @Option(names = "--proof", paramLabel = "FILE", description = "Write the winner's whole strategy to this file.")
    private Path proof;

    @Option(names = "--verify", paramLabel = "FILE",
            description = "Check the proof in this file. Without --proof, nothing is searched.")
    private Path verify;

    @Option(names = "--no-book", description = "Do not trust the opening book.")
    private boolean noBook;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private GameOptions gameOptions;

    @Mixin
    private StartOptions start;

    @Mixin
    private SolveLimits solveLimits;

    /** Made for the first search, and then kept. */
    private Agent solver;

    @Override
    public void run() {
        Game game = gameOptions.game();
        boolean named = positionText != null || start.seed != null || !(start.setup + start.size).isEmpty();
        if (openings != null && named) {
            throw new BadInput("--openings gives the positions, so leave out --position, --seed, --size and --setup");
        }
        List<Map<String, Object>> results = new ArrayList<>();
        try (Console console = Console.open()) {
            try {
                if (openings == null) {
                    treat(console, other -> start.position(other, positionText), named, "", results);
                } else {
                    List<String> texts = Starts.read(openings, game);
                    for (int index = 0; index < texts.size() && !console.wasInterrupted(); index++) {
                        String text = texts.get(index);
                        treat(console, other -> other.parse_position(text), true, index + 1 + ".txt", results);
                    }
                }
            } finally { // A result stands even if its proof could not be written.
                if (json && !results.isEmpty()) {
                    console.print(Json.line(openings == null ? results.get(0) : Map.of("results", results)));
                }
            }
        }
    }

    /**
     * Solves one position, checks its proof, or both. A proof's own claim is checked unless the position was
     * {@code named}. {@code fileName} is the proof's name in a folder of proofs, or "" if the options name a file.
     */
    private void treat(Console console, Function<Game, Position> position, boolean named, String fileName,
            List<Map<String, Object>> results) {
        Map<String, Object> fields = new LinkedHashMap<>();
        boolean onlyVerify = verify != null && proof == null;
        if (!onlyVerify) {
            ProofFile file = proof == null ? null : new ProofFile(proof.resolve(fileName));
            Report report = solve(console, position.apply(gameOptions.game()));
            fields.putAll(fieldsOf(report));
            results.add(fields);
            if (file == null || !writeProof(console, report, file, fields)) {
                return;
            }
        }
        if (verify != null) {
            ProofReader reader = new ProofReader(verify.resolve(fileName), gameOptions,
                    named ? position : game -> null);
            console.showProgress(reader::progress, reader::check);
            fields.putAll(reader.fields());
            say(console, reader.summary());
        }
        if (onlyVerify) {
            results.add(fields);
        }
    }

    /** Searches with an empty table, and says what was proved. */
    private Report solve(Console console, Position position) {
        Game game = gameOptions.game();
        Limits limits = solveLimits.limits();
        if (solver == null) {
            CompletableFuture<Void> hints = JitHints.give();
            solver = game.solver(!noBook);
            solver.prepare(position, limits);
            hints.join();
        } else {
            solver.new_game(0);
        }
        Analysis found = console.watch("Solving " + position.text(),
                () -> Search.start(limits, thinking -> solver.think(position, thinking)), () -> null);
        Report report = new Report(game, position, found);
        String board = openings == null ? game.view().picture(position, PositionModule.NO_MOVE, console.colour()) : "";
        say(console, board + "\n\nPosition:  " + position.text() + "\n" + summary(report));
        return report;
    }

    /** Writes the winner's strategy and adds its length to the fields, or returns false if nobody wins. */
    private boolean writeProof(Console console, Report report, ProofFile file, Map<String, Object> fields) {
        if (report.winner() == PositionModule.NOBODY) {
            System.err.println("No proof is written, since no player is proved to win.");
            return false;
        }
        Claim claim = new Claim(report.game(), report.position(), report.winner());
        long lines = file.write(claim, solver, solveLimits.limits(), console);
        fields.put("lines", lines);
        say(console, String.format("Proof:     %,d lines in %s", lines, file.path()));
        return true;
    }

    /** Prints text that is meant for people, unless JSON is wanted. */
    private void say(Console console, String text) {
        if (!json) {
            console.print(text);
        }
    }

    /** The keys of the JSON. Nothing that is only a guess is given. */
    private static Map<String, Object> fieldsOf(Report report) {
        Map<String, Object> fields = report.fields();
        fields.remove("depth");
        fields.remove("line");
        if (!report.analysis().exact) {
            fields.put("move", null);
            fields.put("value", null);
        }
        fields.put("winner", report.analysis().exact ? Long.valueOf(report.winner() + 1) : null);
        return fields;
    }

    /** The answer in words. */
    private static String summary(Report report) {
        Analysis found = report.analysis();
        long mover = report.position().side_to_move();
        String effort = String.format("\nSearch:    %,d nodes, %.2f s", found.nodes, found.micros / 1e6);
        if (!found.exact) {
            return "Result:    unproved, as the search was stopped or reached its limit" + effort;
        }
        long winner = report.winner();
        return "Result:    " + (winner == PositionModule.NOBODY ? "a draw" : "player " + (winner + 1) + " wins")
                + "\nValue:     " + report.verdict(" for player " + (mover + 1))
                + (report.line().isEmpty() ? "" : "\nMove:      " + report.line().get(0)) + effort;
    }
}
