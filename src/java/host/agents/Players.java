package host.agents;

import gameai.BadInput;
import gameai.Game;
import gameai.RegistryModule;
import host.arena.outside.Allowance;
import host.arena.outside.UgiPlayer;
import host.jython.JythonBridge;
import host.python.AgentCompiler;
import host.python.CompiledAgent;
import host.python.CompiledPlayer;
import host.python.FallbackPlayer;
import host.python.ProcessBridge;
import host.python.Python;
import host.python.SourcePlayer;
import java.nio.file.Path;

/** Makes the player that a spec names, on the quickest runtime that serves. */
public final class Players {
    /** Static members only. */
    private Players() {
    }

    /** A new player. The user is told where their own agent runs. */
    public static Player open(AgentSpec spec, Game game, Runtimes runtimes) {
        Player player = switch (spec.kind()) {
            case BUILT_IN -> builtIn(spec.target(), game, runtimes);
            case PYTHON -> fromFile(spec.file(), game, runtimes);
            case JAR, UGI -> new UgiPlayer(spec, game, runtimes, Allowance.LENIENT);
        };
        player.placement().tell();
        return player;
    }

    /** An agent of this jar, compiled or from its source. */
    private static Player builtIn(String name, Game game, Runtimes runtimes) {
        if (BuiltInAgents.isUsers(name)) {
            if (runtimes.fromSource()) {
                throw new BadInput("the jar holds no source for " + name + ": name its .py file instead");
            }
            return new CompiledPlayer(BuiltInAgents.packed(name), Path.of(""), game, "");
        }
        return runtimes.fromSource() ? fromSource(name, game, runtimes)
                : new JvmPlayer(game, RegistryModule.make_agent(name, game, 0));
    }

    /** A built-in agent on CPython or on Jython. */
    public static SourcePlayer fromSource(String name, Game game, Runtimes runtimes) {
        Placement placement = new Placement(runtimes.platform(), "");
        if (runtimes.platform() == Platform.JYTHON) {
            return new SourcePlayer(new JythonBridge(game, ""), name, placement);
        }
        return new SourcePlayer(new ProcessBridge(Python.require(runtimes.python()), game, ""), name, placement);
    }

    /** The agent that a user's file defines. */
    private static Player fromFile(Path file, Game game, Runtimes runtimes) {
        Platform wanted = runtimes.platform();
        Python python = wanted == Platform.JYTHON ? null
                : wanted == null ? Python.find(runtimes.python()) : Python.require(runtimes.python());
        if (python == null) {
            String why = wanted != null ? ""
                    : ", which is slow, as no Python 3 was found. Install one to have it compiled";
            Placement placement = new Placement(Platform.JYTHON, file + " runs on Jython 2.7" + why + ".");
            return new SourcePlayer(new JythonBridge(game, file.toString()), "", placement);
        }
        if (wanted == Platform.CPYTHON) {
            return onPython(python, file, game, "");
        }
        AgentCompiler compiler = new AgentCompiler(python, file);
        CompiledAgent compiled = compiler.compile();
        Path folder = file.resolveSibling("");
        String refusal = compiled.refusal(folder);
        if (refusal != null && wanted == Platform.JVM && !refusal.isEmpty()) {
            throw new BadInput("cannot compile " + refusal);
        } else if (refusal != null) {
            return onPython(python, file, game, refusal);
        }
        String note = file + " runs compiled, on the JVM.";
        if (wanted == Platform.JVM) {
            return new CompiledPlayer(compiled, folder, game, note);
        }
        return new FallbackPlayer(() -> new CompiledPlayer(compiled, folder, game, note), cause -> {
            CompiledAgent refused = compiled.refusedAt(cause);
            if (cause.isLasting()) {
                compiler.remember(refused);
            }
            return onPython(python, file, game, refused.refusal(folder));
        });
    }

    /** A user's agent on their own Python, with the reason why it is not compiled, or "". */
    private static Player onPython(Python python, Path file, Game game, String reason) {
        String note = file + " runs on " + python.title() + (reason.isEmpty() ? "." : ", not compiled: " + reason);
        return new SourcePlayer(new ProcessBridge(python, game, file.toString()), "",
                new Placement(Platform.CPYTHON, note));
    }
}
