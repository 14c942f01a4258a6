package host.arena;

import com.sun.management.OperatingSystemMXBean;
import gameai.Position;
import host.agents.Player;
import host.agents.Players;
import host.arena.outside.Allowance;
import host.arena.outside.UgiPlayer;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** Keeps players between games, so that an entry starts and warms up as seldom as memory allows. */
final class Roster implements AutoCloseable {
    private static final long WARM_UP_MILLIS = 600;
    /** Idle players may fill this share of the machine's memory, if each reaches its cap. */
    private static final double MEMORY_SHARE = 0.25;

    private final Plan plan;
    private final long mostIdle;
    /** Those used last are at the end. */
    private final List<Idle> idle = new ArrayList<>();

    /** A player that is in no game. */
    private record Idle(Entry entry, Player player) {
    }

    /** No players yet, for this many games at once. */
    Roster(Plan plan, int concurrency) {
        this.plan = plan;
        long fitting = plan.entries().size() == 2 ? 0
                : (long) (machineMegabytes() * MEMORY_SHARE) / plan.allowance().memory();
        mostIdle = Math.max(2L * concurrency, fitting);
    }

    /** A running, warm player for a game from this start, or its failure to start. */
    Player borrow(Entry entry, Position start) {
        Player player = takeIdle(entry);
        if (player instanceof UgiPlayer engine && !engine.isAlive()) {
            player.close(); // It finished its last game, so it has done no harm.
            player = null;
        }
        if (player != null) {
            return player;
        }
        player = entry.outside() ? new UgiPlayer(entry.spec(), plan.game(), plan.runtimes(), plan.allowance())
                : Players.open(entry.spec(), plan.game(), plan.runtimes());
        try {
            if (Allowance.timeLimit(entry.limits()) > 0) {
                player.prepare(start, entry.limits());
                player.warmUp(WARM_UP_MILLIS);
            }
        } catch (RuntimeException failure) {
            player.close();
            throw failure;
        }
        return player;
    }

    /** Takes back a player that is in good order. */
    void giveBack(Entry entry, Player player) {
        Idle surplus;
        synchronized (this) {
            idle.add(new Idle(entry, player));
            surplus = idle.size() > mostIdle ? idle.remove(0) : null;
        }
        if (surplus != null) {
            surplus.player().close();
        }
    }

    /** Closes the idle players. Any that are still in a game end with this process. */
    @Override
    public synchronized void close() {
        idle.parallelStream().forEach(waiting -> waiting.player().close());
        idle.clear();
    }

    /** The entry's idle player that was used last, or null. */
    private synchronized Player takeIdle(Entry entry) {
        for (int index = idle.size() - 1; index >= 0; index--) {
            if (idle.get(index).entry() == entry) {
                return idle.remove(index).player();
            }
        }
        return null;
    }

    /** The memory of the machine, or of its container. */
    private static long machineMegabytes() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() >> 20;
    }
}
