package etude.study;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A place in a chapter's tree, with all that follows from its moves alone: the position, and how a book writes the move.
 * It remembers its successors, so a tree is replayed once however often its notes or its order change. For one thread.
 */
public final class Ply {
    private final @Nullable Ply parent;
    private final MovePath path;
    private final Position position;
    private final String text;
    private final int nextNumber;
    private final Map<Move, Ply> successors = new HashMap<>(2);
    private final ImageHashes hashes;
    private @Nullable Long imageHash;

    private Ply(@Nullable Ply parent, MovePath path, Position position, String text, int nextNumber) {
        this.parent = parent;
        this.path = path;
        this.position = position;
        this.text = text;
        this.nextNumber = nextNumber;
        hashes = parent == null ? new ImageHashes() : parent.hashes;
    }

    public static Ply start(Position start) {
        return new Ply(null, MovePath.ROOT, start, "", start.moveNumber());
    }

    /** The place after a legal move: the same object each time. */
    public Ply then(Move move) {
        return successors.computeIfAbsent(move, unused -> {
            Position after = position.play(move);
            boolean roundEnds = position.sideToMove() == Side.SECOND && after.startsTurn();
            return new Ply(this, path.then(move), after, position.display(move), nextNumber + (roundEnds ? 1 : 0));
        });
    }

    public Ply then(List<Move> moves) {
        Ply ply = this;
        for (Move move : moves) {
            ply = ply.then(move);
        }
        return ply;
    }

    /** One move back; the start is its own parent. */
    public Ply parent() {
        return parent == null ? this : parent;
    }

    public MovePath path() {
        return path;
    }

    /** After the move. */
    public Position position() {
        return position;
    }

    /** The move as the window shows it; empty at the start. */
    public String text() {
        return text;
    }

    public Side mover() {
        return parent().position.sideToMove();
    }

    /** Whether the move is the first action of its turn. */
    public boolean opensTurn() {
        return parent().position.startsTurn();
    }

    /** The number of the move's turn. The sides share one. */
    public int number() {
        return parent().nextNumber;
    }

    /** "12." for the first side and "12..." for the second. */
    public String numberText() {
        return number() + (mover() == Side.FIRST ? "." : "...");
    }

    /** For example "12... C3×D4", or "Start". */
    public String label() {
        return parent == null ? Messages.get("study.start") : numberText() + " " + text;
    }

    /** A legal line from here as a book writes it, such as "12... f2 13. a1-c3 b6". */
    public String lineText(List<Move> line) {
        StringJoiner words = new StringJoiner(" ");
        Ply ply = this;
        for (Move move : line) {
            ply = ply.then(move);
            boolean numbered = words.length() == 0 || (ply.opensTurn() && ply.mover() == Side.FIRST);
            words.add(numbered ? ply.label() : ply.text);
        }
        return words.toString();
    }

    /** The text of each of some turns from here, with a number where the move tree would give it one. */
    public List<String> turnTexts(List<Line> turns) {
        List<String> texts = new ArrayList<>();
        Ply ply = this;
        for (Line turn : turns) {
            texts.add(texts.isEmpty() || turn.mover() == Side.FIRST ? ply.lineText(turn.moves()) : turn.display());
            ply = ply.then(turn.moves());
        }
        return texts;
    }

    /** The actions of the move's turn, up to the move. */
    public List<Move> turnSoFar() {
        List<Move> actions = new ArrayList<>();
        for (Ply ply = this; ply.path.last() != null; ply = ply.parent()) {
            actions.add(0, ply.path.last());
            if (ply.opensTurn()) {
                break;
            }
        }
        return actions;
    }

    /** Equal for the plies of one tree whose positions are images of each other. */
    long imageHash() {
        if (imageHash == null) {
            imageHash = hashes.of(position);
        }
        return imageHash;
    }
}
