package host.agents;

import host.cli.Messages;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Where an agent runs.
 *
 * @param platform null for an outside engine that does not say
 * @param note one line for the user about it, or "" if there is nothing to tell
 */
public record Placement(Platform platform, String note) {
    public static final Placement JVM = new Placement(Platform.JVM, "");
    private static final Set<String> TOLD = ConcurrentHashMap.newKeySet();

    /** Tells the user the note, unless this process already has. */
    public void tell() {
        if (!note.isEmpty() && TOLD.add(note)) {
            System.err.println(Messages.oneLine(note));
        }
    }

    /** The platform's name in results, or null. */
    public String label() {
        return platform == null ? null : platform.label();
    }
}
