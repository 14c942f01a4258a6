package host.jython;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import gameai.Analysis;
import gameai.Game;
import gameai.Limits;
import gameai.RegistryModule;
import gameai.Thinking;
import host.agents.AgentFailure;
import host.agents.AgentSpec;
import host.agents.Platform;
import host.agents.Player;
import host.agents.Players;
import host.agents.Runtimes;
import host.analyse.TraceJson;
import host.record.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Agents on the real Jython. They share one process here, since starting it takes seconds. */
class JythonPlayerTest {
    private static final Game GAME = RegistryModule.find_game("", "");
    private static final Runtimes ON_JYTHON = new Runtimes(Platform.JYTHON, null);
    /** An agent whose last line, the fifth, is still to be written. */
    private static final String HEAD = """
            from gameai.agent import Agent

            class Mine(Agent):
                def choose_move(self, position, thinking):
            """ + " ".repeat(8);
    private static final String GOOD = HEAD + "return position.legal_moves()[0]\n";

    @TempDir
    private Path folder;

    /** A player's choice at the first start of a game, two plies deep. */
    private static Analysis think(Player player, Game game) {
        Limits limits = new Limits();
        limits.depth = 2;
        player.newGame(5);
        return player.think(new History(game.start(0, "", "")), new Thinking(limits));
    }

    /** The move of the agent that this source defines. It has a module beside it. */
    private long moveOf(String source) throws IOException {
        Path home = Files.createDirectories(folder.resolve("my agents"));
        Files.writeString(home.resolve("helpers_beside.py"), "FIRST = 0\ndef fail():\n    return [][1]\n"
                + "# Zo\u00eb\ndef half(n):\n    print(n, end='')\n    return n / 2\n");
        Path file = Files.writeString(home.resolve("mine.py"), source);
        return think(Players.open(AgentSpec.parse(file.toString()), GAME, ON_JYTHON), GAME).move();
    }

    /** Sources as people write and save them. */
    static List<String> goodSources() {
        return List.of(GOOD, GOOD.strip(), GOOD.replace("\n", "\r\n"), "\uFEFF" + GOOD, GOOD.replace("    ", "\t"),
                "# Zo\u00eb\u2019s agent\n" + GOOD, "# -*- coding: utf-8 -*-\n# Zo\u00eb\n" + GOOD,
                "import helpers_beside\n" + GOOD.replace("[0]", "[helpers_beside.FIRST]"),
                "from helpers_beside import half\nassert half(1) == 0.5\n" + GOOD,
                "import math, random\n" + GOOD.replace("[0]", "[int(math.ceil(1 / 2)) - 1]"),
                GOOD + "\nif __name__ == '__main__':\n    raise SystemExit\n");
    }

    /** All of them play the first legal move. */
    @ParameterizedTest
    @MethodSource("goodSources")
    void runsAUsersFile(String source) throws IOException {
        assertEquals(GAME.start(0, "", "").legal_moves().get(0), moveOf(source));
    }

    /** Sources with a mistake, and what must be said about it. */
    static List<Arguments> mistakes() {
        return List.of(
                arguments(HEAD + "return best\n", "mine.py:5: NameError"),
                arguments(HEAD + "return f'{position}'\n", "mine.py:5: SyntaxError"),
                arguments(HEAD + "best: int = 1\n", "install Python"),
                arguments(HEAD + "raise ValueError('Zo\u00eb')\n", "mine.py:5: ValueError: Zo\u00eb"),
                arguments(HEAD + "raise SystemExit(3)\n", "mine.py:5: SystemExit"),
                arguments(HEAD + "return self.choose_move(position, thinking)\n", "mine.py:5: RuntimeError"),
                arguments(HEAD + "return position.parse_move('z9')\n", "mine.py:5: MalformedMove"),
                arguments(HEAD + "super().prepare()\n", "install Python"),
                arguments(HEAD + "pass\n", "mine.py:4: choose_move returned None"),
                arguments(HEAD + "return 'a1-a2+a1'\n", "mine.py:4: choose_move returned 'a1-a2+a1'"),
                arguments(HEAD + "return -7\n", "mine.py:4: choose_move returned -7, which is an illegal move"),
                arguments("import numpy\n" + GOOD, "mine.py:1: ImportError"),
                arguments("import helpers_beside\n" + HEAD + "helpers_beside.fail()\n", "beside.py:3: IndexError"),
                arguments(GOOD.replace("choose_move", "choose"), "needs a method choose_move"),
                arguments(GOOD.replace(", thinking", ""), "choose_move(self, position, thinking)"),
                arguments(GOOD + GOOD.replace("Mine", "Other"), "(found: Mine, Other)"),
                arguments("", "(found: none)"));
    }

    /** Each is placed in the user's own file. */
    @ParameterizedTest
    @MethodSource("mistakes")
    void explainsAMistake(String source, String expected) {
        String message = assertThrows(AgentFailure.class, () -> moveOf(source)).getMessage();
        assertTrue(message.contains(expected), message);
    }

    /** The same source gives the same search on both runtimes, in every game. */
    @ParameterizedTest
    @ValueSource(strings = {"random", "greedy", "minimax", "alphabeta"})
    void runtimesAgree(String name) {
        for (Game game : RegistryModule.all_games()) {
            Analysis java = think(Players.open(AgentSpec.parse(name), game, Runtimes.DEFAULT), game);
            Analysis python = think(Players.open(AgentSpec.parse(name), game, ON_JYTHON), game);
            assertEquals(List.of(java.move(), java.value, java.nodes),
                    List.of(python.move(), python.value, python.nodes), game.rules);
        }
    }

    /** And the same tree. */
    @Test
    void tracesAgree() {
        List<TraceJson> traces = List.of(Runtimes.DEFAULT, ON_JYTHON).stream()
                .map(runtimes -> Players.open(AgentSpec.parse("alphabeta"), GAME, runtimes))
                .map(player -> TraceJson.of(player.trace(new History(GAME.start(0, "", "")), 2).trace())).toList();
        assertEquals(traces.get(0), traces.get(1));
    }
}
