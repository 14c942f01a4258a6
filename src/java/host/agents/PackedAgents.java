package host.agents;

import host.files.OSError;
import host.jar.OwnJar;
import host.jar.Resources;
import host.python.CompiledAgent;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;

/** What the build packed into this jar: the name of its default agent, and any agents of a user's. */
final class PackedAgents {
    /** Where the user's agents are. */
    static final String FOLDER = "useragent/";
    /** The default agent's name, and then those of the user's agents, a line each. */
    static final String LIST = "host/agents/agents.txt";

    private final List<String> listed = new String(Resources.read(LIST), StandardCharsets.UTF_8).lines().toList();

    /** The agent that plays wherever none is named. */
    String defaultName() {
        return listed.get(0);
    }

    /** The names of the user's agents. */
    List<String> names() {
        return listed.subList(1, listed.size());
    }

    /** The user's agent of this name. */
    CompiledAgent unpack(String name) {
        return CompiledAgent.unzip(Resources.read(FOLDER + names().indexOf(name) + ".zip"));
    }

    /** A checksum of all the agents' sources and weights, which a build of the same code leaves as it is. */
    static String checksum() {
        CRC32 sum = new CRC32();
        OSError.run(() -> {
            try (ZipFile jar = new ZipFile(OwnJar.path().toFile())) {
                jar.stream().filter(file -> isAgentCode(file.getName())).map(file -> file.getName() + file.getCrc())
                    .sorted().forEach(line -> sum.update((line + "\n").getBytes(StandardCharsets.UTF_8)));
            }
        });
        return Long.toHexString(sum.getValue());
    }

    /** Whether a file in the jar decides how its agents play. */
    private static boolean isAgentCode(String name) {
        return name.startsWith("gameai/") && !name.endsWith(".class") || name.startsWith(FOLDER);
    }
}
