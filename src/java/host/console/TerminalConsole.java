package host.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import py2java.dynamic.Function;

/** A terminal, with line editing, history, completion and a status line. */
final class TerminalConsole extends BaseConsole {
    private static final int USUAL_WIDTH = 80;

    private final Terminal terminal;
    private final LineReader reader;
    private Supplier<List<String>> completions = List::of;
    private boolean statusShown;
    private Terminal.SignalHandler usualHandler;
    private Attributes usualAttributes;

    /** Takes over the process's terminal. */
    TerminalConsole() {
        try {
            terminal = TerminalBuilder.builder().system(true).provider("jni").dumb(true).build();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        // Backslashes, quotes and ! are plain characters here: they turn up in file names.
        reader = LineReaderBuilder.builder().terminal(terminal)
                .parser(new DefaultParser().escapeChars(null).quoteChars(new char[0]))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .completer((source, line, candidates) -> {
                    if (line.wordIndex() == 0) {
                        completions.get().forEach(word -> candidates.add(new Candidate(word)));
                    }
                })
                .build();
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    @Override
    public boolean hasColour() {
        return System.getenv().getOrDefault("NO_COLOR", "").isEmpty() && !terminal.getType().startsWith("dumb");
    }

    /** Through JLine, which knows how to show colours on Windows. */
    @Override
    public synchronized void print(String text) {
        terminal.writer().println(text);
        terminal.flush();
    }

    /** One Ctrl-C does not end the input: it may have been meant for a search that had just finished. */
    @Override
    String ask(String prompt, Supplier<List<String>> words) {
        completions = words;
        boolean warned = false;
        while (true) {
            try {
                return reader.readLine(prompt);
            } catch (EndOfFileException end) {
                return null;
            } catch (UserInterruptException interrupt) {
                if (warned && interrupt.getPartialLine().isEmpty()) {
                    return null;
                }
                warned = interrupt.getPartialLine().isEmpty();
                if (warned) {
                    print("Press Ctrl-C again to quit.");
                }
            }
        }
    }

    @Override
    public synchronized void showStatus(String text) {
        if (statusShown || !text.isEmpty()) {
            String line = text.isEmpty() ? "" : text + "  (Enter: stop now)";
            int width = terminal.getWidth() > 0 ? terminal.getWidth() : USUAL_WIDTH;
            terminal.writer().print("\r" + line.substring(0, Math.min(line.length(), width - 1)) + "\u001b[K");
            terminal.flush();
        }
        statusShown = !text.isEmpty();
    }

    @Override
    public void catchKeys(Function onInterrupt) {
        usualHandler = terminal.handle(Terminal.Signal.INT, signal -> onInterrupt.call());
        usualAttributes = terminal.enterRawMode();
    }

    @Override
    public void releaseKeys() {
        terminal.setAttributes(usualAttributes);
        terminal.handle(Terminal.Signal.INT, usualHandler);
    }

    @Override
    public synchronized boolean wasEnterPressed() {
        try {
            int key = terminal.reader().peek(1);
            return (key == '\r' || key == '\n') && terminal.reader().read() == key;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
