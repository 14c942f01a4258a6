package host.web;

import static host.web.Requests.required;

import gameai.AdviceModule;
import gameai.Adviser;
import gameai.Agent;
import gameai.Analysis;
import gameai.BadInput;
import gameai.Game;
import gameai.Judgement;
import gameai.Limits;
import gameai.Position;
import gameai.RegistryModule;
import gameai.ReviewModule;
import gameai.Thinking;
import gameai.natives.Flag;
import gameai.search.AlphaBetaAgent;
import gameai.search.TracingModule;
import host.agents.AgentFailure;
import host.agents.AgentSpec;
import host.agents.Player;
import host.agents.Setting;
import host.analyse.Report;
import host.analyse.TraceJson;
import host.record.History;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import py2java.runtime.IntList;

/** Carries out one request for thought: a move, an analysis, a review or a traced search. */
final class Searches {
    static final long MOST_MOVE_MILLIS = 10_000;

    private static final long DEFAULT_MOVE_MILLIS = 1000;
    private static final long TABLE_MEGABYTES = 16;
    private static final String ADVISER = "champion";
    private static final int LINES = 3;
    /** An analysis searches each line again for twice as long, from the first of these to the last. */
    private static final long FIRST_LINE_MILLIS = 25;
    private static final long LAST_LINE_MILLIS = 3200;
    private static final long REVIEW_MILLIS = 30_000;
    private static final long REVIEW_SEARCH_MILLIS = 120;
    private static final long SEARCHES_PER_JUDGEMENT = 3;
    private static final long MOST_TRACE_DEPTH = 8;
    private static final List<String> TRACED = List.of("minimax", "unordered", "alphabeta");
    /** A worker keeps its last agent, since the next request often wants the same, and its table is large. */
    private static final ThreadLocal<Map.Entry<String, Agent>> LAST_AGENT = new ThreadLocal<>();

    private final Request request;
    private final Flag stopRequest;
    private final Consumer<Object> updates;
    private final Game game;
    private final History history;

    /**
     * What a page asks.
     *
     * @param id a number that each reply repeats
     * @param kind move, analyse, review, trace or stop
     * @param agent for a move, a spec; for a trace, one of {@link #TRACED} or of the user's agents
     * @param depth the plies of a trace
     */
    record Request(long id, String kind, Games.Played played, String agent, long seed, long depth) {
    }

    /** Checks the request's game. */
    Searches(Request request, Flag stopRequest, Consumer<Object> updates) {
        this.request = request;
        this.stopRequest = stopRequest;
        this.updates = updates;
        game = required(request.played, "played").findGame();
        history = request.played.replay();
    }

    /** Does the work on this thread. */
    void run() {
        switch (required(request.kind, "kind")) {
            case "move" -> move();
            case "analyse" -> analyse();
            case "review" -> review();
            case "trace" -> trace();
            default -> throw new BadInput("unknown kind '" + request.kind + "': choose move, analyse, review or trace");
        }
    }

    /** The names of the agents that a page may ask for. */
    static List<String> agentNames() {
        return Stream.concat(RegistryModule.AGENT_NAMES.stream(), OwnAgents.names().stream()).toList();
    }

    /** A spec that names one of those. A page can never have any other file or command run. */
    static AgentSpec offered(String text) {
        String name = text.split(":", 2)[0];
        if (agentNames().contains(name)) {
            AgentSpec spec = AgentSpec.parse(text);
            if (spec.target().equals(name)) {
                return spec;
            }
        }
        throw new BadInput("the app runs only built-in agents, and those that its command named: "
                + String.join(", ", agentNames()));
    }

    /** An agent's limits. A search by depth or nodes also ends when the longest time is up. */
    static Limits limitsFor(AgentSpec spec) {
        Limits limits = timed(spec.boundsSearch() ? MOST_MOVE_MILLIS : DEFAULT_MOVE_MILLIS);
        spec.settings().forEach((setting, value) -> {
            if (!setting.boundsSearch() || setting == Setting.TIME && value > MOST_MOVE_MILLIS) {
                throw new BadInput("in the app, an agent takes only depth, nodes, and a time of up to "
                        + MOST_MOVE_MILLIS + " ms");
            }
            setting.apply(limits, value);
        });
        return limits;
    }

    /** Limits of one thread, the app's table, and this long. */
    private static Limits timed(long millis) {
        Limits limits = new Limits();
        limits.millis = millis;
        limits.table_megabytes = TABLE_MEGABYTES;
        return limits;
    }

    /** The named agent, with nothing in its memory, ready to search for this request. */
    private Adviser adviser(String name, Limits limits) {
        String key = game.name + " " + game.rules + " " + name;
        if (LAST_AGENT.get() == null || !LAST_AGENT.get().getKey().equals(key)) {
            LAST_AGENT.set(Map.entry(key, RegistryModule.make_agent(name, game, request.seed)));
        }
        Agent agent = LAST_AGENT.get().getValue();
        agent.new_game(request.seed);
        return new Adviser(game, agent, limits, stopRequest);
    }

