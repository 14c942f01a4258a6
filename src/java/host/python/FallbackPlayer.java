package host.python;

import gameai.Analysis;
import gameai.Limits;
import gameai.Listener;
import gameai.Position;
import gameai.Thinking;
import host.agents.Placement;
import host.agents.Player;
import host.record.History;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A compiled agent that moves to CPython if it meets something that compiled code cannot do exactly. There it is
 * first taken through the game so far, so that it remembers what it would have. Searches that ran against the
 * clock are left out of that, since they cannot be repeated.
 */
public final class FallbackPlayer implements Player {
    private final Function<NeedsPython, Player> onPython;
    private final List<Consumer<Player>> gameSoFar = new ArrayList<>();
    private Player player;

    /** Starts the compiled agent. {@code onPython} starts the other, given the reason. */
    public FallbackPlayer(Supplier<Player> compiled, Function<NeedsPython, Player> onPython) {
        this.onPython = onPython;
        try {
            player = compiled.get();
        } catch (NeedsPython cause) {
            player = onPython.apply(cause);
        }
    }

    /** Asks something of the agent, and asks it again on CPython if need be. */
    private <T> T ask(Function<Player, T> request) {
        try {
            return request.apply(player);
        } catch (NeedsPython cause) {
            player = onPython.apply(cause);
            player.placement().tell();
            gameSoFar.forEach(step -> step.accept(player));
            return request.apply(player);
        }
    }

    /** The same for a request with no answer. */
    private void tell(Consumer<Player> request) {
        ask(asked -> {
            request.accept(asked);
            return null;
        });
    }

    @Override
    public Placement placement() {
        return player.placement();
    }

    @Override
    public void warmUp(long millis) {
        tell(asked -> asked.warmUp(millis));
    }

    @Override
    public void prepare(Position position, Limits limits) {
        tell(asked -> asked.prepare(position, limits));
    }

    @Override
    public void newGame(long seed) {
        gameSoFar.clear();
        tell(asked -> asked.newGame(seed));
        gameSoFar.add(asked -> asked.newGame(seed));
    }

    @Override
    public Analysis think(History history, Thinking thinking) {
        Limits limits = thinking.limits.copy();
        Listener listener = thinking.listener;
        Analysis analysis = ask(asked -> {
            thinking.limits = limits; // The compiled agent may have replaced these two.
            thinking.listener = listener;
            return asked.think(history, thinking);
        });
        if (limits.move_millis() == 0 && !thinking.stop_request.is_set()) {
            History before = history.copy();
            gameSoFar.add(asked -> asked.think(before, new Thinking(limits)));
        }
        return analysis;
    }

    @Override
    public Traced trace(History history, long depth) {
        return ask(asked -> asked.trace(history, depth));
    }

    @Override
    public void close() {
        player.close();
    }
}
