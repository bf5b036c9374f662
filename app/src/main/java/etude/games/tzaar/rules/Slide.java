package etude.games.tzaar.rules;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A slide in a line of play, with what stood on its two points. */
public record Slide(Cell from, Cell to, Piece stack, Piece target, TzaarPosition before) {
    /** Passes and placements are left out. */
    public static List<Slide> allIn(Line line) {
        List<Slide> slides = new ArrayList<>();
        TzaarPosition position = (TzaarPosition) line.start();
        for (Move move : line.moves()) {
            Cell from = move.from();
            Cell to = move.to();
            if (from != null && to != null) {
                slides.add(new Slide(
                        from,
                        to,
                        Objects.requireNonNull(position.pieceAt(from)),
                        Objects.requireNonNull(position.pieceAt(to)),
                        position));
            }
            position = position.play(move);
        }
        return slides;
    }

    public Side mover() {
        return before.sideToMove();
    }

    public boolean isCapture() {
        return target.side() != mover();
    }

    /** This slide alone. */
    public Line asLine() {
        return Line.at(before).then(before.parseMove(from.name() + to.name()));
    }

    /** Whether this stack stood in the way of a later slide. */
    public boolean clears(Slide later) {
        return clears(later.from, later.to);
    }

    /** Whether this stack stood in the way between two others. */
    public boolean clears(Cell one, Cell other) {
        return !before.sees(one, other) && ((TzaarPosition) asLine().end()).sees(one, other);
    }
}
