package host.arena;

import com.fasterxml.jackson.databind.node.ObjectNode;
import gameai.BadInput;
import host.arena.results.ResultsText;
import host.cli.Json;
import host.cli.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Option;

/** The options that say where and how fast a plan is carried out. None of them changes a game. */
final class RunOptions {
    private static final int MOST_CONCURRENCY = 1024;
    /** How long Ctrl-C waits for the results to be written. */
    private static final long STOP_SECONDS = 10;

    @Option(names = "--out", paramLabel = "DIR", order = 41,
            description = "Save each game here as it ends. The same command resumes.")
    private Path out;

    @Option(names = "--json", order = 42, description = "Print the results as one JSON object.")
    private boolean json;

    @Option(names = "--concurrency", paramLabel = "N", order = 43,
            description = "Games at once (default: the cores, divided by the most threads that an entry has).")
    private Integer concurrency;

    @Option(names = "--shard", paramLabel = "K/N", order = 44,
            description = "Play only the Kth of N equal parts of the games.")
    private String shard;

    @Option(names = "--merge", paramLabel = "PATH", order = 45,
            description = "Play nothing, but add to --out the games in a shard's log, or in the logs below a folder.")
    private List<Path> merged = new ArrayList<>();

    /** Carries out a plan and prints its results. The notes are shown once nothing is left to refuse. */
    void run(Plan plan, List<String> notes) {
        long threads = plan.entries().stream().mapToLong(entry -> entry.limits().threads).max().orElseThrow();
        long atOnce = concurrency == null ? Math.max(1, Runtime.getRuntime().availableProcessors() / threads)
                : PlanOptions.within("--concurrency", concurrency, 1, MOST_CONCURRENCY);
        Shard part = shard == null ? Shard.WHOLE : Shard.parse(shard);
        if (!merged.isEmpty() && (out == null || shard != null)) {
            throw new BadInput("--merge needs --out, and cannot go with --shard");
        }
        CompletableFuture<Void> reported = new CompletableFuture<>();
        try (Archive archive = out == null ? null : new Archive(out, plan)) {
            Run run = new Run(plan, part, archive);
            merged.forEach(run::merge);
            if (archive != null && merged.isEmpty() && !run.isComplete()) {
                archive.requireOwnBuild();
            }
            notes.forEach(note -> System.err.println(Messages.oneLine(note)));
            if (merged.isEmpty()) {
                if (run.games() > 0) {
                    System.err.println("Resuming with the " + run.games() + " games in " + out + ".");
                }
                Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                    run.stop();
                    reported.completeOnTimeout(null, STOP_SECONDS, TimeUnit.SECONDS).join();
                }));
                run.play((int) atOnce);
            }
            report(run, archive);
        } finally {
            reported.complete(null);
        }
    }

    /** Prints the results, and saves them if there is an archive. */
    private void report(Run run, Archive archive) {
        ObjectNode results = run.json();
        System.out.print(json ? Json.line(results) + "\n" : ResultsText.report(results));
        System.out.flush();
        if (archive != null) {
            archive.writeResults(results);
        }
        if (!run.isComplete() && merged.isEmpty()) {
            System.err.println("Stopped after " + run.games() + " of " + run.plannedGames() + " games. "
                    + (archive == null ? "With --out DIR, a run can be resumed." : "The same command resumes."));
        }
    }
}
