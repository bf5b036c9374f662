package etude.analysis;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.study.Ply;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Cuts lines into turns, and words them. */
public final class Turns {
    private Turns() {}

    /** The turns of a legal line. The last may be unfinished. */
    public static List<Line> of(Position start, List<Move> line) {
        return new Line(start, line).turns();
    }

    /** The turns of one of the solver's lines, less a last one that the search saw only half of. */
    public static List<Line> whole(Position start, List<Move> line) {
        List<Line> turns = of(start, line);
        int last = turns.size() - 1;
        return last > 0 && !turns.get(last).endsTurn() ? turns.subList(0, last) : turns;
    }

    /** A turn's actions as people read them. */
    public static String text(Position start, List<Move> moves) {
        StringJoiner text = new StringJoiner(" ");
        Position position = start;
        for (Move move : moves) {
            text.add(position.display(move));
            position = position.play(move);
        }
        return text.toString();
    }

    /** Each turn's text, with a number where the move tree would give it one. */
    public static List<String> numbered(Ply from, List<Line> turns) {
        List<String> texts = new ArrayList<>();
        Ply ply = from;
        for (Line turn : turns) {
            boolean due = texts.isEmpty() || ply.position().sideToMove() == Side.FIRST;
            texts.add(due ? ply.lineText(turn.moves()) : text(ply.position(), turn.moves()));
            ply = ply.then(turn.moves());
        }
        return texts;
    }
}
