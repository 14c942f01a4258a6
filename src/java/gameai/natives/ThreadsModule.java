package gameai.natives;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The twin of the functions in {@code threads.py}. */
public final class ThreadsModule {
    /** Threads are kept between moves, since starting one can take longer than a short search. */
    private static final ExecutorService POOL = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "search-helper");
        thread.setDaemon(true);
        return thread;
    });

    /** Static members only. */
    private ThreadsModule() {
    }

    /** Runs the first task on this thread and each other on its own, and waits for all. */
    public static void run_together(List<Task> tasks) {
        CompletableFuture<?>[] others = new CompletableFuture<?>[tasks.size() - 1];
        for (int index = 0; index < others.length; index++) {
            others[index] = CompletableFuture.runAsync(tasks.get(index + 1)::run, POOL);
        }
        try {
            tasks.get(0).run();
        } finally {
            CompletableFuture.allOf(others).join();
        }
    }
}
