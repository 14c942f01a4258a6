package host.python;

import host.jar.Resources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * What compiling an agent gave: its classes, or the reason why it has none.
 *
 * @param facts the lines that {@code agentbridge/compiling.py} describes, as words
 * @param files the class files and the Java, by path
 */
public record CompiledAgent(List<List<String>> facts, Map<String, byte[]> files) {
    static final String SOURCE = "program/Program.java";
    /** It is the last file of an archive, so one that was cut short lacks it. */
    private static final String FACTS = "facts.txt";

    /** An agent with the facts of this text. */
    static CompiledAgent of(String facts, Map<String, byte[]> files) {
        return new CompiledAgent(facts.lines().map(line -> List.of(line.split("\t"))).toList(), files);
    }

    /** The agent in an archive, or null if that is damaged. */
    public static CompiledAgent unzip(byte[] archive) {
        try {
            Map<String, byte[]> files = Resources.unzip(archive);
            byte[] facts = files.remove(FACTS);
            return facts == null ? null : of(new String(facts, StandardCharsets.UTF_8), files);
        } catch (IOException | IllegalArgumentException damaged) {
            return null;
        }
    }

    /** An archive that is the same whenever the agent is. */
    public byte[] zip() {
        Map<String, byte[]> all = new LinkedHashMap<>(files);
        all.put(FACTS, String.join("\n", facts.stream().map(words -> String.join("\t", words)).toList())
                .getBytes(StandardCharsets.UTF_8));
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (ZipOutputStream stream = new ZipOutputStream(archive)) {
            for (Map.Entry<String, byte[]> file : all.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTime(0);
                stream.putNextEntry(entry);
                stream.write(file.getValue());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return archive.toByteArray();
    }

    /** The lines that begin with a word. */
    List<List<String>> facts(String kind) {
        return facts.stream().filter(words -> words.get(0).equals(kind)).toList();
    }

    /** Whether the files in a folder are those that it was compiled from. */
    boolean isOf(Path folder) throws IOException {
        for (List<String> words : facts("file")) {
            Path file = folder.resolve(words.get(2));
            if (!words.get(1).equals(Files.isRegularFile(file) ? Cache.digest(Files.readAllBytes(file)) : "-")) {
                return false;
            }
        }
        return true;
    }

    /** Whether loading it failed, on CPython too. */
    boolean isBroken() {
        return !facts("broken").isEmpty();
    }

    /** Null if it is compiled. Else the place in a folder that prevents that, and why; or "" if it is broken. */
    public String refusal(Path folder) {
        return facts("refusal").stream().findFirst()
                .map(words -> folder.resolve(words.get(1)) + (words.get(2).equals("0") ? "" : ":" + words.get(2))
                        + ": " + words.get(3))
                .orElse(isBroken() ? "" : null);
    }

    /** The same agent, no longer compiled because of a line of one of its files, or of no line if that is 0. */
    CompiledAgent refused(String file, int line, String why) {
        List<List<String>> more = new ArrayList<>(facts);
        more.add(List.of("refusal", file, String.valueOf(line), why.replaceAll("\\p{Cc}", " ")));
        return new CompiledAgent(more, Map.of());
    }

    /** The same agent, no longer compiled because of what it met as it ran. */
    public CompiledAgent refusedAt(NeedsPython cause) {
        return refused(cause.file, cause.line, "as it ran, it came to " + cause.what);
    }

    /** A new copy of its classes, with globals of its own. */
    Class<?> load() throws ClassNotFoundException {
        return new ClassLoader("agent", CompiledAgent.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] code = files.get(name.replace('.', '/') + ".class");
                if (code == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, code, 0, code.length);
            }
        }.loadClass("program.Program");
    }
}
