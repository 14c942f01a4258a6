package host.agents;

import java.util.Locale;

/** Where an agent runs: compiled, on the machine's Python 3, or on the jar's Jython. The quickest comes first. */
public enum Platform {
    JVM, CPYTHON, JYTHON;

    /** The name in options and in results. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
