package gameai.natives;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicBoolean;
import py2java.runtime.PyList;

/** The twin of {@code compiler.py}. A jar cannot pass flags to its JVM, but it can add compiler directives. */
public final class CompilerModule {
    private static final String INTERNALS = "com.sun.management.internal.";
    private static final AtomicBoolean IS_TOLD = new AtomicBoolean();

    /** Static members only. */
    private CompilerModule() {
    }

    /** Asks HotSpot never to inline these methods, without waiting for that. Only the first call counts. */
    public static void compile_apart(PyList<String> methods) {
        if (!IS_TOLD.getAndSet(true)) {
            Thread thread = new Thread(() -> addDirective(methods), "compiler-directives");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Hands the directive over, in a file as HotSpot requires. */
    private static void addDirective(PyList<String> methods) {
        StringJoiner directive = new StringJoiner(",", "[{match: \"gameai/*.*\", inline: [", "]}]");
        for (String method : methods) {
            directive.add("\"-" + method + "\"");
        }
        try {
            Path file = Files.createTempFile("santorini-ai", ".json");
            file.toFile().deleteOnExit();
            try {
                Files.writeString(file, directive.toString());
                runDiagnosticCommand("Compiler.directives_add \"" + file + "\"");
            } finally {
                Files.delete(file);
            }
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError refusal) {
            // Another kind of JVM gives the same results without the directive.
        }
    }

    /**
     * Does what {@code jcmd} would, through an internal class that the jar's manifest opens. The public way starts
     * an MBean server, by which time the compiler has begun on the search.
     */
    private static void runDiagnosticCommand(String command) throws ReflectiveOperationException {
        Class.forName(INTERNALS + "PlatformMBeanProviderImpl"); // This loads the native library.
        Class<?> commands = Class.forName(INTERNALS + "DiagnosticCommandImpl");
        Method instance = commands.getDeclaredMethod("getDiagnosticCommandMBean");
        Method execute = commands.getDeclaredMethod("executeDiagnosticCommand", String.class);
        instance.setAccessible(true);
        execute.setAccessible(true);
        execute.invoke(instance.invoke(null), command);
    }
}
