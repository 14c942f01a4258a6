package host.terminal;

import gameai.Analysis;
import gameai.drawing.AnsiModule;
import gameai.BadInput;
import gameai.Game;
import gameai.IllegalMove;
import gameai.MalformedMove;
import gameai.Position;
import host.agents.AgentFailure;
import host.analyse.Report;
import host.cli.LimitOptions;
import host.cli.Messages;
import host.console.Console;
import host.record.GameRecord;
import host.record.History;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import py2java.runtime.IntList;

/** A sitting at the terminal: agents move, and a person types moves and commands. */
final class Session implements AutoCloseable {
    static final String STRONGEST = "champion";
    private static final int LINE_WIDTH = 79;
    private static final List<String> COMMANDS =
            List.of("help", "moves", "hint", "undo", "board", "history", "save", "load", "resign", "quit");
    private static final String HELP = """
            moves          list the legal moves (Tab completes one)
            hint           ask the champion what it would play
            undo           take back your last move
            board          draw the board again, with its notation
            history        list the moves so far
            save FILE      save the game
            load FILE [N]  open a saved game, or game N of a match
            resign         give up this game
            quit           leave
            While an agent thinks, Enter or Ctrl-C makes it play its best move so far.""";

    private final Console console;
    private final SeatOptions seats;
    private final LimitOptions limits;
    private final long seed;
    /** The file that is kept up to date, or null. */
    private String autosave;
    private Table table;
    /** Gives hints; null until the first is asked for. */
    private Seat adviser;
    /** Whether agents wait for the person's word to go on. */
    private boolean paused;
    /** An agent's failure, which ends the program once the person has had the chance to save. */
    private AgentFailure failure;
    private String shownMovePrompt = "";

    /** A session with no game yet. */
    Session(Console console, SeatOptions seats, LimitOptions limits, long seed, String autosave) {
        this.console = console;
        this.seats = seats;
        this.limits = limits;
        this.seed = seed;
        this.autosave = autosave;
    }

    /** Puts a game on the table. If that fails, the old one stays. */
    void open(Game game, History history, List<String> players) {
        Table fresh = new Table(game, history, players, limits, seed);
        close();
        table = fresh;
        adviser = null;
        console.print(bold(game.name + ", " + game.rules + " rules") + ": " + game.summary);
        console.print(player(0) + " against " + player(1) + ".");
    }

    /** Puts a saved game on the table. */
    void open(GameRecord saved) {
        History history = saved.replay();
        open(saved.findGame(), history,
                seats.forSavedGame(saved, history.position().side_to_move(), limits.boundSearch()));
        table.adoptResult(saved);
        String before = Messages.oneLine(saved.players().get(0).strip() + " against " + saved.players().get(1).strip());
        if (!before.equalsIgnoreCase(String.join(" against ", table.record().players()))) {
            console.print("It was saved as " + before + ".");
        }
    }

