package etude.diagram;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.study.Shape;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a board shows.
 *
 * @param lastMoves the move or whole turn that led here
 * @param legalMoves what the user may play; none makes the board read-only
 * @param losingMoves those of the legal moves that lose the game at once
 * @param shapes the user's arrows, circles and labels
 */
public record Scene(
        GamePainter painter,
        Setup setup,
        List<Move> lastMoves,
        List<Move> legalMoves,
        Set<Move> losingMoves,
        List<Shape> shapes,
        AnalysisOverlay overlay,
        List<Mark> marks,
        Orientation orientation) {
    public Scene {
        lastMoves = List.copyOf(lastMoves);
        legalMoves = List.copyOf(legalMoves);
        losingMoves = Set.copyOf(losingMoves);
        shapes = List.copyOf(shapes);
        marks = List.copyOf(marks);
    }

    /** Just the pieces, to look at. */
    public static Scene of(GamePainter painter, Setup setup) {
        return of(painter, setup, List.of(), Set.of());
    }

    /** Just the pieces, to look at. */
    public static Scene of(GamePainter painter, Position position) {
        return of(painter, position.setup());
    }

    /** The pieces, with every legal move open to the user. */
    public static Scene playable(GamePainter painter, Position position) {
        return of(painter, position.setup(), position.legalMoves(), painter.losingMoves(position));
    }

    private static Scene of(GamePainter painter, Setup setup, List<Move> legal, Set<Move> losing) {
        return new Scene(
                painter,
                setup,
                List.of(),
                legal,
                losing,
                List.of(),
                AnalysisOverlay.NONE,
                List.of(),
                Orientation.STANDARD);
    }

    public Scene withLastMoves(List<Move> changed) {
        return new Scene(painter, setup, changed, legalMoves, losingMoves, shapes, overlay, marks, orientation);
    }

    public Scene withShapes(List<Shape> changed) {
        return new Scene(painter, setup, lastMoves, legalMoves, losingMoves, changed, overlay, marks, orientation);
    }

    public Scene withMarks(List<Mark> changed) {
        return new Scene(painter, setup, lastMoves, legalMoves, losingMoves, shapes, overlay, changed, orientation);
    }

    public Scene withOrientation(Orientation changed) {
        return new Scene(painter, setup, lastMoves, legalMoves, losingMoves, shapes, overlay, marks, changed);
    }

    public Scene withOverlay(AnalysisOverlay changed) {
        return new Scene(painter, setup, lastMoves, legalMoves, losingMoves, shapes, changed, marks, orientation);
    }

    /** For a picture, which has no legend. */
    public Scene withArrows(List<MoveArrow> arrows) {
        return withOverlay(AnalysisOverlay.ofArrows(arrows, Legend.NONE));
    }

    /** Shows a line's first few turns, faint and numbered, in the layer's place. */
    public Scene withPreview(Line line) {
        return withOverlay(overlay.withPreview(line));
    }

    /** Lights these cells and dims the others; or with none the whole board. */
    public Scene withLit(Collection<Cell> cells) {
        return withOverlay(overlay.withLit(Set.copyOf(cells)));
    }

    public List<MoveArrow> arrows() {
        return overlay.arrows();
    }

    /** The legal moves of the piece on a cell, by their targets. */
    public Map<Cell, Move> movesFrom(Cell cell) {
        Map<Cell, Move> moves = new LinkedHashMap<>();
        legalMoves.stream().filter(move -> startsAt(move, cell)).forEach(move -> moves.put(move.to(), move));
        return moves;
    }

    /** The legal move that puts a piece on a cell: one of the given kind, as long as the mover has one left. */
    public Optional<Move> addition(Cell cell, char kind) {
        return legalMoves.stream()
                .filter(move -> move.from() == null && cell.equals(move.to()))
                .min(Comparator.comparing(move -> added(move).kind() != kind));
    }

    /** The piece that a move with no origin puts on the board. */
    public Piece added(Move move) {
        return painter.added(move, setup.sideToMove());
    }

    /**
     * The labels in sight, by the cells that bear them. A chosen piece's stand on its targets. With none chosen, each
     * cell bears that of the piece which a click would add there, or else another kind's, and each piece that of its best
     * move.
     */
    public Map<Cell, MoveLabel> labelsShown(@Nullable Cell chosen, char kind) {
        Map<Cell, MoveLabel> shown = new LinkedHashMap<>();
        Map<Cell, MoveLabel> ofOtherKinds = new LinkedHashMap<>();
        for (MoveLabel label : overlay.labels()) {
            Move move = label.move();
            Cell to = move.to();
            if (to == null || (chosen != null && !startsAt(move, chosen))) {
                continue;
            }
            if (chosen != null
                    || move.from() != null
                    || addition(to, kind).orElse(move).equals(move)) {
                Cell cell = chosen == null ? Objects.requireNonNullElse(move.from(), to) : to;
                shown.merge(cell, label, BinaryOperator.minBy(Comparator.comparing(MoveLabel::tier)));
            } else {
                ofOtherKinds.putIfAbsent(to, label);
            }
        }
        ofOtherKinds.forEach(shown::putIfAbsent);
        return shown;
    }

    /** Whether the user may make a move by taking up their piece on a cell. */
    public boolean startsAt(Move move, Cell cell) {
        return move.from() == null ? !move.isPass() && painter.canStart(move, cell) : cell.equals(move.from());
    }
}
