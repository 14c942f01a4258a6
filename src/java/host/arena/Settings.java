package host.arena;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gameai.BadInput;
import gameai.Limits;
import gameai.rating.Sprt;
import host.agents.AgentSpec.Kind;
import host.agents.BuiltInAgents;
import host.arena.outside.Commands;
import host.cli.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A plan as it is stored beside its games, so that games played under other settings never join them. */
final class Settings {
    static final String FILE = "settings.json";
    private static final int VERSION = 1;
    private static final String AGENTS = "built_in_agents_checksum";

    private final ObjectNode json = Json.MAPPER.createObjectNode();
    private final String ownAgents = agentsChecksum();
    /** Whether any entry runs on this jar's agents or rules. Other jars and engines bring their own. */
    private final boolean usesOwnAgents;

    /** All of a plan that could change a game. Files count by their content, so they may be moved. */
    Settings(Plan plan) throws IOException {
        json.put("format", "santorini-ai settings").put("version", VERSION).put("game", plan.game().name)
                .put("rules", plan.game().rules).put("seed", plan.start().seed())
                .put("openings", plan.openings().isEmpty() ? "none" : checksum(plan.openings()))
                .put("pairs", plan.pairs())
                .put("size_and_setup", plan.game().start(0, plan.start().setup, plan.start().size).text())
                .put("allow_repeats", plan.allowRepeats())
                .put("runtime", plan.runtimes().fromSource() ? plan.runtimes().platform().label() : "jvm");
        json.setAll((ObjectNode) Json.MAPPER.valueToTree(plan.allowance()));
        Sprt sprt = plan.sprt();
        json.put("sprt", sprt == null ? "none" : sprt.elo0 + "," + sprt.elo1 + "," + sprt.alpha + "," + sprt.beta);
        json.putPOJO("entries", plan.entries().stream().map(Entry::name).toList());
        for (Entry entry : plan.entries()) {
            Limits limits = entry.limits();
            ObjectNode own = json.putObject("entry " + entry.name()).put("depth", limits.depth)
                    .put("nodes", limits.nodes).put("time", limits.millis).put("clock", limits.clock_millis)
                    .put("increment", limits.increment_millis).put("threads", limits.threads)
                    .put("table", limits.table_megabytes);
            if (Entry.isFile(entry.spec())) {
                own.put("file_checksum", checksum(entry.spec().file()));
            }
        }
        json.put(AGENTS, ownAgents);
        usesOwnAgents = plan.entries().stream().map(entry -> entry.spec().kind())
                .anyMatch(kind -> kind == Kind.BUILT_IN || kind == Kind.PYTHON);
    }

    /** Takes on the build that a stored file names, so that its games can be read and merged by any other. */
    void adoptBuild(Path file) throws IOException {
        json.put(AGENTS, Json.MAPPER.readTree(Files.readString(file)).path(AGENTS).asText());
    }

    /** Whether games that this jar plays would be of the same agents as those that are stored. */
    boolean allowsPlay() {
        return !usesOwnAgents || json.get(AGENTS).asText().equals(ownAgents);
    }

    /** The text of the file. */
    String text() {
        return json.toPrettyString() + "\n";
    }

    /** Refuses a stored file that says anything else. */
    void requireSame(Path file) throws IOException {
        ObjectNode wanted = (ObjectNode) Json.MAPPER.readTree(text());
        if (!usesOwnAgents) {
            wanted.remove(AGENTS);
        }
        String difference = difference(Json.MAPPER.readTree(Files.readString(file)), wanted);
        if (difference != null) {
            throw new BadInput(file.getParent() + " holds games with other settings (" + difference.strip()
                    + "): repeat the first command, or choose another folder");
        }
    }

    /** The first way in which two values differ, in words; or null. */
    private static String difference(JsonNode stored, JsonNode wanted) {
        if (!wanted.isObject()) {
            return stored.equals(wanted) ? null : " was " + stored + ", and is now " + wanted;
        }
        for (Map.Entry<String, JsonNode> part : wanted.properties()) {
            String difference = difference(stored.path(part.getKey()), part.getValue());
            if (difference != null) {
                return " " + part.getKey() + difference;
            }
        }
        return null;
    }

    /** A checksum of the agents' sources and weights in this jar, which a build of the same code leaves as it is. */
    private static String agentsChecksum() throws IOException {
        try (ZipFile jar = new ZipFile(Commands.ownJar().toFile())) {
            return checksum(jar.stream().filter(Settings::isAgentCode).map(file -> file.getName() + file.getCrc())
                    .sorted().toList());
        }
    }

    /** Whether a file in the jar decides how the built-in agents play. */
    private static boolean isAgentCode(ZipEntry file) {
        String name = file.getName();
        return name.startsWith("gameai/") && !name.endsWith(".class") || name.startsWith(BuiltInAgents.FOLDER);
    }

    /** A checksum of some lines. */
    private static String checksum(List<String> lines) {
        CRC32 sum = new CRC32();
        lines.forEach(line -> sum.update((line + "\n").getBytes(StandardCharsets.UTF_8)));
        return Long.toHexString(sum.getValue());
    }

    /** A checksum of a file. One that cannot be read is an entry's own fault, for which it will forfeit. */
    private static String checksum(Path file) {
        CRC32 sum = new CRC32();
        try (InputStream stream = new CheckedInputStream(Files.newInputStream(file), sum)) {
            stream.transferTo(OutputStream.nullOutputStream());
            return Long.toHexString(sum.getValue());
        } catch (IOException failure) {
            return "unreadable";
        }
    }
}
