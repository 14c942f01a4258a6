package py2java.library;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import py2java.dynamic.Function;
import py2java.dynamic.None;

/** What the application's {@code threading} and {@code concurrent.futures} modules call. */
public final class Threads {
    private static final int SPINS = 500;

    /** Static members only. */
    private Threads() {
    }

    /** A thread that does not keep the JVM alive. */
    public static Thread daemon(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    }

    /** A lock that is free. */
    public static Object newLock() {
        return new ReentrantLock();
    }

    /** Takes a lock. Most are held so briefly that spinning is quicker than sleeping and being woken. */
    public static void lock(Object lock) {
        for (int spin = 0; spin < SPINS; spin++) {
            if (((Lock) lock).tryLock()) {
                return;
            }
            Thread.onSpinWait();
        }
        ((Lock) lock).lock();
    }

    /** Gives it back. */
    public static void unlock(Object lock) {
        ((Lock) lock).unlock();
    }

    /** A pool of up to this many threads. */
    public static Object newPool(long threads) {
        return Executors.newFixedThreadPool((int) threads, Threads::daemon);
    }

    /** Lets a pool's threads end. */
    public static void closePool(Object pool) {
        ((ExecutorService) pool).shutdown();
    }

    /** A future that {@link #finish} completes. */
    public static Object newFuture() {
        return new CompletableFuture<>();
    }

    /** Completes such a future. */
    @SuppressWarnings("unchecked")
    public static void finish(Object future) {
        ((CompletableFuture<Object>) future).complete(None.VALUE);
    }

    /** The future result of a function, which a pool calls. */
    public static Object start(Object pool, Object work) {
        return CompletableFuture.supplyAsync(Function.of(work)::call, (ExecutorService) pool);
    }

    /** Whether a future has its result or its failure. */
    public static boolean isFinished(Object future) {
        return ((CompletableFuture<?>) future).isDone();
    }

    /** Waits for a future's result, or throws just what its work threw. */
    public static Object result(Object future) {
        try {
            return ((CompletableFuture<?>) future).join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) failure.getCause();
        }
    }

    /** Waits until a future is finished, or for so many seconds unless that is negative. */
    public static void await(Object future, double seconds) {
        try {
            long nanos = seconds < 0 ? Long.MAX_VALUE : (long) (seconds * 1e9);
            ((CompletableFuture<?>) future).get(nanos, TimeUnit.NANOSECONDS);
        } catch (TimeoutException | ExecutionException | InterruptedException over) {
            // The caller asks the future how it stands.
        }
    }
}
