package host;

import gameapp.Api;
import host.agents.JarPacker;
import java.nio.file.Path;

/** A step of the build: compiles the agents that {@code -Dagent} names into the jar. */
public final class PackAgents {
    /** Static members only. */
    private PackAgents() {
    }

    /** Takes the folder of classes, the Python to use, the value of {@code -Dagent}, and {@code -Ddefault=NAME}. */
    public static void main(String[] args) {
        String defaultName = args[3].split("=", 2)[1];
        JarPacker packer = new JarPacker(Path.of(args[0]));
        System.exit((int) Api.packAgents(new Machine(), packer, args[1], args[2], defaultName));
    }
}
