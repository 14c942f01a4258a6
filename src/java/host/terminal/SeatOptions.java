package host.terminal;

import gameai.BadInput;
import gameai.Game;
import host.agents.AgentSpec;
import host.agents.BuiltInAgents;
import host.record.GameRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Option;

/** The options that say who sits where. A player is "human" or an agent's spec. */
final class SeatOptions {
    @Option(names = "--agent", paramLabel = "AGENT", description = "Your opponent: " + AgentSpec.HELP)
    private String agent;

    @Option(names = {"--p1", "--player1"}, paramLabel = "WHO", description = "human (the default) or an agent.")
    private String first;

    @Option(names = {"--p2", "--player2"}, paramLabel = "WHO",
            description = "human or an agent. Name one seat alone, and the other is you or your opponent.")
    private String second;

    /** The agent that a person meets if they name none. A jar that was built for an agent plays that one. */
    private static String usualOpponent(Game game) {
        boolean open = BuiltInAgents.defaultName().equals(Session.STRONGEST) && !game.view().usual_opponent.isEmpty();
        return open ? game.view().usual_opponent : BuiltInAgents.defaultName();
    }

    /** The two players of a new game, in a list that may be changed. */
    List<String> forNewGame(Game game) {
        if (agent != null && first != null && second != null) {
            throw new BadInput("--p1 and --p2 fill both seats, so leave out --agent");
        }
        String opponent = agent == null ? usualOpponent(game) : tidy(agent);
        List<String> players = Arrays.asList(tidy(first), tidy(second));
        if (first == null && second == null) {
            players.set(0, Seat.HUMAN);
        }
        int empty = players.indexOf(null);
        if (empty >= 0) {
            players.set(empty, agent != null || players.contains(Seat.HUMAN) ? opponent : Seat.HUMAN);
        }
        return players;
    }

    /**
     * The players of a saved game, unless options name others. The person takes over from the mover if no
     * person played. A file never gets to start a program: its outside agents give way to the usual one.
     */
    List<String> forSavedGame(GameRecord saved, long mover, boolean limitsGiven) {
        if (first != null || second != null) {
            return forNewGame(saved.findGame());
        }
        boolean hasHuman = saved.players().stream().anyMatch(name -> name.strip().equalsIgnoreCase(Seat.HUMAN));
        List<String> players = new ArrayList<>();
        for (String name : saved.players()) {
            if (hasHuman ? name.strip().equalsIgnoreCase(Seat.HUMAN) : players.size() == mover) {
                players.add(Seat.HUMAN);
            } else {
                players.add(agent != null ? tidy(agent) : builtInOrUsual(name, saved.findGame(), limitsGiven));
            }
        }
        return players;
    }

    /** A record's player if it is built in, without its own limits if options give others. */
    private static String builtInOrUsual(String name, Game game, boolean limitsGiven) {
        try {
            AgentSpec spec = AgentSpec.parse(name);
            if (spec.kind() == AgentSpec.Kind.BUILT_IN) {
                return limitsGiven ? spec.target() : spec.text();
            }
            return usualOpponent(game);
        } catch (BadInput unknown) {
            return usualOpponent(game);
        }
    }

    /** A checked player, with a bare name in lower case; null stays null. */
    private static String tidy(String player) {
        if (player == null) {
            return null;
        }
        if (player.strip().equalsIgnoreCase(Seat.HUMAN)) {
            return Seat.HUMAN;
        }
        AgentSpec spec = AgentSpec.parse(player);
        return spec.kind() == AgentSpec.Kind.BUILT_IN ? spec.text().toLowerCase(Locale.ROOT) : spec.text();
    }
}
