package gameai.natives;

/** The twin of {@code Task} in {@code threads.py}. */
public abstract class Task {
    /** Does the work. */
    public abstract void run();
}
