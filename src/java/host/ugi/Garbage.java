package host.ugi;

/** Keeps an engine small. Left alone, Java lets garbage fill a heap that is in proportion to the machine. */
final class Garbage {
    private static final long MOST_BYTES = 128 << 20;

    private long liveBytes;

    /** Collects if the heap has grown by much since the last time. No clock may be running. */
    void collectIfDue() {
        if (usedBytes() - liveBytes > MOST_BYTES) {
            System.gc();
            liveBytes = usedBytes();
        }
    }

    /** The heap that is in use, garbage included. */
    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
