package host.jar;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The jar that is running, and the Java that runs it. */
public final class OwnJar {
    /** Static members only. */
    private OwnJar() {
    }

    /** Where the jar is. */
    public static Path path() {
        try {
            return Path.of(OwnJar.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Where Java is. */
    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** That Java with a capped heap, one collector thread, no statistics file, and its remarks on standard error. */
    public static List<String> smallJava(long heapMegabytes) {
        return new ArrayList<>(List.of(java(), "-Xmx" + heapMegabytes + "m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
            "-XX:+DisplayVMOutputToStderr"));
    }
}
