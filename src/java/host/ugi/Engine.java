package host.ugi;

import gameai.Analysis;
import gameai.BadInput;
import gameai.Limits;
import gameai.Listener;
import gameai.Position;
import host.agents.AgentSpec;
import host.agents.Placement;
import host.agents.Runtimes;
import host.agents.Setting;
import host.agents.Thinker;
import host.agents.Thinker.Search;
import host.cli.Failures;
import host.cli.Messages;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Answers UGI commands. It reads on while its agent searches on another thread. */
final class Engine {
    private static final long WARM_UP_MILLIS = 1000;
    /** On two cores the JIT may need this long to finish a champion, which has a quarter of its speed till then. */
    private static final long CHAMPION_WARM_UP_MILLIS = 2500;
    private static final String STAND_IN = "greedy";
    /** How long {@code quit} waits for an agent that ignores the request to stop. */
    private static final long QUIT_MILLIS = 1000;

    private final String agentName;
    private final Thinker thinker;
    private final Board board;
    private final Replies replies;
    private final List<Pending> pending = new ArrayList<>();
    private final Garbage garbage = new Garbage();
    private volatile Placement announced = Placement.JVM;
    private Limits own;
    private long seed;
    private boolean warm;
    /** Whether the agent has yet to hear of a new game or a new seed. */
    private boolean stale = true;

    /** A {@code go} that may be unanswered. Its answer is sent once {@code released} completes. */
    private record Pending(Search search, CompletableFuture<Void> released, CompletableFuture<Void> answered) {
        /** Whether the answer has gone out. One that is on its way is waited for, as the referee may have it. */
        boolean isAnswered() {
            if (search.result.isDone() && released.isDone()) {
                answered.join();
            }
            return answered.isDone();
        }

        /** Ends the search, and lets its answer out. */
        void stop() {
            search.stop();
            released.complete(null);
        }
    }

    /** An engine whose {@code own} limits cap every search. */
    Engine(String agentName, Thinker thinker, Board board, Limits own, long seed, Replies replies) {
        this.agentName = agentName;
        this.thinker = thinker;
        this.board = board;
        this.own = own;
        this.seed = seed;
        this.replies = replies;
    }

    /** Serves until {@code quit}, or until the input ends and every bounded search is answered. */
    void serve(Iterator<String> lines) {
        while (lines.hasNext()) {
            List<String> words = new ArrayList<>();
            for (Object word : Collections.list(new StringTokenizer(lines.next().toLowerCase(Locale.ROOT)))) {
                words.add((String) word);
            }
            if (words.isEmpty()) {
                continue;
            }
            pending.removeIf(Pending::isAnswered);
            if (words.get(0).equals("quit")) {
                pending.forEach(Pending::stop);
                pending.forEach(go -> go.answered().completeOnTimeout(null, QUIT_MILLIS, TimeUnit.MILLISECONDS).join());
                return;
            }
            try {
                obey(words.get(0), words.subList(1, words.size()));
            } catch (BadInput failure) {
                replies.send("info string error: " + Messages.oneLine(failure.getMessage()));
            }
        }
        pending.stream().filter(go -> !go.released().isDone()).forEach(Pending::stop);
        pending.forEach(go -> go.answered().join());
    }

    /** Carries out one command. */
    private void obey(String command, List<String> words) {
        switch (command) {
            case "ugi" -> introduce();
            case "isready" -> {
                if (pending.isEmpty()) {
                    getReady();
                }
                replies.send("readyok");
            }
            case "uginewgame" -> {
                stale = true;
                board.set(List.of("startpos"));
                if (pending.isEmpty()) {
                    getReady();
                }
            }
            case "setoption" -> setOption(words);
            case "position" -> board.set(words);
            case "go" -> go(Go.parse(words, own, board.history().position().side_to_move()));
            case "stop" -> pending.forEach(Pending::stop);
            case "query" -> replies.send("response " + board.answer(String.join(" ", words)));
            default -> throw new BadInput("unknown command '" + command + "'");
        }
    }

