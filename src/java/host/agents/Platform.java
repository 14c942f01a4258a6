package host.agents;

import java.util.Locale;

/** Where an agent runs: compiled, on the machine's Python 3, or on the jar's Jython. The quickest comes first. */
public enum Platform {
    JVM, CPYTHON, JYTHON;

    /** The one with this label, or null. */
    public static Platform labelled(String label) {
        for (Platform platform : values()) {
            if (platform.label().equals(label)) {
                return platform;
            }
        }
        return null;
    }

    /** The name in options and in results. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
