package etude.analysis;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.study.Ply;
import java.util.List;
// OLD FORM: delete with its last caller; Line and Ply have all of these.

public final class Turns {
    private Turns() {}

    public static List<Line> of(Position start, List<Move> line) {
        return new Line(start, line).turns();
    }

    public static List<Line> whole(Position start, List<Move> line) {
        return new Line(start, line).wholeTurns();
    }

    public static String text(Position start, List<Move> moves) {
        return new Line(start, moves).display();
    }

    public static List<String> numbered(Ply from, List<Line> turns) {
        return from.turnTexts(turns);
    }
}
