package host.python;

import gameai.natives.Flag;
import java.util.List;
import java.util.function.Consumer;

/** Carries requests to a session of {@code agentbridge/session.py}, and its replies back. */
public interface Bridge extends AutoCloseable {
    /** Hands on each reply to a request, up to the last. Raising the flag asks the session to finish early. */
    void ask(List<String> request, Flag stopRequest, Consumer<List<String>> replies);

    @Override
    default void close() {
    }
}
