package host.terminal;

import gameai.BadInput;
import gameai.Game;
import gameai.Position;
import gameai.Question;
import host.Main;
import host.agents.Setting;
import host.cli.GameOptions;
import host.cli.LimitOptions;
import host.cli.Messages;
import host.cli.StartOptions;
import host.console.Console;
import host.record.GameRecord;
import host.record.History;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code play} command: settles who plays what, and hands over to a {@link Session}. */
@Command(name = "play", description = "Play a game in the terminal. Either seat is a person or an agent.",
        footer = {"", "Examples:", "  play --rules standard --setup choose --agent alphabeta:depth=3",
            "  play --game dots --size 3x4 --p2 human     (you move second)",
            "  play --p1 greedy --p2 my_agent.py --save game.json"})
public final class PlayCommand implements Runnable {
    /** A seed that is drawn for the person is short enough to type again. */
    private static final int SEED_BOUND = 1_000_000;
    private static final List<String> HORIZON_SEARCHES = List.of("minimax", "alphabeta");

    @Mixin
    private SeatOptions seats;

    @Option(names = "--position", paramLabel = "P", description = "Start here, and not at a seeded start.")
    private String positionText;

    @Option(names = "--load", paramLabel = "FILE [N]", arity = "1..2", hideParamSyntax = true,
            description = "Go on with a saved game, or open game N of a match's games.jsonl.")
    private List<String> load;

    @Option(names = "--save", paramLabel = "FILE",
            description = "Save after every move, to a new file or to the one that --load names.")
    private String autosave;

    @Mixin
    private GameOptions gameOptions;

    @Mixin
    private StartOptions start;

    @Mixin
    private LimitOptions limitOptions;

    @Override
    public void run() {
        Game game = gameOptions.game();
        if (start.seed == null) {
            start.seed = ThreadLocalRandom.current().nextLong(SEED_BOUND);
        }
        GameRecord saved = load == null ? null : readSaved();
        if (saved == null) {
            start.position(game, positionText); // Bad options are refused before any question is asked.
        }
        if (autosave != null) {
            SavedGames.requireFree(autosave, load == null ? null : load.get(0));
        }
        List<String> players = saved == null ? seats.forNewGame(game) : List.of();
        try (Console console = Console.open();
                Session session = new Session(console, seats, limitOptions, start.seed, autosave)) {
            if (saved != null) {
                session.open(saved);
            } else if (answerQuestions(console, game, players)) {
                Position first = start.position(game, positionText);
                session.open(game, new History(first), players);
            } else {
                return;
            }
            console.print("Seed " + start.seed + ". Type help for the rules and commands. The jar also runs "
                    + String.join(", ", Main.commandNames().stream().skip(1).toList()) + ": see --help.");
            session.run();
        }
    }

    /** The game that {@code --load} names, if the other options agree with it. */
    private GameRecord readSaved() {
        if (positionText != null || !start.size.isEmpty() || !start.setup.isEmpty()) {
            throw new BadInput("--load gives the whole game, so leave out --position, --size and --setup");
        }
        if (load.size() > 2) {
            throw new BadInput("--load takes one file");
        }
        GameRecord saved = SavedGames.read(load.get(0), load.size() > 1 ? load.get(1) : null);
        if (!gameOptions.allow(saved.findGame())) {
            throw new BadInput(load.get(0) + " is a game of " + saved.game() + " under the " + saved.rules()
                    + " rules, so leave out --game and --rules");
        }
        return saved;
    }

    /** Asks a person the game's questions that no option has answered. False if they leave instead. */
    private boolean answerQuestions(Console console, Game game, List<String> players) {
        for (Question question : game.view().questions) {
            while (players.contains(Seat.HUMAN) && isOpen(question.option, players)) {
                String typed = console.readLine(question.prompt + " [" + question.default_answer + "] ", List::of);
                if (typed == null || typed.strip().equalsIgnoreCase("quit")) {
                    return false;
                }
                try {
                    take(question.option, typed.isBlank() ? question.default_answer : typed.strip(), game, players);
                } catch (BadInput failure) {
                    console.print(Messages.sentence(failure.getMessage()));
                }
            }
        }
        return true;
    }

    /** Whether an option is still to be given. A depth is asked only for a search with a fixed horizon. */
    private boolean isOpen(String option, List<String> players) {
        return switch (option) {
            case "size" -> positionText == null && start.size.isEmpty();
            case "setup" -> positionText == null && start.setup.isEmpty();
            default -> !limitOptions.boundSearch() && players.stream().anyMatch(HORIZON_SEARCHES::contains);
        };
    }

    /** Takes an answer in place of an option, or throws BadInput and changes nothing. */
    private void take(String option, String answer, Game game, List<String> players) {
        switch (option) {
            case "size" -> {
                game.start(start.seed, start.setup, answer);
                start.size = answer;
            }
            case "setup" -> {
                game.start(start.seed, answer, start.size);
                start.setup = answer;
            }
            default -> {
                long depth = Setting.DEPTH.parse(answer);
                players.replaceAll(name -> HORIZON_SEARCHES.contains(name) ? name + ":depth=" + depth : name);
            }
        }
    }
}
