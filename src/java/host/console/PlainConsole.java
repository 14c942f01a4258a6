package host.console;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jline.utils.Signals;
import py2java.dynamic.Function;

/** Input from a pipe or a file, or output to one: no editing and no colour. */
final class PlainConsole extends BaseConsole {
    private static final long NANOS_BETWEEN_REPORTS = TimeUnit.SECONDS.toNanos(5);

    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private final PrintStream out;
    private long lastReport = System.nanoTime();
    private Object usualHandler;

    /** A console that writes to this stream. */
    PlainConsole(PrintStream out) {
        this.out = out;
    }

    @Override
    public boolean isTerminal() {
        return false;
    }

    @Override
    public boolean hasColour() {
        return false;
    }

    @Override
    public synchronized void print(String text) {
        out.println(text);
    }

    @Override
    String ask(String prompt, Supplier<List<String>> words) {
        out.print(prompt);
        out.flush();
        try {
            String line = in.readLine();
            print("");
            return line;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public synchronized void showStatus(String text) {
        if (!text.isEmpty() && System.nanoTime() - lastReport >= NANOS_BETWEEN_REPORTS) {
            lastReport = System.nanoTime();
            System.err.println(text);
        }
    }

    @Override
    public void catchKeys(Function onInterrupt) {
        lastReport = System.nanoTime();
        usualHandler = Signals.register("INT", onInterrupt::call);
    }

    @Override
    public void releaseKeys() {
        Signals.unregister("INT", usualHandler);
    }

    @Override
    public boolean wasEnterPressed() {
        return false;
    }

    @Override
    public void close() {
    }
}
