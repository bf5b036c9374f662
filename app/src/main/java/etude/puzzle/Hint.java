package etude.puzzle;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.study.Shape;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A step of help, in words and on the board. */
public record Hint(String text, List<Shape> shapes) {
    public static final Hint NONE = new Hint("", List.of());

    /** The piece and then the move, for one action. */
    public static List<Hint> toward(Position position, Move move) {
        return List.of(
                piece(position, move), new Hint(Messages.get("puzzle.play", position.display(move)), shapes(move)));
    }

    /** The piece, the move and the line, for a line that meets the goal. */
    static List<Hint> steps(Position position, List<Move> line) {

        List<Shape> turn = new ArrayList<>();
        Line.firstTurnOf(position, line).moves().forEach(action -> turn.addAll(shapes(action)));
        List<Hint> steps = new ArrayList<>(toward(position, line.get(0)));
        steps.add(new Hint(Messages.get("puzzle.theLineIs", new Line(position, line).display()), turn));
        return steps;
    }

    private static Hint piece(Position position, Move move) {
        Cell to = move.to();
        if (to == null) {
            return new Hint(Messages.get("puzzle.noPieceMoves"), List.of());
        }
        // A move with no origin grows from the nearest piece.
        Cell piece = move.from() != null
                ? move.from()
                : position.setup().pieces().entrySet().stream()
                        .filter(entry -> entry.getValue().side() == position.sideToMove())
                        .map(Map.Entry::getKey)
                        .sorted()
                        .min(Comparator.comparingDouble(
                                cell -> Math.hypot(cell.column() - to.column(), cell.row() - to.row())))
                        .orElse(to);
        return new Hint(
                Messages.get("puzzle.lookAt", position.game().display(piece)),
                List.of(new Shape(piece, piece, Shape.Brush.GREEN)));
    }

    private static List<Shape> shapes(Move move) {
        Cell to = move.to();
        return to == null
                ? List.of()
                : List.of(new Shape(move.from() == null ? to : move.from(), to, Shape.Brush.GREEN));
    }
}
