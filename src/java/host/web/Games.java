package host.web;

import static host.web.Requests.required;
import static java.util.Objects.requireNonNullElse;

import gameai.BadInput;
import gameai.Game;
import gameai.LevelsModule;
import gameai.Position;
import gameai.RegistryModule;
import host.record.GameRecord;
import host.record.History;
import host.record.RecordFiles;
import host.record.Result;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** Answers questions about games. The page holds each game and sends it whole, so the server keeps none. */
final class Games {
    private static final String HUMAN = "human";

    /** Static members only. */
    private Games() {
    }

    /** A game under one set of rules. */
    record Variant(String game, String rules, String summary, String instructions, boolean hasPoints) {
    }

    /** A request for a new game. */
    record Start(String game, String rules, long seed, String setup, String size) {
    }

    /**
     * A game as the page holds it. A saved game is one too.
     *
     * @param ply how many of the moves lead to the position that is asked about; null for all
     * @param result with {@code ending}, what was settled off the board, as by a resignation
     */
    record Played(String game, String rules, String start, List<String> moves, Integer ply, List<String> players,
            Result result, String ending) {
        /** The game and rules. */
        Game findGame() {
            return RegistryModule.find_game(required(game, "game"), requireNonNullElse(rules, ""));
        }

        /** All the moves, played from the start. */
        History replay() {
            List<String> texts = requireNonNullElse(moves, List.<String>of());
            texts.forEach(text -> required(text, "text for a move"));
            return new History(findGame().parse_position(required(start, "start"))).followedBy(texts);
        }
    }

    /**
     * All that the page needs to show one position of a game. Players are 1 and 2.
     *
     * @param movers who made each of the game's moves
     */
    record State(String start, List<String> moves, List<Long> movers, int ply, String position, String claims,
            long side, List<String> legal, List<Long> points, Result result, String ending) {
    }

    /** What can be played, and by whom. */
    static Map<String, Object> catalogue() {
        List<Variant> variants = RegistryModule.all_games().stream().map(game ->
                new Variant(game.name, game.rules, game.summary, game.view().instructions, game.has_points())).toList();
        return Map.of("variants", variants, "levels", LevelsModule.all_levels(), "agents", Searches.agentNames(),
                "own_agents", OwnAgents.names(), "most_millis", Searches.MOST_MOVE_MILLIS,
                "most_game_bytes", Requests.MOST_BYTES, "most_results_bytes", GameLog.MOST_BYTES);
    }

    /** A new game's first position. */
    static Map<String, String> start(Start request) {
        Game game = RegistryModule.find_game(required(request.game, "game"), requireNonNullElse(request.rules, ""));
        return Map.of("start", game.start(request.seed, requireNonNullElse(request.setup, ""),
                requireNonNullElse(request.size, "")).text());
    }

    /** The position after some of a game's moves. */
    static State state(Played request) {
        History history = request.replay();
        List<String> moves = history.moveTexts();
        int ply = requireNonNullElse(request.ply, moves.size());
        if (ply < 0 || ply > moves.size()) {
            throw new BadInput("the ply must be from 0 to " + moves.size() + ", not " + ply);
        }
        Long[] movers = new Long[moves.size()];
        Position shown = history.position().copy();
        while (history.length() > 0) {
            history.undo();
            movers[history.length()] = history.position().side_to_move() + 1;
            if (history.length() == ply) {
                shown = history.position().copy();
            }
        }
        List<String> legal = shown.legal_moves().stream().map(shown::move_text).toList();
        return new State(history.start().text(), moves, List.of(movers), ply, shown.text(), shown.claims(),
                shown.side_to_move() + 1, legal, List.of(shown.points(0), shown.points(1)), Result.of(shown),
                shown.is_over() ? shown.ending() : null);
    }

    /** A game in the form that the terminal saves. */
    static GameRecord record(Played request) {
        if (required(request.players, "players").size() != 2 || request.players.contains(null)) {
            throw new BadInput("a game needs two \"players\"");
        }
        GameRecord record = GameRecord.of(request.findGame(), request.replay(), request.players);
        boolean settledOffBoard = record.result() == Result.NONE && request.result != null
                && request.result != Result.NONE;
        return settledOffBoard ? record.ended(request.result, required(request.ending, "ending"), null) : record;
    }

    /** A saved game, checked, and who may play on: a person takes over from an agent that a page cannot run. */
    static Map<String, Object> load(InputStream file) throws IOException {
        GameRecord record = RecordFiles.read(file, null);
        Game game = record.findGame();
        return Map.of("record", record, "game", game.name, "rules", game.rules,
                "seats", record.players().stream().map(Games::seatFor).toList());
    }

    /** A recorded player if a page may name it, else a person. */
    private static String seatFor(String player) {
        try {
            Searches.limitsFor(Searches.offered(player));
            return player;
        } catch (BadInput refusal) {
            return HUMAN;
        }
    }
}
