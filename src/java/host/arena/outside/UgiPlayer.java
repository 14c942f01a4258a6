package host.arena.outside;

import gameai.Analysis;
import gameai.AnalysisModule;
import gameai.BadInput;
import gameai.Game;
import gameai.Limits;
import gameai.LimitsModule;
import gameai.Position;
import gameai.Thinking;
import host.agents.AgentSpec;
import host.agents.Placement;
import host.agents.Platform;
import host.agents.Player;
import host.agents.Runtimes;
import host.arena.outside.Child.Line;
import host.arena.outside.Fault.Kind;
import host.record.History;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import py2java.runtime.IntList;

/**
 * An agent in a process of its own, spoken to in UGI. It is never asked a query, as the host knows the rules.
 * Its methods throw {@link Fault}, and the player must then be closed.
 */
public final class UgiPlayer implements Player {
    /** How often a wait looks for a request to stop the search. */
    private static final long GLANCE_NANOS = 20_000_000;
    /** How late an engine may be with its warm-up move. */
    private static final long COLD_SLACK_MILLIS = 2000;

    private final Child child;
    private final Allowance allowance;
    /** Whether the engine is a jar of this project. */
    private final boolean isOurs;
    /** The options that the engine offers, as it spells them, by their names in lower case. */
    private final Map<String, String> options = new HashMap<>();
    private Limits configured = new Limits();
    /** The position of the last call to {@link #prepare}, or null. */
    private Position prepared;
    private long opponentClock;
    private Placement placement;

    /** Starts an agent, and waits until it is ready. */
    public UgiPlayer(AgentSpec spec, Game game, Runtimes runtimes, Allowance allowance) {
        this.allowance = allowance;
        isOurs = spec.kind() != AgentSpec.Kind.UGI;
        placement = new Placement(isOurs ? Platform.JVM : null, "");
        child = new Child(spec.text(), Commands.engine(spec, game, runtimes, allowance.memory()), allowance.memory());
        try {
            exchange("ugi", "ugiok", words -> {
                if (words.size() > 3 && words.get(0).equals("option") && words.get(3).equals("type")) {
                    options.put(words.get(2).toLowerCase(Locale.ROOT), words.get(2));
                }
            });
            exchange("isready", "readyok", words -> { });
        } catch (Fault fault) {
            close();
            throw fault.atStart();
        }
    }

    @Override
    public Placement placement() {
        return placement;
    }

    /** Takes in {@code info string runtime NAME NOTE}, by which this project's engine says where its agent runs. */
    private void notePlacement(List<String> words) {
        boolean tellsRuntime = words.size() > 3 && words.subList(0, 3).equals(List.of("info", "string", "runtime"));
        Platform platform = tellsRuntime ? Platform.labelled(words.get(3)) : null;
        if (platform != null) {
            placement = new Placement(platform, String.join(" ", words.subList(4, words.size())));
            placement.tell();
        }
    }

    /** Whether the process still runs. */
    public boolean isAlive() {
        return child.isAlive();
    }

    /** Sets what {@code go} says of the other side's clock; 0 stands for the same as the mover's. */
    public void setOpponentClock(long millis) {
        opponentClock = millis;
    }

    /** Ends the process for a fault that the referee has found. */
    public Fault fail(Kind kind, String detail) {
        return child.fail(kind, detail);
    }

    /** Has the prepared position searched, and drops the answer. Many engines set up only at their first go. */
    @Override
    public void warmUp(long millis) {
        if (prepared != null) {
            Limits limits = new Limits();
            if (configured.clock_millis > 0) {
                limits.clock_millis = millis * LimitsModule.MOVES_TO_PLAN_FOR;
            } else {
                limits.millis = millis;
            }
            long slack = Math.max(allowance.overrun(), COLD_SLACK_MILLIS);
            search(new History(prepared), new Thinking(limits), Allowance.timeLimit(limits) + slack);
        }
    }

    @Override
    public void prepare(Position position, Limits limits) {
        prepared = position.copy();
        if (limits.threads != configured.threads || limits.table_megabytes != configured.table_megabytes) {
            setOption("threads", limits.threads);
            setOption(options.containsKey("table") ? "table" : "hash", limits.table_megabytes);
            exchange("isready", "readyok", words -> { });
        }
        configured = limits.copy();
    }

    @Override
    public void newGame(long seed) {
        setOption("seed", seed);
        String position = prepared == null ? "startpos" : "fen " + prepared.text();
        exchange("uginewgame\nposition " + position + "\nisready", "readyok", words -> { });
    }

