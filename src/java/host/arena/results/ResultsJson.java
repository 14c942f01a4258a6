package host.arena.results;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gameai.rating.Crosstable;
import gameai.rating.Effort;
import gameai.rating.Endings;
import gameai.rating.Estimate;
import gameai.rating.EstimateModule;
import gameai.rating.LogisticModule;
import gameai.rating.Meeting;
import gameai.rating.Ratings;
import gameai.rating.Sprt;
import gameai.rating.Tally;
import host.agents.Platform;
import host.record.GameRecord;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import py2java.runtime.IntList;

/** Lays out results as JSON. Every figure comes from {@code gameai.rating}. */
final class ResultsJson {
    private static final int VERSION = 1;

    private final Results results;
    private final Crosstable table;
    private final ObjectNode root = JsonNodeFactory.instance.objectNode();

    /** A layout of results that do not change meanwhile. */
    ResultsJson(Results results) {
        this.results = results;
        table = results.table;
    }

    /** The whole object. */
    ObjectNode build() {
        root.put("format", "santorini-ai results").put("version", VERSION).put("game", results.game.name)
                .put("rules", results.game.rules).put("elo_model", "logistic").put("games", table.games);
        results.names.forEach(root.putArray("entries")::add);
        if (table.size == 2) {
            putMatch(table.tallies.get(0), table.tallies.get(1));
        }
        Ratings ratings = new Ratings(table);
        List<Integer> order = IntStream.range(0, results.names.size()).boxed()
                .sorted(Comparator.comparingDouble(entry -> -table.tallies.get(entry).points())).toList();
        ArrayNode standings = root.putArray("standings");
        ArrayNode crosstable = root.putArray("crosstable");
        for (int entry : order) {
            putStanding(standings.addObject(), entry, ratings);
            ArrayNode row = crosstable.addArray();
            for (int opponent : order) {
                Meeting meeting = table.meeting(entry, opponent);
                row.add(meeting.games == 0 ? null : Double.valueOf(meeting.points()));
            }
        }
        return root;
    }

    /** The figures of a match, from the side of the first entry. */
    private void putMatch(Tally first, Tally second) {
        IntList pairs = table.meeting(0, 1).pairs;
        Estimate estimate = new Estimate(pairs);
        root.putArray("wins").add(first.wins).add(second.wins);
        root.put("draws", first.draws);
        root.putArray("forfeits").add(first.forfeits).add(second.forfeits);
        root.put("score", first.games == 0 ? null : Double.valueOf(first.score()))
                .put("score_low", estimate.low).put("score_high", estimate.high).put("margin", margin(first))
                .put("elo", elo(estimate.score)).put("elo_low", elo(estimate.low)).put("elo_high", elo(estimate.high))
                .put("los", estimate.superiority);
        putAll(root.putArray("pairs"), pairs);
        Sprt sprt = results.sprt;
        if (sprt == null) {
            root.putNull("sprt");
            return;
        }
        root.putObject("sprt").put("elo0", sprt.elo0).put("elo1", sprt.elo1).put("alpha", sprt.alpha)
                .put("beta", sprt.beta).put("llr", sprt.llr(pairs)).put("lower", sprt.lower).put("upper", sprt.upper)
                .put("accepted", results.accepted().isEmpty() ? null : results.accepted());
    }

    /** One entry's line of the standings, and what explains it. Equal points share a rank. */
    private void putStanding(ObjectNode row, int entry, Ratings ratings) {
        Tally tally = table.tallies.get(entry);
        double elo = ratings.elo.get(entry);
        double error = ratings.error.get(entry);
        row.put("rank", 1 + table.tallies.stream().filter(other -> other.points() > tally.points()).count())
                .put("name", results.names.get(entry)).put("games", tally.games).put("points", tally.points())
                .put("score", tally.score()).put("wins", tally.wins).put("draws", tally.draws)
                .put("losses", tally.losses).put("forfeits", tally.forfeits)
                .put("elo", elo).put("elo_low", elo - error).put("elo_high", elo + error).put("margin", margin(tally))
                .put("plies", tally.completed == 0 ? null : Double.valueOf(tally.per_completed_game(tally.plies)));
        Platform runtime = results.runtimes.get((long) entry);
        row.put("runtime", runtime == null ? null : runtime.label());
        Effort effort = tally.effort;
        row.put("depth", effort.per_move(effort.depth)).put("nodes", effort.per_move(effort.nodes))
                .put("millis", effort.per_move(effort.micros) / 1000).put("moves", effort.moves);
        putAll(row.putArray("wins_by_seat"), tally.wins_by_seat);
        sorted(tally.wins_by_ending).forEach(row.putObject("wins_by_ending")::put);
        sorted(tally.forfeits_by_fault).forEach(row.putObject("forfeits_by_fault")::put);
        GameRecord forfeited = results.firstForfeits.get(entry);
        if (forfeited == null) {
            row.putNull("first_forfeit");
        } else {
            row.putObject("first_forfeit").put("number", forfeited.number()).put("reason", forfeited.forfeit().reason())
                    .put("error_output", forfeited.forfeit().errorOutput());
        }
    }

    /** The mean lead in points, or null where there is none. */
    private Double margin(Tally tally) {
        return results.game.has_points() && tally.completed > 0 ? tally.per_completed_game(tally.lead) : null;
    }

    /** A score as Elo, or null if that is unbounded. */
    private static Double elo(double score) {
        return EstimateModule.has_elo(score) ? LogisticModule.elo_of_score(score) : null;
    }

    /** Counts by name, in an order that does not depend on which game ended first. */
    private static Map<String, Long> sorted(Endings endings) {
        Map<String, Long> counts = new TreeMap<>();
        for (int index = 0; index < endings.names.size(); index++) {
            counts.put(endings.names.get(index), endings.counts.get(index));
        }
        return counts;
    }

    /** Copies a list into an array. */
    private static void putAll(ArrayNode array, IntList values) {
        for (int index = 0; index < values.size(); index++) {
            array.add(values.get(index));
        }
    }
}
