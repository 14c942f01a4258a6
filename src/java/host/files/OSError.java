package host.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;

/** The system refused. The application catches this as Python's {@code OSError}, by its name. */
public final class OSError extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Work with files that gives a result. */
    public interface Query<T> {
        /** Does it. */
        T get() throws IOException;
    }

    /** Work with files that gives none. */
    public interface Action {
        /** Does it. */
        void run() throws IOException;
    }

    /** A refusal for this reason. */
    OSError(String reason) {
        super(reason);
    }

    /** The result of some work, or an OSError. */
    public static <T> T from(Query<T> query) {
        try {
            return query.get();
        } catch (IOException failure) {
            throw new OSError(reason(failure));
        } catch (UncheckedIOException failure) {
            throw new OSError(reason(failure.getCause()));
        } catch (InvalidPathException failure) {
            throw new OSError(failure.getReason());
        }
    }

    /** Does some work, or throws an OSError. */
    public static void run(Action action) {
        from(() -> {
            action.run();
            return null;
        });
    }

    /** Why a file could not be read or written, without its name. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileSystemException refusal && refusal.getReason() != null) {
            return refusal.getReason();
        }
        return String.valueOf(failure.getMessage());
    }
}
