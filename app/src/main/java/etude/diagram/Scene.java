package etude.diagram;

import etude.game.Move;
import etude.game.Position;
import etude.game.Setup;
import etude.study.Shape;
import java.util.List;
import java.util.Set;

/**
 * Everything that a board shows.
 *
 * @param lastMoves the move or whole turn that led here
 * @param legalMoves what the user may play; none makes the board read-only
 * @param losingMoves those of the legal moves that lose on the spot by the mover's own hand
 * @param shapes the user's arrows and circles
 * @param arrows the solver's
 */
public record Scene(
        GamePainter painter,
        Setup setup,
        List<Move> lastMoves,
        List<Move> legalMoves,
        Set<Move> losingMoves,
        List<Shape> shapes,
        List<Arrow> arrows,
        List<Mark> marks,
        Orientation orientation) {
    public Scene {
        lastMoves = List.copyOf(lastMoves);
        legalMoves = List.copyOf(legalMoves);
        losingMoves = Set.copyOf(losingMoves);
        shapes = List.copyOf(shapes);
        arrows = List.copyOf(arrows);
        marks = List.copyOf(marks);
    }

    /** Just the pieces, to look at. */
    public static Scene of(GamePainter painter, Setup setup) {
        return new Scene(
                painter, setup, List.of(), List.of(), Set.of(), List.of(), List.of(), List.of(), Orientation.STANDARD);
    }

    /** Just the pieces, to look at. */
    public static Scene of(GamePainter painter, Position position) {
        return of(painter, position.setup());
    }

    /** The pieces, with every legal move open to the user. */
    public static Scene playable(GamePainter painter, Position position) {
        return new Scene(
                painter,
                position.setup(),
                List.of(),
                position.legalMoves(),
                painter.losingMoves(position),
                List.of(),
                List.of(),
                List.of(),
                Orientation.STANDARD);
    }

    public Scene withLastMoves(List<Move> changed) {
        return new Scene(painter, setup, changed, legalMoves, losingMoves, shapes, arrows, marks, orientation);
    }

    public Scene withShapes(List<Shape> changed) {
        return new Scene(painter, setup, lastMoves, legalMoves, losingMoves, changed, arrows, marks, orientation);
    }

    public Scene withArrows(List<Arrow> changed) {
        return new Scene(painter, setup, lastMoves, legalMoves, losingMoves, shapes, changed, marks, orientation);
    }

    public Scene withMarks(List<Mark> changed) {
        return new Scene(painter, setup, lastMoves, legalMoves, losingMoves, shapes, arrows, changed, orientation);
    }

    public Scene withOrientation(Orientation changed) {
        return new Scene(painter, setup, lastMoves, legalMoves, losingMoves, shapes, arrows, marks, changed);
    }
}
