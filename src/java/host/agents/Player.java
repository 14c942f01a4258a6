package host.agents;

import gameai.Analysis;
import gameai.BadInput;
import gameai.Limits;
import gameai.Position;
import gameai.Thinking;
import gameai.search.Trace;
import host.record.History;

/**
 * An agent for one game and its rules, wherever its code runs. One thread uses it at a time.
 * Any method may throw {@link AgentFailure}.
 */
public interface Player extends AutoCloseable {
    /** Where it runs now. */
    Placement placement();

    /** Spends about this long getting the agent's code compiled. Call {@link #newGame} afterwards. */
    void warmUp(long millis);

    /** Allocates what a search of this position will need, so that no clock pays for it. Cheap to repeat. */
    void prepare(Position position, Limits limits);

    /** Forgets everything, so that play from here on depends on the seed alone. */
    void newGame(long seed);

    /** Chooses a move in the current position. Another thread may end this with {@code thinking.stop()}. */
    Analysis think(History history, Thinking thinking);

    /** Searches once, straight to a depth, and keeps the tree. */
    default Traced trace(History history, long depth) {
        throw new BadInput("an outside engine cannot be traced");
    }

    /** A search's result, and its tree. */
    record Traced(Analysis analysis, Trace trace) {
    }

    @Override
    default void close() {
    }
}
