package gameai.vectors.natives;

import gameai.vectors.Kernels;
import java.util.Optional;

/**
 * The twin of {@code fastest.py}. {@code -Dvectors=false} keeps to the transpiled loops, and
 * {@code -Dvectors=true} uses vector instructions from the first node, however slow they are at first. So does
 * {@code eager}, which suits a long search, but falls back on the loops if it must.
 */
public final class FastestModule {
    private static final Kernels FASTEST = switch (System.getProperty("vectors", "")) {
        case "false" -> new Kernels();
        case "true" -> vectorKernels().orElseThrow();
        case "eager" -> vectorKernels().orElseGet(Kernels::new);
        default -> WarmingKernels.start();
    };

    /** Static members only. */
    private FastestModule() {
    }

    /** The kernels that every network in this JVM shares. */
    public static Kernels fastest_kernels() {
        return FASTEST;
    }

    /**
     * Plain {@code java -jar} leaves the incubating vector module out, so this loads it through an
     * internal class that the jar's manifest opens. Any JVM may refuse that.
     */
    static Optional<Kernels> vectorKernels() {
        try {
            if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
                Class.forName("jdk.internal.module.Modules").getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
            }
            Class<?> kernels = Class.forName("gameai.vectors.natives.VectorKernels");
            return Optional.of((Kernels) kernels.getConstructor().newInstance());
        } catch (ReflectiveOperationException | LinkageError refusal) {
            return Optional.empty();
        }
    }
}
