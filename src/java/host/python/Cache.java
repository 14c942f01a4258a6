package host.python;

import host.jar.Resources;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The folder that keeps the jar's Python and compiled agents. All of it can be made again, and each file is
 * checked before use. A file appears by one rename, so processes that write the same one do each other no harm.
 */
final class Cache {
    private static final int NAME_LENGTH = 24;
    private static final long KEPT_MILLIS = TimeUnit.DAYS.toMillis(30);
    /** This build's part of the cache. */
    static final Path FOLDER = open();

    /** Static members only. */
    private Cache() {
    }

    /** Finds the folder. Where the usual place cannot be written, a temporary one lasts as long as this process. */
    private static Path open() {
        Map<String, String> variables = System.getenv();
        String caches = Stream.of(variables.get("XDG_CACHE_HOME"), variables.get("LOCALAPPDATA"))
                .filter(name -> name != null && !name.isEmpty()).findFirst()
                .orElse(variables.getOrDefault("HOME", System.getProperty("user.home")) + File.separator + ".cache");
        String build = new String(Resources.read("host/python/python.sha256"), StandardCharsets.US_ASCII);
        File folder = Path.of(caches, "santorini-ai", build.substring(0, NAME_LENGTH)).toAbsolutePath().toFile();
        folder.mkdirs();
        if (folder.isDirectory() && folder.canWrite()) {
            folder.setLastModified(System.currentTimeMillis());
            return folder.toPath();
        }
        try {
            Path temporary = Files.createTempDirectory("santorini-ai");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(temporary.toFile(), file -> true)));
            return temporary;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The SHA-256 of some bytes, in hexadecimal. */
    static String digest(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** A file's name for a key. */
    static String nameFor(String key) {
        return digest(key.getBytes(StandardCharsets.UTF_8)).substring(0, NAME_LENGTH);
    }

    /** Puts a file in its place whole. */
    static void write(Path file, byte[] content) throws IOException {
        Path partial = Files.createTempFile(Files.createDirectories(file.getParent()), "partial", ".tmp");
        Files.move(Files.write(partial, content), file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** The folder with the jar's Python in it. Whatever is missing or changed there is written again. */
    static synchronized Path pythonSources() throws IOException {
        Path root = FOLDER.resolve("python");
        for (Map.Entry<String, byte[]> source : Resources.unzip(Resources.read("host/python/python.zip")).entrySet()) {
            Path file = root.resolve(source.getKey());
            if (!Files.isRegularFile(file) || !Arrays.equals(Files.readAllBytes(file), source.getValue())) {
                write(file, source.getValue());
            }
        }
        return root;
    }

    /** Deletes the byte code that Python keeps beside those sources, which it does not check for damage. */
    static void dropByteCode() {
        delete(FOLDER.resolve("python").toFile(), file -> file.getName().endsWith(".pyc"));
    }

    /** Deletes other builds' parts, and compiled agents, that are a month old. */
    static void prune() {
        boolean isShared = FOLDER.getParent().endsWith("santorini-ai");
        for (Path parent : isShared ? new Path[] {FOLDER.getParent(), FOLDER.resolve("agents")} : new Path[0]) {
            File[] old = parent.toFile().listFiles(file -> file.getName().matches("[0-9a-f]{" + NAME_LENGTH + "}")
                    && file.lastModified() < System.currentTimeMillis() - KEPT_MILLIS);
            for (File folder : old == null ? new File[0] : old) {
                delete(folder, file -> true);
            }
        }
    }

    /** Deletes what passes a test, in a folder and below. Another process may be at the same work meanwhile. */
    private static void delete(File file, Predicate<File> test) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        for (File child : children == null ? new File[0] : children) {
            delete(child, test);
        }
        if (test.test(file)) {
            file.delete();
        }
    }
}