    /** Sends an agent's move. */
    private void move() {
        AgentSpec spec = offered(required(request.agent, "agent"));
        Analysis analysis = OwnAgents.names().contains(spec.target()) ? ownMove(spec)
                : adviser(spec.target(), limitsFor(spec)).search(history.position(), new IntList());
        updates.accept(new Report(game, history.position(), analysis).fields());
    }

    /** The move of one of the user's agents. */
    private Analysis ownMove(AgentSpec spec) {
        Limits limits = limitsFor(spec);
        try (Player player = OwnAgents.open(spec.target(), game)) {
            player.prepare(history.position(), limits);
            player.newGame(request.seed);
            Thinking thinking = new Thinking(limits);
            thinking.stop_request = stopRequest;
            return player.think(history, thinking);
        }
    }

    /** Sends the best lines each time that they have been searched for longer, until all are proved. */
    private void analyse() {
        Limits limits = timed(FIRST_LINE_MILLIS);
        Adviser adviser = adviser(ADVISER, limits);
        for (; limits.millis <= LAST_LINE_MILLIS && !stopRequest.is_set(); limits.millis *= 2) {
            List<Analysis> lines = adviser.best_lines(history.position(), LINES);
            updates.accept(lines.stream().map(this::describe).toList());
            if (lines.stream().allMatch(line -> line.exact)) {
                return;
            }
        }
    }

    /** A line as {@code analyse --json} gives it, with the mover's prospects. */
    private Map<String, Object> describe(Analysis line) {
        Map<String, Object> fields = new Report(game, history.position(), line).fields();
        fields.put("prospects", AdviceModule.prospects(game, line.value));
        return fields;
    }

    /** A judged move. Values and prospects are its player's; the grade and better move are null if it was fine. */
    private record Judged(int index, long value, double prospects, String grade, String betterMove, long betterValue,
            double betterProspects) {
    }

    /** Sends a judgement of each move, the last first, so that the agent's table already knows what follows. */
    private void review() {
        long share = REVIEW_MILLIS / SEARCHES_PER_JUDGEMENT / Math.max(1, history.length());
        Adviser adviser = adviser(ADVISER, timed(Math.min(REVIEW_SEARCH_MILLIS, share)));
        while (history.length() > 0 && !stopRequest.is_set()) {
            long move = history.lastMove();
            history.undo();
            Judgement found = ReviewModule.judge(adviser, history.position(), move);
            boolean fine = found.grade.isEmpty();
            updates.accept(new Judged(history.length(), found.value, AdviceModule.prospects(game, found.value),
                    fine ? null : found.grade, fine ? null : history.position().move_text(found.better_move),
                    found.better_value, AdviceModule.prospects(game, found.better_value)));
        }
    }

    /** Sends the tree of one textbook search, and the node counts of all; null stands for a tree too large. */
    private void trace() {
        List<String> traceable = Stream.concat(TRACED.stream(), OwnAgents.names().stream()).toList();
        if (!traceable.contains(required(request.agent, "agent"))) {
            throw new BadInput("only these can be traced: " + String.join(", ", traceable));
        }
        if (request.depth < 1 || request.depth > MOST_TRACE_DEPTH) {
            throw new BadInput("the depth must be from 1 to " + MOST_TRACE_DEPTH + ", not " + request.depth);
        }
        Position position = history.position();
        Map<String, Long> counts = new LinkedHashMap<>();
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("counts", counts));
        for (String name : Stream.concat(TRACED.stream(), Stream.of(request.agent)).distinct().toList()) {
            try {
                Player.Traced traced = TRACED.contains(name) ? traceTextbook(name) : traceOwn(name);
                counts.put(name, traced.trace().nodes);
                if (name.equals(request.agent)) {
                    fields.putAll(new Report(game, position, traced.analysis()).fields());
                    fields.put("trace", TraceJson.of(traced.trace()));
                }
            } catch (BadInput | AgentFailure refusal) {
                counts.put(name, null);
                if (name.equals(request.agent)) {
                    fields.put("refusal", Server.explain(refusal));
                }
            }
        }
        updates.accept(fields);
    }

    /** The tree of one of the textbook's searches. */
    private Player.Traced traceTextbook(String name) {
        Agent agent = RegistryModule.make_agent(name.equals("minimax") ? name : "alphabeta", game, request.seed);
        if (agent instanceof AlphaBetaAgent pruning) {
            pruning.orders_moves = name.equals("alphabeta");
        }
        var traced = TracingModule.trace_search(agent, history.position(), request.depth);
        return new Player.Traced(traced.item0(), traced.item1());
    }

    /** The tree of one of the user's agents. */
    private Player.Traced traceOwn(String name) {
        try (Player player = OwnAgents.open(name, game)) {
            player.newGame(request.seed);
            return player.trace(history, request.depth);
        }
    }
}
