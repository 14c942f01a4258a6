package host.jython;

import gameai.Analysis;
import gameai.BadInput;
import gameai.Game;
import gameai.Limits;
import gameai.Position;
import gameai.Thinking;
import gameai.search.Trace;
import gameai.search.TraceNode;
import host.agents.AgentFailure;
import host.agents.Player;
import host.cli.Messages;
import host.record.History;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.python.core.Py;
import org.python.core.PyException;
import org.python.core.PyObject;
import org.python.core.PyString;
import py2java.runtime.IntList;

/** An agent that runs from Python source, through {@code jython_bridge.py}. */
public final class JythonPlayer implements Player {
    private final Game game;
    private final PyObject bridge;

    /** Starts Jython, if it is not running yet. */
    private JythonPlayer(Game game) {
        this.game = game;
        bridge = Interpreter.BRIDGE.invoke("Bridge", Py.newString(game.name), Py.newString(game.rules));
    }

    /** A built-in agent, from the source in the jar. */
    public static Player builtIn(String name, Game game) {
        JythonPlayer player = new JythonPlayer(game);
        player.call("load_built_in", name);
        return player;
    }

    /** The agent that a user's file defines. */
    public static Player fromFile(Path file, Game game) {
        try {
            // A Python 2 string is bytes, one to a character.
            String source = Files.readString(file, StandardCharsets.ISO_8859_1);
            JythonPlayer player = new JythonPlayer(game);
            player.call("load_file", Py.fileSystemEncode(file.toString()), new PyString(source));
            return player;
        } catch (IOException failure) {
            throw new BadInput("cannot read the agent " + file + ": " + Messages.reason(failure));
        }
    }

    /** Counts move sequences with the Python source of the rules. */
    public static long perft(Game game, Position position, long depth) {
        return new JythonPlayer(game).call("perft", position.text(), (int) depth).asLong();
    }

    @Override
    public void warmUp(long millis) {
        call("warm_up", (int) millis);
        // Jython is slow to wrap each Java class that it meets, so a stand-in takes the whole path of a move.
        builtIn("greedy", game).think(new History(game.start(0, "", "")), new Thinking(new Limits()));
    }

    @Override
    public void prepare(Position position, Limits limits) {
        call("prepare", position.text(), limits);
    }

    @Override
    public void newGame(long seed) {
        call("new_game", seed);
    }

    @Override
    public Analysis think(History history, Thinking thinking) {
        PyObject report = new PyObject() {
            @Override
            public PyObject __call__(PyObject[] arguments, String[] keywords) {
                Analysis found = toAnalysis(arguments[0]);
                thinking.nodes = found.nodes;
                thinking.report(found.line, found.value, found.depth, found.exact);
                return Py.None;
            }
        };
        Analysis analysis = toAnalysis(call("think", history.position().text(), thinking, report));
        analysis.micros = thinking.elapsed_micros();
        return analysis;
    }

    @Override
    public Traced trace(Position position, long depth) {
        PyObject result = call("trace", position.text(), (int) depth);
        PyObject recorded = result.__getitem__(1);
        Trace trace = new Trace(position);
        trace.root = toNode(recorded.__getattr__("root"));
        trace.nodes = number(recorded, "nodes");
        trace.cut_offs = number(recorded, "cut_offs");
        return new Traced(toAnalysis(result.__getitem__(0)), trace);
    }

    /** Calls a method of the bridge, and turns whatever it raises into one line. */
    private PyObject call(String method, Object... arguments) {
        try {
            return bridge.invoke(method, Py.javas2pys(arguments));
        } catch (PyException failure) {
            failure.normalize();
            PyObject line = bridge.invoke("explain", failure.value, Py.java2py(failure.traceback));
            throw new AgentFailure(Py.fileSystemDecode(line));
        }
    }

    /** The Java twin of a Python analysis. */
    private static Analysis toAnalysis(PyObject found) {
        IntList line = new IntList();
        for (PyObject move : found.__getattr__("line").asIterable()) {
            line.append(move.asLong());
        }
        Analysis analysis = new Analysis(line, number(found, "value"), number(found, "depth"),
                found.__getattr__("exact").__nonzero__());
        analysis.nodes = number(found, "nodes");
        analysis.micros = number(found, "micros");
        return analysis;
    }

    /** The Java twin of a Python trace node, and of all below it. */
    private static TraceNode toNode(PyObject found) {
        TraceNode node = new TraceNode(found.__getattr__("move").toString(), found.__getattr__("position").toString(),
                found.__getattr__("maximising").__nonzero__(), number(found, "alpha"), number(found, "beta"));
        node.claims = found.__getattr__("claims").toString();
        node.value = number(found, "value");
        node.parent_best = number(found, "parent_best");
        node.parent_alpha = number(found, "parent_alpha");
        node.parent_beta = number(found, "parent_beta");
        node.comparison = found.__getattr__("comparison").toString();
        found.__getattr__("pruned").asIterable().forEach(move -> node.pruned.add(move.toString()));
        found.__getattr__("children").asIterable().forEach(child -> node.children.add(toNode(child)));
        return node;
    }

    /** A numeric attribute. A user's heuristic may give a float, which is rounded. */
    private static long number(PyObject owner, String name) {
        return Math.round(owner.__getattr__(name).asDouble());
    }
}
