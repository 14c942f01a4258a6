package gameai.vectors.natives;

import gameai.vectors.Kernels;
import gameai.vectors.KernelsModule;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs the transpiled loops until the vector kernels are faster. Vector code is far
 * slower before the JIT has compiled it, which would ruin a first short search, so a thread of its own
 * exercises it until then. Both give the same results, so no search can tell when the change came.
 */
final class WarmingKernels extends Kernels {
    private static final int UPDATE_ROWS = 5;
    private static final int SCORE_ROWS = 9;
    private static final int CALLS_PER_TRIAL = 200;
    private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(20);

    // The JIT cannot see through these, so it compiles each kernel alone, and the search only once.
    private volatile MethodHandle update;
    private volatile MethodHandle score;

    /** Begins with the loops. */
    private WarmingKernels() {
        use(new Kernels());
    }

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
        Kernels loops = new Kernels();
        long loopNanos = Long.MAX_VALUE;
        long started = System.nanoTime();
        while (System.nanoTime() - started < PATIENCE_NANOS) {
            loopNanos = Math.min(loopNanos, trialNanos(loops));
            if (trialNanos(vectors) < loopNanos) {
                use(vectors);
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
            row[0] = (short) kernels.score(row, row, row, row, row, row, row, row, row);
        }
        return System.nanoTime() - started;
    }

    /** Sends all later calls to these kernels. */
    private void use(Kernels kernels) {
        update = handle(kernels, "update", void.class, UPDATE_ROWS);
        score = handle(kernels, "score", long.class, SCORE_ROWS);
    }

    /** One kernel, which takes so many rows. */
    private static MethodHandle handle(Kernels kernels, String name, Class<?> result, int rows) {
        try {
            MethodType type = MethodType.methodType(result, Collections.nCopies(rows, short[].class));
            return MethodHandles.lookup().bind(kernels, name, type);
        } catch (ReflectiveOperationException missing) {
            throw new IllegalStateException(missing);
        }
    }

    @Override
    public void update(short[] result, short[] before, short[] removed, short[] added, short[] built) {
        try {
            update.invokeExact(result, before, removed, added, built);
        } catch (Throwable failure) {
            throw new IllegalStateException(failure);
        }
    }

    @Override
    public long score(short[] before, short[] removed, short[] added, short[] built,
                      short[] first, short[] second, short[] third, short[] fourth, short[] output) {
        try {
            return (long) score.invokeExact(before, removed, added, built, first, second, third, fourth, output);
        } catch (Throwable failure) {
            throw new IllegalStateException(failure);
        }
    }
}
