package host.web;

import gameai.BadInput;
import gameai.Game;
import host.agents.AgentSpec;
import host.agents.BuiltInAgents;
import host.agents.Player;
import host.agents.Players;
import host.agents.Runtimes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The user's agents that the app offers: those in the jar, and the files that the command line named. */
final class OwnAgents {
    private static final Map<String, AgentSpec> OFFERED = new LinkedHashMap<>();
    private static Runtimes runtimes = Runtimes.DEFAULT;

    /** Static members only. */
    private OwnAgents() {
    }

    /** Settles the agents, before the server starts. A page knows a file by its name alone. */
    static void offer(List<String> files, Runtimes chosen) {
        runtimes = chosen;
        BuiltInAgents.usersNames().forEach(name -> OFFERED.put(name, AgentSpec.parse(name)));
        for (String file : files) {
            AgentSpec spec = AgentSpec.parse(file);
            if (spec.kind() != AgentSpec.Kind.PYTHON || !spec.settings().isEmpty()) {
                throw new BadInput("--agent takes a .py file here, with no limits, not '" + file + "'");
            } else if (OFFERED.put(spec.file().getFileName().toString().replace(':', '-'), spec) != null) {
                throw new BadInput("two agents have the name of " + file + ": rename one");
            }
        }
    }

    /** Their names. */
    static List<String> names() {
        return List.copyOf(OFFERED.keySet());
    }

    /** A new player for one of them, from its files as they are now. */
    static Player open(String name, Game game) {
        AgentSpec spec = OFFERED.get(name);
        return Players.open(spec, game, spec.kind() == AgentSpec.Kind.PYTHON ? runtimes : Runtimes.DEFAULT);
    }
}
