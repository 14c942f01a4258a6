package host.python;

import gameai.Game;
import gameai.natives.Flag;
import gameapp.host.SourceSession;
import host.console.AgentInput;
import host.files.OSError;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import py2java.dynamic.Function;
import py2java.runtime.PyList;

/** A session in a Python process of its own: see {@code agentbridge/process.py}. It ends when its input does. */
public final class ProcessSession implements SourceSession {
    /** How often a wait looks for a request to stop the search. */
    private static final long GLANCE_MILLIS = 10;
    private static final List<String> END = List.of("end");

    private final String agent;
    private final BlockingQueue<List<String>> incoming = new LinkedBlockingQueue<>();
    private Process process;
    private PrintWriter outgoing;

    /** Starts a session for a game, and for a user's file unless that is "". */
    public ProcessSession(InstalledPython python, Game game, String file) {
        agent = file.isEmpty() ? "the agent" : file;
        try {
            ProcessBuilder command = python.command("agentbridge.process", game.name, game.rules, file,
                    AgentInput.isAvailable() ? "has-console" : "no-console").redirectError(Redirect.INHERIT);
            if (!starts(command)) {
                Cache.dropByteCode();
                if (!starts(command)) {
                    throw ended();
                }
            }
        } catch (IOException failure) {
            throw new AgentFailure("cannot start " + python.executable() + ": " + OSError.reason(failure), "");
        }
    }

    /** Starts the process, and says whether it got ready. */
    private boolean starts(ProcessBuilder command) throws IOException {
        process = command.start();
        outgoing = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true);
        BufferedReader replies = process.inputReader(StandardCharsets.UTF_8);
        if (replies.lines().noneMatch("ready"::equals)) {
            return false;
        }
        Thread reader = new Thread(() -> {
            try {
                replies.lines().forEach(line -> incoming.add(List.of(line.replace('\013', '\n').split("\t", -1))));
            } finally {
                incoming.add(END);
            }
        }, "python");
        reader.setDaemon(true);
        reader.start();
        return true;
    }

    @Override
    public void ask(PyList<String> request, Flag stopRequest, Function replies) {
        outgoing.println(String.join("\t", request));
        for (boolean stopped = false; ;) {
            List<String> reply = next();
            if (!stopped && stopRequest.is_set()) {
                outgoing.println("stop");
                stopped = true;
            }
            if (reply == END) {
                throw ended();
            } else if (reply != null && reply.get(0).equals("input")) {
                String line = AgentInput.readLine(reply.get(1));
                outgoing.println(line == null ? "typed" : "typed\t" + line);
            } else if (reply != null) {
                replies.call(reply);
                if (reply.get(0).equals("done") || reply.get(0).equals("failed")) {
                    return;
                }
            }
        }
    }

    /** The next reply, or null if none comes at once. */
    private List<String> next() {
        try {
            return incoming.poll(GLANCE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** The failure of a process that has gone. */
    private AgentFailure ended() {
        incoming.add(END);
        return new AgentFailure(agent + ": Python ended with status " + process.onExit().join().exitValue(), "");
    }

    @Override
    public void close() {
        outgoing.close();
    }
}
