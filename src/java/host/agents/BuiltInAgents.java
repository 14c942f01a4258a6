package host.agents;

import gameai.RegistryModule;
import host.python.CompiledAgent;
import host.python.Resources;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** The agents that are compiled into this jar: the registry's, and a user's own if the build named any. */
public final class BuiltInAgents {
    /** Where {@link Packer} puts the user's agents, and {@link #LIST}. */
    public static final String FOLDER = "useragent/";
    /** The default agent's name, and then those of the user's agents, a line each. */
    static final String LIST = "host/agents/agents.txt";

    private static final List<String> LISTED =
            new String(Resources.read(LIST), StandardCharsets.UTF_8).lines().toList();

    /** Static members only. */
    private BuiltInAgents() {
    }

    /** The agent that plays wherever none is named. */
    public static String defaultName() {
        return LISTED.get(0);
    }

    /** Every agent's name. */
    public static List<String> names() {
        return Stream.concat(RegistryModule.AGENT_NAMES.stream(), usersNames().stream()).toList();
    }

    /** The names of the user's agents. */
    public static List<String> usersNames() {
        return LISTED.subList(1, LISTED.size());
    }

    /** Whether this name stands for a user's agent. */
    public static boolean isUsers(String name) {
        return usersNames().contains(name);
    }

    /** The user's agent of this name. */
    static CompiledAgent packed(String name) {
        return CompiledAgent.unzip(Resources.read(FOLDER + usersNames().indexOf(name) + ".zip"));
    }
}
