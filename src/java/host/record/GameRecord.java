package host.record;

import com.fasterxml.jackson.annotation.JsonInclude;
import gameai.Analysis;
import gameai.Game;
import gameai.RegistryModule;
import java.util.List;

/**
 * One game as it is stored, finished or not. The last four parts may be null, and are then left out.
 *
 * @param format always {@link #FORMAT}
 * @param version the version of the format
 * @param game the game's name
 * @param rules its rules
 * @param start the first position
 * @param moves the moves from there
 * @param players who sat in each seat: "human" or an agent's spec
 * @param result who won
 * @param ending how, in words that follow "wins by"; null while the game goes on
 * @param number the game's number in its match or tournament, from 1
 * @param searches what the mover reported for each move
 * @param runtimes where each seat's agent ran; null for one that did not start, or did not say
 * @param forfeit why the loser forfeited
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record GameRecord(String format, int version, String game, String rules, String start, List<String> moves,
        List<String> players, Result result, String ending, Long number, List<Search> searches,
        List<String> runtimes, Forfeit forfeit) {
    public static final String FORMAT = "santorini-ai game";
    public static final int VERSION = 1;

    /** One move's search. Its value is from the mover's side, or null if the agent gave none. */
    public record Search(long depth, long nodes, double millis, Long value) {
        /** The figures of an analysis. */
        public static Search of(Analysis analysis) {
            Long value = analysis.depth > 0 ? Long.valueOf(analysis.value) : null;
            return new Search(analysis.depth, analysis.nodes, analysis.micros / 1000.0, value);
        }
    }

    /** What the loser did wrong, and the end of its error output. */
    public record Forfeit(String reason, String errorOutput) {
    }

    /** A game with the result that stands on its board. */
    public static GameRecord of(Game game, History history, List<String> players) {
        String ending = history.position().is_over() ? history.position().ending() : null;
        return new GameRecord(FORMAT, VERSION, game.name, game.rules, history.start().text(), history.moveTexts(),
                players, Result.of(history.position()), ending, null, null, null, null);
    }

    /** This game, lost off the board by player 0 or 1: by "resignation", or by "forfeit" with its details. */
    public GameRecord lostBy(long loser, String how, Forfeit details) {
        return ended(Result.winFor(1 - loser), how, details);
    }

    /** This game, with a result that was settled off the board. */
    public GameRecord ended(Result settled, String how, Forfeit details) {
        return new GameRecord(format, version, game, rules, start, moves, players, settled, how, number, searches,
                runtimes, details);
    }

    /** This game, with what a match knows about it. */
    public GameRecord numbered(long gameNumber, List<Search> moveSearches, List<String> seatRuntimes) {
        return new GameRecord(format, version, game, rules, start, moves, players, result, ending,
                gameNumber, moveSearches, seatRuntimes, forfeit);
    }

    /** The game and rules that were played, or BadInput. */
    public Game findGame() {
        return RegistryModule.find_game(game, rules);
    }

    /** The moves played again from the start, or BadInput if they cannot be. */
    public History replay() {
        return new History(findGame().parse_position(start)).followedBy(moves);
    }
}
