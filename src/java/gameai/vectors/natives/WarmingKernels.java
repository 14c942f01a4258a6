package gameai.vectors.natives;

import gameai.vectors.Kernels;
import gameai.vectors.KernelsModule;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs the transpiled loops until the vector kernels are faster. Vector code is far slower before the JIT has
 * compiled it, and stays so on a JVM that cannot, so a thread of its own exercises it until then. Both give the same
 * results, so no search can tell when the change came.
 */
final class WarmingKernels extends Kernels {
    private static final int CALLS_PER_TRIAL = 200;
    private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(20);

    private volatile Kernels current = new Kernels();

    /** New kernels, whose warming has begun. */
    static Kernels start() {
        WarmingKernels kernels = new WarmingKernels();
        Thread thread = new Thread(() -> FastestModule.vectorKernels().ifPresent(kernels::warmUp), "vector-warm-up");
        thread.setDaemon(true);
        thread.start();
        return kernels;
    }

    /** Races the two kinds, and takes the vector kernels once they beat the loops' best time. */
    private void warmUp(Kernels vectors) {
        long loopNanos = Long.MAX_VALUE;
        long started = System.nanoTime();
        while (System.nanoTime() - started < PATIENCE_NANOS) {
            loopNanos = Math.min(loopNanos, trialNanos(current));
            if (trialNanos(vectors) < loopNanos) {
                current = vectors;
                return;
            }
            LockSupport.parkNanos(REST_NANOS); // The compiler needs a core more than this thread does.
        }
    }

    /** The time that some calls of each kernel take. */
    private static long trialNanos(Kernels kernels) {
        short[] row = new short[(int) KernelsModule.WIDTH];
        long started = System.nanoTime();
        for (int call = 0; call < CALLS_PER_TRIAL; call++) {
            kernels.update(row, row, row, row, row);
            kernels.add_eight(row, row, row, row, row, row, row, row, row, row);
            row[0] = (short) kernels.score(row, row, row, row, row, row, row, row, row);
        }
        return System.nanoTime() - started;
    }

    @Override
    public void update(short[] result, short[] before, short[] removed, short[] added, short[] built) {
        current.update(result, before, removed, added, built);
    }

    @Override
    public void add_eight(short[] result, short[] before, short[] one, short[] two, short[] three, short[] four,
                          short[] five, short[] six, short[] seven, short[] eight) {
        current.add_eight(result, before, one, two, three, four, five, six, seven, eight);
    }

    @Override
    public long score(short[] before, short[] removed, short[] added, short[] built,
                      short[] first, short[] second, short[] third, short[] fourth, short[] output) {
        return current.score(before, removed, added, built, first, second, third, fourth, output);
    }
}
