package host.training;

import java.util.concurrent.TimeUnit;

/** Counts games, and shows the count on standard error now and then. */
final class GameCount {
    private static final long NANOS_BETWEEN_REPORTS = TimeUnit.SECONDS.toNanos(10);

    private long games;
    private long lastReport = System.nanoTime();

    /** A count that starts with these games. */
    GameCount(long games) {
        this.games = games;
    }

    /** The games so far. */
    long games() {
        return games;
    }

    /** Counts one more. */
    void add() {
        games++;
        if (System.nanoTime() - lastReport > NANOS_BETWEEN_REPORTS) {
            lastReport = System.nanoTime();
            System.err.println(games + " games");
        }
    }
}