    @Override
    public Analysis think(History history, Thinking thinking) {
        Position position = history.position();
        if (position.is_over()) {
            return new Analysis(new IntList(), AnalysisModule.final_value(position, 0), 0, true);
        }
        if (isOurs && Allowance.timeLimit(thinking.limits) > 0) {
            exchange("isready", "readyok", words -> { }); // A compiled agent collects its garbage now, off the clock.
        }
        return search(history, thinking, allowance.patience(thinking.limits));
    }

    /** Asks for a move in an unfinished game, and waits this many milliseconds at most. */
    private Analysis search(History history, Thinking thinking, long patience) {
        Position position = history.position();
        String moves = history.length() == 0 ? "" : " moves " + String.join(" ", history.moveTexts());
        String request = "position fen " + history.start().text() + moves + "\n"
                + go(thinking.limits, position.side_to_move());
        Info info = new Info();
        long sent = System.nanoTime();
        child.request(request);
        Line answer = await("bestmove", patience, thinking, words -> {
            if (words.get(0).equals("info")) {
                info.read(words);
            }
        });
        if (answer == null) {
            long limit = Allowance.timeLimit(thinking.limits);
            throw limit > 0 ? fail(Kind.OVERRUN, "no move after " + patience + " ms, with " + limit + " allowed")
                    : fail(Kind.HANG, "no move after " + patience + " ms");
        }
        List<String> words = words(answer);
        try {
            Analysis analysis = info.conclude(position, position.parse_move(words.size() > 1 ? words.get(1) : ""));
            analysis.micros = Math.max(0, answer.nanos() - sent) / 1000;
            return analysis;
        } catch (BadInput failure) {
            throw fail(Kind.ILLEGAL_MOVE, "'" + answer.text() + "' in " + position.text() + ": "
                    + failure.getMessage());
        }
    }

    @Override
    public void close() {
        child.send("quit");
        child.close();
    }

    /** The {@code go} command for these limits. */
    private String go(Limits limits, long mover) {
        StringBuilder go = new StringBuilder();
        if (limits.clock_millis > 0) {
            long other = opponentClock > 0 ? opponentClock : limits.clock_millis;
            go.append(" p1time ").append(mover == 0 ? limits.clock_millis : other)
                    .append(" p2time ").append(mover == 0 ? other : limits.clock_millis)
                    .append(" p1inc ").append(limits.increment_millis)
                    .append(" p2inc ").append(limits.increment_millis);
        }
        go.append(limits.millis > 0 ? " movetime " + limits.millis : "")
                .append(limits.depth > 0 ? " depth " + limits.depth : "")
                .append(limits.nodes > 0 ? " nodes " + limits.nodes : "");
        return go.isEmpty() ? "go infinite" : "go" + go;
    }

    /** Sets an option, if the engine offers it. */
    private void setOption(String name, long value) {
        if (options.containsKey(name)) {
            child.send("setoption name " + options.get(name) + " value " + value);
        }
    }

    /** Sends a request that is off the clock, and waits for its answer. */
    private void exchange(String request, String answer, Consumer<List<String>> otherLines) {
        child.request(request);
        if (await(answer, allowance.startTimeout(), null, otherLines) == null) {
            throw fail(Kind.HANG, "no " + answer + " after " + allowance.startTimeout() + " ms");
        }
    }

    /** The line that begins with a word, or null if it is late. A request to stop {@code search} is passed on. */
    private Line await(String word, long millis, Thinking search, Consumer<List<String>> otherLines) {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        boolean stoppable = search != null;
        while (true) {
            Line line = child.next(Math.min(GLANCE_NANOS, deadline - System.nanoTime()));
            if ((line == null ? System.nanoTime() : line.nanos()) - deadline > 0) {
                return null;
            }
            List<String> words = line == null ? List.of() : words(line);
            if (!words.isEmpty()) {
                if (words.get(0).equals(word)) {
                    return line;
                }
                notePlacement(words);
                otherLines.accept(words);
            }
            if (stoppable && search.stop_request.is_set()) {
                child.send("stop");
                stoppable = false;
            }
        }
    }

    /** The words of a line. */
    private static List<String> words(Line line) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer rest = new StringTokenizer(line.text()); rest.hasMoreTokens();) {
            words.add(rest.nextToken());
        }
        return words;
    }
}
