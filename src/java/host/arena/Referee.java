package host.arena;

import gameai.Analysis;
import gameai.Limits;
import gameai.Position;
import gameai.Rng;
import gameai.RngModule;
import gameai.Thinking;
import host.agents.Player;
import host.arena.Starts.Start;
import host.arena.outside.Allowance;
import host.arena.outside.Fault;
import host.arena.outside.Fault.Kind;
import host.arena.outside.UgiPlayer;
import host.record.GameRecord;
import host.record.GameRecord.Search;
import host.record.History;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import py2java.runtime.IntList;

/** Plays one game: keeps the clocks, checks each move, and turns an entry's fault into a forfeit. */
final class Referee {
    /** In a start that has come round again, the plies from this one to the next but one are drawn. */
    private static final int FIRST_DRAWN_PLY = 2;
    private static final int DRAWN_PLIES = 2;

    private final Plan plan;
    private final Roster roster;
    private final long number;
    private final Start start;
    private final List<Entry> seats;
    private final History history;
    private final List<Search> searches = new ArrayList<>();
    private final Player[] players = new Player[2];
    private final long[] clockMicros = new long[2];
    private final boolean varied;
    /** Which of the ways to draw the moves this game takes. Each drawn move uses up one digit of it. */
    private long variation;
    /** The seat that a fault would be charged to. */
    private int seat;

    /** A referee for the game with this number. */
    Referee(Plan plan, Roster roster, long number, Start start) {
        this.plan = plan;
        this.roster = roster;
        this.number = number;
        this.start = start;
        seats = plan.seats(number);
        history = new History(start.position());
        varied = start.lap() > 0 && !plan.allowRepeats();
        variation = start.lap() - 1;
    }

    /** A referee for the same game, from its start. */
    Referee again() {
        return new Referee(plan, roster, number, start);
    }

    /** The moves so far. */
    History history() {
        return history;
    }

    /** Plays to the end, on the board or by forfeit. */
    GameRecord play() {
        Fault fault = null;
        try {
            seatPlayers();
            while (!history.position().is_over()) {
                seat = (int) history.position().side_to_move();
                int ply = history.length();
                boolean drawn = varied && FIRST_DRAWN_PLY <= ply && ply < FIRST_DRAWN_PLY + DRAWN_PLIES;
                history.play(drawn ? drawMove() : askForMove());
            }
        } catch (Fault found) {
            fault = found;
        } catch (RuntimeException | StackOverflowError failure) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            fault = new Fault(seats.get(seat).name(), Kind.CRASH, failure.toString(), trace.toString());
        }
        List<String> runtimes = new ArrayList<>();
        for (int each = 0; each < 2; each++) {
            runtimes.add(players[each] == null ? null : players[each].placement().label());
            if (players[each] != null && fault != null && each == seat) {
                players[each].close();
            } else if (players[each] != null) {
                roster.giveBack(seats.get(each), players[each]);
            }
        }
        GameRecord record = GameRecord.of(plan.game(), history, plan.names(number))
                .numbered(number, searches, runtimes);
        return fault == null ? record : record.lostBy(seat, "forfeit", fault.forfeit());
    }

    /** Gets both entries ready, before any clock runs. */
    private void seatPlayers() {
        for (seat = 0; seat < 2; seat++) {
            Entry entry = seats.get(seat);
            players[seat] = roster.borrow(entry, history.position());
            players[seat].prepare(history.position(), entry.limits());
            // The starts take the seed's streams from 0 up, and the agents those below.
            players[seat].newGame(RngModule.derive_seed(plan.start().seed(), -2 * number - seat));
            clockMicros[seat] = 1000 * entry.limits().clock_millis;
        }
    }

    /** A move that sets this game apart from the earlier ones that had its start. */
    private long drawMove() {
        IntList moves = history.position().legal_moves();
        new Rng(RngModule.derive_seed(plan.start().seed(), history.lastMove())).shuffle(moves);
        long move = moves.get((int) (variation % moves.size()));
        variation /= moves.size();
        searches.add(null);
        return move;
    }

    /** The mover's move, which is legal and came in time. */
    private long askForMove() {
        Limits limits = seats.get(seat).limits();
        if (limits.clock_millis > 0) {
            limits = limits.copy();
            limits.clock_millis = Math.max(1, clockMicros[seat] / 1000);
        }
        if (players[seat] instanceof UgiPlayer engine) {
            engine.setOpponentClock(clockMicros[1 - seat] / 1000);
        }
        Analysis analysis = players[seat].think(history, new Thinking(limits));
        long allowedMicros = limits.clock_millis > 0 ? clockMicros[seat] : 1000 * limits.millis;
        if (Allowance.timeLimit(limits) > 0 && analysis.micros > allowedMicros + 1000 * plan.allowance().overrun()) {
            throw fault(Kind.OVERRUN, "it took " + analysis.micros / 1000 + " ms, with " + allowedMicros / 1000
                    + " allowed");
        }
        if (limits.clock_millis > 0) {
            // A clock may go below zero, so that the overrun is allowed once a game and not on every move.
            clockMicros[seat] += 1000 * limits.increment_millis - analysis.micros;
        }
        Position position = history.position();
        if (!position.legal_moves().contains(analysis.move())) {
            throw fault(Kind.ILLEGAL_MOVE, "move code " + analysis.move() + " in " + position.text());
        }
        searches.add(Search.of(analysis));
        return analysis.move();
    }

    /** A fault of the mover, with its error output if it has any. */
    private Fault fault(Kind kind, String detail) {
        return players[seat] instanceof UgiPlayer engine ? engine.fail(kind, detail)
                : new Fault(seats.get(seat).name(), kind, detail, "");
    }
}
