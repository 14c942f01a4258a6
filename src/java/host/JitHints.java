package host;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Gets a proof to full speed sooner. Left alone, HotSpot inlines the recursive searches into each other, and
 * spends seconds on compiling the results. A jar cannot pass flags to its JVM, but it can add compiler directives.
 */
final class JitHints {
    private static final List<String> COMPILED_APART = List.of("ProofSearch.attack", "ProofSearch.defend",
            "ProofSearch.try_*", "ProofSearch.take_turn", "ProofSearch.estimate_children",
            "ProofSearch.drop_quick_losses", "CostEstimator.ease", "TacticsModule.unanswerable_threat",
            "TacticsModule.write_safe_moves", "Situations.see", "Network.score", "Network.expand", "Search.search*",
            "Search.try_move", "Search.quiesce", "Ordering.list_*");

    /** Static members only. */
    private JitHints() {
    }

    /** Hands the directives over, in a file as HotSpot requires. */
    static void give() {
        String rules = COMPILED_APART.stream().map(method -> "\"-gameai/santorini/champion/" + method + "\"")
                .collect(Collectors.joining(","));
        try {
            Path file = Files.createTempFile("santorini-ai", ".json");
            try {
                Files.writeString(file, "[{match: \"gameai/*.*\", inline: [" + rules + "]}]");
                ManagementFactory.getPlatformMBeanServer().invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"), "compilerDirectivesAdd",
                        new Object[] {new String[] {file.toString()}}, new String[] {String[].class.getName()});
            } finally {
                Files.delete(file);
            }
        } catch (IOException | JMException | LinkageError refusal) {
            // Another kind of JVM gives the same results without the hints.
        }
    }
}
