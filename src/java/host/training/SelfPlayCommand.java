package host.training;

import gameai.Agent;
import gameai.BadInput;
import gameai.Game;
import gameai.Limits;
import gameai.RegistryModule;
import gameai.RngModule;
import gameai.santorini.training.SelfplayModule;
import host.cli.Messages;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code selfplay} command, which {@code python -m lab.santorini} runs. */
@Command(name = "selfplay", description = "Play Santorini games to train the champion on (see lab.santorini).")
public final class SelfPlayCommand implements Runnable {
    @Option(names = "--rules", paramLabel = "RULES", description = "orthogonal (the default) or standard.")
    private String rules = "";

    @Option(names = "--agent", paramLabel = "NAME", description = "A built-in agent (default: champion).")
    private String agentName = "champion";

    @Option(names = "--nodes", paramLabel = "N", required = true, description = "Search this many nodes a move.")
    private long nodes;

    @Option(names = "--games", paramLabel = "N", required = true, description = "How many games to play.")
    private long games;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same games.")
    private long seed;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "Gets a line a game; resumed.")
    private Path out;

    @Override
    public void run() {
        if (nodes < 1 || games < 1) {
            throw new BadInput("--nodes and --games must be at least 1");
        }
        Game game = RegistryModule.find_game("santorini", rules);
        Agent agent = RegistryModule.make_agent(agentName.toLowerCase(Locale.ROOT), game, seed);
        Limits limits = new Limits();
        limits.nodes = nodes;
        try (FileChannel file = FileChannel.open(out, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            GameCount count = new GameCount(resume(file, SelfplayModule.games_header(game) + "\n"));
            for (; count.games() < games; count.add()) {
                long gameSeed = RngModule.derive_seed(seed, count.games());
                append(file, SelfplayModule.play_game(game, agent, limits, gameSeed) + "\n");
            }
        } catch (IOException failure) {
            throw new BadInput("cannot write " + out + ": " + Messages.reason(failure));
        }
    }

    /** Leaves the file with its header and its whole lines, and counts the games in it. */
    private long resume(FileChannel file, String header) throws IOException {
        if (file.size() == 0) {
            append(file, header);
        }
        String text = Files.readString(out, StandardCharsets.ISO_8859_1); // One character for each byte.
        if (!text.startsWith(header)) {
            throw new BadInput(out + " holds something other than self-play games under these rules");
        }
        file.truncate(text.lastIndexOf('\n') + 1);
        return text.chars().filter(letter -> letter == '\n').count() - 1;
    }

    /** Adds a line to the end of the file. */
    private static void append(FileChannel file, String line) throws IOException {
        file.write(StandardCharsets.US_ASCII.encode(line), file.size());
    }
}
