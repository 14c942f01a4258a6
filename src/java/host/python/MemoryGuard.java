package host.python;

import gameai.Thinking;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import py2java.library.Threads;

/**
 * Against a clock, compiled code fills a table many times faster than CPython would have. This sees that the
 * speed does not cost an agent the game, by a long collection or by running out of memory.
 */
final class MemoryGuard {
    /** Shares of the heap: where to collect between moves, what may be left after that, and where to end a search. */
    private static final double COLLECT = 0.45;
    private static final double MOST_KEPT = 0.4;
    private static final double FULL = 0.85;
    private static final long PERIOD_MILLIS = 5;
    private static final ScheduledExecutorService WATCHER =
        Executors.newSingleThreadScheduledExecutor(Threads::daemon);

    /** Static members only. */
    private MemoryGuard() {
    }

    /** The share of the heap that is taken, garbage included. */
    private static double used() {
        Runtime java = Runtime.getRuntime();
        return (double) (java.totalMemory() - java.freeMemory()) / java.maxMemory();
    }

    /** Until the result is cancelled, ends a search if the heap is nearly full, as if its time were up. */
    static Future<?> watch(Thinking thinking) {
        return WATCHER.scheduleWithFixedDelay(() -> {
            if (used() > FULL) {
                thinking.stopped = true;
            }
        }, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Collects the garbage if that is due, and says whether too much is left for another search. Off the clock. */
    static boolean isOverfull() {
        if (used() <= COLLECT) {
            return false;
        }
        System.gc();
        return used() > MOST_KEPT;
    }
}
