package host.arena.results;

import com.fasterxml.jackson.databind.node.ObjectNode;
import gameai.BadInput;
import gameai.Game;
import gameai.Position;
import gameai.rating.Crosstable;
import gameai.rating.Outcome;
import gameai.rating.Sprt;
import host.agents.Platform;
import host.record.GameRecord;
import host.record.History;
import host.record.Result;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/**
 * Turns game records into results. Records may come in any order and from any thread, and are not kept.
 * Games 1 and 2 are a pair, with one start and the seats swapped; so are games 3 and 4, and so on.
 */
public final class Results {
    public static final int MOST_ENTRIES = 200;

    final Game game;
    final List<String> names = new ArrayList<>();
    final Crosstable table = new Crosstable(0);
    /** Null if there is no sequential test. */
    final Sprt sprt;
    /** Each entry's lowest-numbered forfeit, as an example of what is wrong with it. */
    final Map<Integer, GameRecord> firstForfeits = new HashMap<>();
    /** The slowest runtime that each entry is known to have played on. */
    final Map<Long, Platform> runtimes = new HashMap<>();

    private final Map<String, Integer> entries = new HashMap<>();
    /** Counted games whose other half has not come, by pair. */
    private final Map<Long, Outcome> unpaired = new HashMap<>();
    /** Games that a sequential test cannot count before earlier ones, by number. */
    private final Map<Long, Played> early = new HashMap<>();
    private String accepted = "";

    /** A game, and what the statistics take from it. The record is kept only for a forfeit. */
    private record Played(Long number, Outcome outcome, GameRecord forfeited) {
    }

    /** No games yet. Entries are known by the names in the records. */
    public Results(Game game) {
        this(game, List.of(), null);
    }

    /** No games yet between these entries. {@code sprt}, which needs two entries and numbered games, may be null. */
    public Results(Game game, List<String> names, Sprt sprt) {
        this.game = game;
        this.sprt = sprt;
        names.forEach(this::entry);
    }

    /** Counts a finished game, or throws BadInput. */
    public void add(GameRecord record) {
        if (!record.game().strip().equalsIgnoreCase(game.name)
                || !record.rules().strip().equalsIgnoreCase(game.rules)) {
            throw new BadInput("it is not a game of " + game.name + " under the " + game.rules + " rules");
        }
        add(record, new History(game.parse_position(record.start())).followedBy(record.moves()));
    }

    /**
     * The same for a game that has just been played, which saves reading its moves. The history is used up.
     * A sequential test counts games in their order up to its verdict, so that it neither favours the games
     * that end soonest nor depends on how many run at once.
     */
    public void add(GameRecord record, History history) {
        Played played = new Played(record.number(), outcome(record, history), record.forfeit() == null ? null : record);
        synchronized (this) {
            noteRuntimes(record.runtimes(), played.outcome());
            if (sprt == null) {
                count(played);
                return;
            }
            early.put(played.number(), played);
            while (accepted.isEmpty() && early.containsKey(table.games + 1)) {
                count(early.remove(table.games + 1));
                if (table.games % 2 == 0) {
                    accepted = sprt.accepted(table.meeting(0, 1).pairs);
                }
            }
        }
    }

    /** Takes note of where a game's entries ran, if its record says. */
    private void noteRuntimes(List<String> labels, Outcome outcome) {
        for (int seat = 0; labels != null && seat < Math.min(2, labels.size()); seat++) {
            Platform platform = Platform.labelled(labels.get(seat));
            if (platform != null) {
                runtimes.merge(outcome.entries.at(seat), platform, BinaryOperator.maxBy(Platform::compareTo));
            }
        }
    }

    /** The number of games counted. */
    public synchronized long games() {
        return table.games;
    }

    /** The hypothesis that the sequential test has accepted, "H0" or "H1"; else "". */
    public synchronized String accepted() {
        return accepted;
    }

    /** The standings and the crosstable; for two entries, the figures of a match as well. See docs/matches.md. */
    public synchronized ObjectNode json() {
        return new ResultsJson(this).build();
    }

    /** Adds a game to the totals. */
    private void count(Played played) {
        Outcome outcome = played.outcome();
        table.add_game(outcome);
        if (played.number() == null) {
            return;
        }
        long pair = (played.number() - 1) / 2;
        Outcome other = unpaired.remove(pair);
        if (other == null) {
            unpaired.put(pair, outcome);
        } else if (other.entries.at(0) == outcome.entries.at(1) && other.entries.at(1) == outcome.entries.at(0)) {
            table.add_pair(other, outcome);
        }
        if (played.forfeited() != null) {
            firstForfeits.merge((int) outcome.entries.at(1 - outcome.winner), played.forfeited(),
                    (old, next) -> old.number() < next.number() ? old : next);
        }
    }

    /** The number of the entry with this name, which is added if it is new. */
    private synchronized int entry(String name) {
        if (!entries.containsKey(name)) {
            if (names.size() == MOST_ENTRIES) {
                throw new BadInput("there can be at most " + MOST_ENTRIES + " entries");
            }
            entries.put(name, (int) table.add_entry());
            names.add(name);
        }
        return entries.get(name);
    }

    /** What the statistics need of a record, or BadInput. */
    private Outcome outcome(GameRecord record, History history) {
        boolean won = record.result() == Result.P1WIN || record.result() == Result.P2WIN;
        if (record.players().get(0).equals(record.players().get(1)) || record.ending() == null
                || !won && (record.result() == Result.NONE || record.forfeit() != null)) {
            throw new BadInput("it is not a finished game between two entries");
        }
        if (record.number() != null && record.number() % 2 == 0) {
            entry(record.players().get(1)); // A match's first entry is the one that moves first in odd games.
        }
        Outcome outcome = new Outcome(entry(record.players().get(0)), entry(record.players().get(1)));
        outcome.winner = won ? record.result().ordinal() : -1;
        outcome.forfeit = record.forfeit() != null;
        outcome.ending = outcome.forfeit ? String.valueOf(record.forfeit().reason()).split(":", 2)[0] : record.ending();
        outcome.plies = record.moves().size();
        Position position = history.position();
        outcome.lead = position.points(0) - position.points(1);
        // Only the rules know whose move each one was.
        List<GameRecord.Search> searches = record.searches() == null ? List.of() : record.searches();
        while (history.length() > 0) {
            history.undo();
            GameRecord.Search search = history.length() < searches.size() ? searches.get(history.length()) : null;
            if (search != null) {
                outcome.efforts.at(position.side_to_move())
                        .add_move(search.depth(), search.nodes(), Math.round(search.millis() * 1000));
            }
        }
        return outcome;
    }
}
