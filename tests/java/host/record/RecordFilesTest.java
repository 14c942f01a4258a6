package host.record;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gameai.BadInput;
import gameai.Game;
import gameai.RegistryModule;
import gameai.Rng;
import host.cli.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Game records on disk. */
class RecordFilesTest {
    private static final String SAVED = """
            {"format": "santorini-ai game", "version": 1, "game": "santorini", "rules": "standard",
             "start": "0000000000000000000000000/1/b3,d3/c2,c4", "moves": ["b3-a2+b1"],
             "players": ["human", "Zo\u00eb.py"], "result": "none"}""";

    @TempDir
    private Path folder;

    /** A game of up to {@code plies} random moves. */
    private static GameRecord randomGame(Game game, long seed, long plies) {
        Rng rng = new Rng(seed);
        History history = new History(game.start(seed, "", ""));
        while (history.length() < plies && !history.position().is_over()) {
            history.play(rng.choice(history.position().legal_moves()));
        }
        return GameRecord.of(game, history, List.of("human", "random"));
    }

    /** The message with which a file of this text is refused. */
    private String refusal(String text, Long number) throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), text);
        return assertThrows(BadInput.class, () -> RecordFiles.read(file, number)).getMessage();
    }

    /** Any game, finished or not, comes back as it was saved. */
    @Test
    void randomGamesComeBack() {
        Path file = folder.resolve("game.json");
        for (Game game : RegistryModule.all_games()) {
            for (long seed = 0; seed < 12; seed++) {
                GameRecord record = randomGame(game, seed, seed * seed);
                RecordFiles.write(file, record);
                assertEquals(record, RecordFiles.read(file, null));
            }
        }
        assertEquals(List.of("game.json"), List.of(folder.toFile().list()));
    }

    /** A file that was cut short anywhere is refused. */
    @Test
    void everyTruncationIsRefused() throws IOException {
        for (int length = 0; length < SAVED.length(); length++) {
            assertTrue(refusal(SAVED.substring(0, length), null).startsWith("cannot load"));
        }
    }

    /** Editors add byte order marks and carriage returns. */
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsWhatEditorsSave(String charset) throws IOException {
        byte[] bytes = ("\uFEFF" + SAVED.replace("\n", "\r\n") + "\r\n\r\n").getBytes(charset);
        GameRecord record = RecordFiles.read(Files.write(folder.resolve("game.json"), bytes), null);
        assertEquals(List.of("human", "Zo\u00eb.py"), record.players());
    }

    /** Each kind of damage is named. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1      | "version": 2    | format version 2
            santorini-ai game | shopping list   | not a saved game
            "moves"           | "turns"         | no "moves"
            ["b3-a2+b1"]      | 7               | "moves" is damaged
            b3-a2+b1          | b3-a1+b1        | move 1 (b3-a1+b1)
            "human",          | ''              | two "players"
            standard          | classic         | no rules called 'classic'
            "none"            | "won"           | "result" is damaged
            """)
    void namesTheDamage(String good, String bad, String cause) throws IOException {
        String message = refusal(SAVED.replace(good, bad), null);
        assertTrue(message.contains(cause), message);
    }

    /** A result is not believed against the moves. */
    @Test
    void refusesAFalseResult() throws IOException {
        GameRecord finished = randomGame(RegistryModule.find_game("", ""), 1, Long.MAX_VALUE);
        assertTrue(refusal(Json.line(finished.ended(Result.DRAW, null, null)), null).contains("its moves give"));
    }

    /** A match's log is in the order that games ended, so a game is found by its own number. */
    @Test
    void findsAGameOfAMatchByItsNumber() throws IOException {
        Game game = RegistryModule.find_game("", "");
        GameRecord first = randomGame(game, 1, 4).numbered(1, null, null);
        String log = Json.line(randomGame(game, 2, 4).numbered(2, null, null)) + "\n" + Json.line(first) + "\n";
        assertEquals(first, RecordFiles.read(Files.writeString(folder.resolve("games.jsonl"), log), 1L));
        assertTrue(refusal(log, null).contains("several games"));
        assertTrue(refusal(log, 3L).contains("no game 3 among its 2"));
    }
}
