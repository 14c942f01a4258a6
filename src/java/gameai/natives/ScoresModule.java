package gameai.natives;

/** The twin of {@code gameai/natives/scores.py}. */
public final class ScoresModule {
    private static final long INFINITY = 1_000_001;
    private static final double LARGEST_EXACT_FLOAT = 0x1p53;

    /** Static members only. */
    private ScoresModule() {
    }

    /** The nearest int. Huge scores give INFINITY, with their sign, and NaN gives 0. */
    public static long whole(double score) {
        if (Math.abs(score) >= LARGEST_EXACT_FLOAT) {
            return score > 0 ? INFINITY : -INFINITY;
        }
        return Math.round(score);
    }
}
