package host.arena;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import gameai.BadInput;
import host.arena.results.ResultsText;
import host.cli.Json;
import host.cli.Messages;
import host.record.GameRecord;
import host.record.RecordFiles;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The folder of {@code --out}: the settings, a log that gains a line as each game ends, and the results. */
final class Archive implements AutoCloseable {
    private static final String GAMES = "games.jsonl";
    private static final String RESULTS = "results.json";
    private static final String STANDINGS = "standings.csv";

    private final Path folder;
    private final Settings settings;
    private final FileChannel lock;
    private final FileOutputStream log;
    private volatile boolean unsynced;

    /** Opens a folder that is new, or that holds games of the same plan; else BadInput, with nothing changed. */
    Archive(Path folder, Plan plan) {
        this.folder = folder;
        try {
            if (Files.isRegularFile(folder)) {
                throw new IOException("it is a file, and --out takes a folder");
            }
            settings = new Settings(plan);
            Files.createDirectories(folder);
            lock = FileChannel.open(folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                throw new IOException("another run is using it");
            }
            claim();
            dropTornLine(folder.resolve(GAMES));
            log = new FileOutputStream(folder.resolve(GAMES).toFile(), true);
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    /** Hands over the games that the folder holds. */
    void readSaved(Consumer<GameRecord> reader) {
        read(folder.resolve(GAMES), reader);
    }

    /** Hands over the games of a log, or of all the logs below a folder. They must be of this plan. */
    void readShards(Path source, Consumer<GameRecord> reader) {
        try (Stream<Path> paths = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
            Stream<Path> logs = paths.filter(path -> path.equals(source) || path.toString().endsWith(".jsonl"));
            for (Path file : logs.filter(Files::isRegularFile).sorted().toList()) {
                Path stored = file.toAbsolutePath().resolveSibling(Settings.FILE);
                if (Files.exists(stored)) {
                    admit(stored);
                }
                read(file, reader);
            }
        } catch (IOException failure) {
            throw new BadInput("cannot merge " + source + ": " + Messages.reason(failure));
        }
    }

    /** Refuses to add games to those of another build's agents. */
    void requireOwnBuild() {
        if (!settings.allowsPlay()) {
            throw new BadInput(folder + " was begun by a build with other agents: finish it with that jar, add --merge "
                    + folder + " to see its results so far, or choose another folder");
        }
    }

    /** A game as a line of the log. */
    static byte[] line(GameRecord record) {
        return (Json.line(record) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /** Adds a line in one write, after which it survives the death of this process. */
    void append(byte[] line) {
        try {
            log.write(line);
            unsynced = true;
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    /** Makes the games so far survive a power cut too. */
    void sync() {
        try {
            if (unsynced) {
                unsynced = false;
                log.getFD().sync();
            }
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    /** Writes the results, as JSON and as CSV. */
    void writeResults(JsonNode results) {
        sync();
        RecordFiles.replace(folder.resolve(RESULTS), results.toPrettyString() + "\n");
        RecordFiles.replace(folder.resolve(STANDINGS), ResultsText.csv(results));
    }

    @Override
    public void close() {
        try (lock; log) {
            sync();
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    /** Checks the stored settings, or stores them if the folder has nothing of ours to overwrite. */
    private void claim() throws IOException {
        Path stored = folder.resolve(Settings.FILE);
        if (Files.exists(stored)) {
            settings.adoptBuild(stored);
            settings.requireSame(stored);
            return;
        }
        for (String name : List.of(GAMES, RESULTS, STANDINGS)) {
            if (Files.exists(folder.resolve(name))) {
                throw new IOException("it has a " + name + " but no " + Settings.FILE);
            }
        }
        RecordFiles.replace(stored, settings.text());
    }

    /** Checks a shard's settings. The first games that come into the folder say which build all must be of. */
    private void admit(Path stored) throws IOException {
        boolean isFirst = Files.size(folder.resolve(GAMES)) == 0;
        if (isFirst) {
            settings.adoptBuild(stored);
        }
        settings.requireSame(stored);
        if (isFirst) {
            RecordFiles.replace(folder.resolve(Settings.FILE), settings.text());
        }
    }

    /** Cuts off a last line that a kill left unfinished. Its game is played again. */
    private static void dropTornLine(Path file) throws IOException {
        try (RandomAccessFile games = new RandomAccessFile(file.toFile(), "rw")) {
            long end = games.length();
            for (; end > 0; end--) {
                games.seek(end - 1);
                if (games.read() == '\n') {
                    break;
                }
            }
            games.setLength(end);
        }
    }

    /** Hands over each game of a log, but for a torn last line. */
    private static void read(Path file, Consumer<GameRecord> reader) {
        long number = 0;
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(Files.newInputStream(file),
                StandardCharsets.UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                number++;
                try {
                    if (!line.isBlank()) {
                        reader.accept(RecordFiles.fromJson(Json.MAPPER.readTree(line)));
                    }
                } catch (JsonProcessingException failure) {
                    if (lines.readLine() != null || endsInNewline(file)) {
                        throw new BadInput("it is damaged");
                    }
                }
            }
        } catch (IOException failure) {
            throw new BadInput("cannot read " + file + ": " + Messages.reason(failure));
        } catch (BadInput failure) {
            throw new BadInput(file + ", line " + number + ": " + failure.getMessage()
                    + " (delete the line to have its game played again)");
        }
    }

    /** Whether a log's last line was written to its end. */
    private static boolean endsInNewline(Path file) throws IOException {
        try (RandomAccessFile games = new RandomAccessFile(file.toFile(), "r")) {
            games.seek(games.length() - 1);
            return games.read() == '\n';
        }
    }

    /** Why the folder cannot be used. */
    private BadInput refusal(IOException failure) {
        String reason = failure instanceof JsonProcessingException ? "its " + Settings.FILE + " is damaged"
                : Messages.reason(failure);
        return new BadInput("cannot save games in " + folder + ": " + reason);
    }
}
