package host.record;

import gameai.BadInput;
import gameai.Position;
import gameai.PositionModule;
import java.util.ArrayList;
import java.util.List;

/** A start, the moves played since, and the position that they lead to. */
public final class History {
    private final Position start;
    private final Position position;
    private final List<Long> moves = new ArrayList<>();

    /** A game with no moves yet. The caller must not change {@code start} afterwards. */
    public History(Position start) {
        this.start = start;
        this.position = start.copy();
    }

    /** A new history that goes on with these moves, or BadInput that names the first wrong one. */
    public History followedBy(List<String> texts) {
        History longer = new History(start);
        for (long move : moves) {
            longer.play(move);
        }
        for (String text : texts) {
            try {
                longer.play(longer.position.parse_move(text));
            } catch (BadInput failure) {
                throw new BadInput("move " + (longer.length() + 1) + " (" + text + "): " + failure.getMessage());
            }
        }
        return longer;
    }

    /** A history with the same moves, which can be changed apart from this one. */
    public History copy() {
        return followedBy(List.of());
    }

    /** The first position, which is only for reading. */
    public Position start() {
        return start;
    }

    /** The current position, which only {@link #play} and {@link #undo} may change. */
    public Position position() {
        return position;
    }

    /** Plays a move, which must be legal. */
    public void play(long move) {
        position.play(move);
        moves.add(move);
    }

    /** Takes back the last move. */
    public void undo() {
        position.undo(moves.remove(moves.size() - 1));
    }

    /** The number of moves played. */
    public int length() {
        return moves.size();
    }

    /** The move played last, or NO_MOVE. */
    public long lastMove() {
        return moves.isEmpty() ? PositionModule.NO_MOVE : moves.get(moves.size() - 1);
    }

    /** The moves in the game's notation. */
    public List<String> moveTexts() {
        List<String> texts = new ArrayList<>(moves.size());
        for (long move : moves) {
            texts.add(position.move_text(move));
        }
        return texts;
    }
}
