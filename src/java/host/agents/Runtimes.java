package host.agents;

import java.util.ArrayList;
import java.util.List;

/**
 * What the user has said about where agents run.
 *
 * @param platform the one to use, or null for the quickest that serves
 * @param python the command of the Python 3 to use, or null to look for one
 */
public record Runtimes(Platform platform, String python) {
    public static final Runtimes DEFAULT = new Runtimes(null, null);

    /** Whether even built-in agents run from their source. */
    public boolean fromSource() {
        return platform == Platform.CPYTHON || platform == Platform.JYTHON;
    }

    /** The options that say the same to another process. */
    public List<String> options() {
        List<String> options = new ArrayList<>();
        if (platform != null) {
            options.add("--runtime=" + platform.label());
        }
        if (python != null) {
            options.add("--python=" + python);
        }
        return options;
    }
}