    /** Answers {@code ugi}. */
    private void introduce() {
        replies.send("id name santorini-ai " + Messages.oneLine(agentName));
        replies.send("id author the santorini-ai project");
        replies.send("option name seed type string default " + seed);
        replies.send("option name threads type spin default " + own.threads + " min 1 max "
                + Setting.THREADS.largest());
        replies.send("option name table type spin default " + own.table_megabytes + " min 1 max "
                + Setting.TABLE.largest());
        announcePlacement();
        replies.send("ugiok");
    }

    /** Says where the agent runs, unless that is known or goes without saying. */
    private void announcePlacement() {
        Placement placement = thinker.placement();
        if (placement.platform() != null && !(placement.platform() == announced.platform()
                && placement.note().equals(announced.note()))) {
            announced = placement;
            replies.send("info string runtime " + placement.label() + " " + Messages.oneLine(placement.note()));
        }
    }

    /** Takes the words after {@code setoption}. "hash" is what other engines call the table. */
    private void setOption(List<String> words) {
        if (words.size() != 4 || !words.get(0).equals("name") || !words.get(2).equals("value")) {
            throw new BadInput("write setoption name NAME value N");
        }
        Limits changed = own.copy(); // A queued job may still hold the old ones.
        switch (words.get(1)) {
            case "threads" -> changed.threads = Setting.THREADS.parse(words.get(3));
            case "table", "hash" -> changed.table_megabytes = Setting.TABLE.parse(words.get(3));
            case "seed" -> {
                try {
                    seed = Long.parseLong(words.get(3));
                } catch (NumberFormatException failure) {
                    throw new BadInput("the seed must be a whole number, not '" + words.get(3) + "'");
                }
                stale = true;
            }
            default -> throw new BadInput("unknown option '" + words.get(1) + "': choose seed, threads or table");
        }
        own = changed;
    }

    /** Does all that would otherwise be charged to the next move, and waits for it. */
    private void getReady() {
        Position position = board.history().position();
        Limits limits = own;
        if (stale || !warm) {
            long warmUpMillis = agentName.equals("champion") ? CHAMPION_WARM_UP_MILLIS : WARM_UP_MILLIS;
            thinker.getReady(warm ? 0 : warmUpMillis, position, limits, seed);
        } else {
            thinker.submit(player -> player.prepare(position, limits));
        }
        if (!warm) {
            rehearse();
        }
        warm = true;
        stale = false;
        thinker.finish();
        garbage.collectIfDue();
    }

    /** Has a silent stand-in answer for one move, since Java takes milliseconds over code that it has never run. */
    private void rehearse() {
        Position start = board.game().start(0, "", "");
        try (Thinker standIn = new Thinker(AgentSpec.parse(STAND_IN), board.game(), Runtimes.DEFAULT)) {
            Engine engine = new Engine(STAND_IN, standIn, new Board(board.game(), start), new Limits(), seed,
                    new Replies(OutputStream.nullOutputStream()));
            String move = start.move_text(start.legal_moves().get(0));
            engine.serve(List.of("position fen " + start.text() + " moves " + move, "go movetime 1").iterator());
        }
    }

    /** Starts a search, after any that are still running. */
    private void go(Go go) {
        Position position = board.history().position();
        if (stale) {
            thinker.getReady(0, position, own, seed);
            stale = false;
        }
        warm = true; // A warm-up from here on would wipe what the agent has learnt in this game.
        Search search = thinker.search(board.history(), go.limits(), new Listener() {
            @Override
            public void progress(Analysis analysis) {
                replies.info(position, analysis);
            }
        });
        CompletableFuture<Void> released = go.infinite() ? new CompletableFuture<>()
                : CompletableFuture.completedFuture(null);
        CompletableFuture<Void> answered = search.result.thenAccept(analysis -> {
            if (!position.is_over()) {
                replies.info(position, analysis);
            }
            if (go.infinite()) {
                replies.flush();
            }
        }).thenCompose(reported -> released).thenRun(() -> {
            String move = position.is_over() ? "none" : position.move_text(search.result.join().move());
            announcePlacement();
            replies.send("bestmove " + move);
        }).exceptionally(failure -> {
            System.exit(Failures.report(failure));
            return null;
        });
        pending.add(new Pending(search, released, answered));
    }
}