    /** Plays until the person leaves, or until a game between two agents ends. */
    void run() {
        saveIfAsked();
        showBoard();
        while (!table.isOver() || table.hasHuman()) {
            if (!table.isOver() && !table.mover().isHuman() && !paused) {
                agentMoves();
                continue;
            }
            String line = console.readLine(prompt(), this::completions);
            if (line == null || !attempt(line.replace("\uFEFF", "").strip())) {
                break;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Lets the agent whose turn it is move. */
    private void agentMoves() {
        Position position = table.position();
        try {
            Analysis analysis = table.mover().think(table.history, console);
            Report report = new Report(table.game, position, analysis);
            String figures = report.hasValue() ? "  (" + report.verdict() + "; " + report.effort() + ")" : "";
            console.print(player(position.side_to_move()) + " plays " + bold(position.move_text(analysis.move()))
                    + AnsiModule.paint(figures, AnsiModule.FAINT, console.colour()));
            table.history.play(analysis.move());
            paused = console.wasInterrupted() && !table.hasHuman();
            changed();
        } catch (AgentFailure agentFailure) {
            if (!table.hasHuman() || !Console.isTerminal()) {
                throw agentFailure;
            }
            failure = agentFailure;
            paused = true;
            console.print(Messages.oneLine(failure.getMessage()) + "\nThe agent cannot go on. You can save the game.");
        }
    }

    /** What stands before the cursor. The first time that a kind of move is due, an example goes above it. */
    private String prompt() {
        if (table.isOver()) {
            return "Game over (undo, save, load, quit)> ";
        }
        if (!table.mover().isHuman()) {
            return failure == null ? "Paused (Enter goes on, or save, quit)> " : "Stopped (save, quit)> ";
        }
        String wording = table.game.view().move_prompt(table.position()).replaceAll("\\S*\\d\\S*", "");
        if (!wording.equals(shownMovePrompt)) {
            shownMovePrompt = wording;
            console.print(table.game.view().move_prompt(table.position()));
        }
        long side = table.position().side_to_move();
        return paint("Player " + (side + 1), side) + "> ";
    }

    /** Carries out a line, or says why not. False if it ends the session. */
    private boolean attempt(String line) {
        try {
            return obey(line);
        } catch (MalformedMove notAMove) {
            console.print(Messages.sentence(notAMove.getMessage()) + " Type help for the commands.");
        } catch (IllegalMove illegal) {
            console.print("Illegal move: " + Messages.oneLine(illegal.getMessage()) + ".");
        } catch (BadInput | AgentFailure refusal) {
            console.print(Messages.sentence(refusal.getMessage()));
        }
        return true;
    }

    /** Carries out a command or a move. False if it ends the session. */
    private boolean obey(String line) {
        String[] words = line.split("\\s+", 2);
        String rest = words.length > 1 ? words[1] : "";
        switch (words[0].toLowerCase(Locale.ROOT)) {
            case "" -> paused = paused && failure != null;
            case "help", "?" -> console.print(table.game.view().instructions + "\n"
                    + (table.isOver() ? "" : table.game.view().move_prompt(table.position()) + "\n") + "\n" + HELP);
            case "moves" -> console.print(wrapped(legalMoves(), "There are no legal moves."));
            case "history" -> console.print(wrapped(table.history.moveTexts(), "No move has been played."));
            case "board" -> {
                showBoard();
                console.print("Position: " + table.position().text());
            }
            case "hint" -> hint();
            case "undo" -> {
                table.undo();
                changed();
            }
            case "save" -> {
                SavedGames.write(fileName("save", rest), table.record());
                console.print("Saved to " + Messages.oneLine(rest) + ".");
            }
            case "load" -> load(fileName("load", rest));
            case "resign" -> {
                requireOwnTurn();
                table.resign();
                changed();
            }
            case "quit", "exit" -> {
                return false;
            }
            default -> {
                requireOwnTurn();
                table.history.play(table.position().parse_move(line));
                changed();
            }
        }
        return true;
    }

    /** Opens a saved game. The file of {@code --save} keeps the game that it has. */
    private void load(String name) {
        open(SavedGames.read(name));
        if (autosave != null && !SavedGames.isSame(autosave, name)) {
            console.print(Messages.oneLine(autosave) + " keeps the earlier game. Type save FILE to store this one.");
            autosave = null;
        }
        changed();
    }

    /** The name that follows a command, which must not be missing. */
    private static String fileName(String command, String rest) {
        if (rest.isEmpty()) {
            throw new BadInput("name a file, as in: " + command + " game.json");
        }
        return rest;
    }

    /** Refuses to act for an agent, or in a finished game. */
    private void requireOwnTurn() {
        if (table.isOver()) {
            throw new BadInput("the game is over: you can undo, save, load or quit");
        }
        if (!table.mover().isHuman()) {
            throw new BadInput("it is an agent's turn: type help for the commands");
        }
    }

    /** Says what the strongest agent would play. */
    private void hint() {
        requireOwnTurn();
        if (adviser == null) {
            adviser = new Seat(STRONGEST, table.game, table.history, limits, seed).forAnalysis();
        }
        Report report = new Report(table.game, table.position(), adviser.think(table.history, console));
        console.print("Hint: " + bold(report.line().get(0))
                + (report.hasValue() ? "  (" + report.verdict(" for you") + "; " + report.effort() + ")" : ""));
    }

    /** Shows and stores the game after a change. A failed save is reported, and the game goes on. */
    private void changed() {
        showBoard();
        try {
            saveIfAsked();
        } catch (BadInput refusal) {
            console.print(Messages.sentence(refusal.getMessage()));
        }
    }

    /** Keeps the file of {@code --save} up to date. */
    private void saveIfAsked() {
        if (autosave != null) {
            SavedGames.write(autosave, table.record());
        }
    }

    /** Draws the board, and the result if there is one. */
    private void showBoard() {
        console.print("\n" + table.game.view().picture(table.position(), table.history.lastMove(), console.colour()) + "\n");
        if (table.isOver()) {
            console.print(bold(Messages.oneLine(table.verdict())));
        }
    }

    /** The legal moves in the game's notation, sorted. */
    private List<String> legalMoves() {
        List<String> texts = new ArrayList<>();
        IntList moves = table.isOver() ? new IntList() : table.position().legal_moves();
        for (int index = 0; index < moves.size(); index++) {
            texts.add(table.position().move_text(moves.get(index)));
        }
        texts.sort(null);
        return texts;
    }

    /** What Tab can complete. */
    private Collection<String> completions() {
        List<String> words = legalMoves();
        words.addAll(COMMANDS);
        return words;
    }

    /** Words on lines that fit a terminal. */
    private static String wrapped(List<String> words, String ifNone) {
        String text = words.isEmpty() ? ifNone : String.join("  ", words);
        return text.replaceAll("(.{1," + LINE_WIDTH + "})(?<! )(?:  |$)", "$1\n").strip();
    }

    /** Player 0 or 1 with the name of who sits there, in that player's colour. */
    private String player(long side) {
        return paint("Player " + (side + 1) + " (" + Messages.oneLine(table.seat(side).name()) + ")", side);
    }

    /** Text in a player's colour. */
    private String paint(String text, long side) {
        return AnsiModule.paint(text, AnsiModule.PLAYER_STYLES.get((int) side), console.colour());
    }

    /** Text in bold. */
    private String bold(String text) {
        return AnsiModule.paint(text, AnsiModule.BOLD, console.colour());
    }

    @Override
    public void close() {
        if (table != null) {
            table.close();
        }
        if (adviser != null) {
            adviser.close();
        }
    }
}
