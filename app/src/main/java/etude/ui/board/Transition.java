package etude.ui.board;

import etude.diagram.Geometry;
import etude.diagram.Layout;
import etude.diagram.Sprite;
import etude.game.Cell;
import etude.game.Piece;
import etude.game.Setup;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The animation from one position to another, worked out from their difference alone, so that it serves every game and
 * runs backwards as well. Pieces slide, appear, vanish or turn over.
 */
final class Transition {
    /** A move that turns all eight neighbours of its target changes ten cells; more is not one move. */
    private static final int MOST_CHANGES = 10;

    private final Map<Cell, Piece> before;
    private final Map<Cell, Piece> after;
    private final Layout layout;
    private final List<Cell> changed;

    /** Where each sliding piece comes from, by where it goes. */
    private final Map<Cell, Cell> slides = new LinkedHashMap<>();

    private final @Nullable Cell dropped;

    /** @param dropped where the user has just dragged a piece, which therefore need not travel */
    Transition(Setup from, Layout to, @Nullable Cell dropped) {
        this.before = from.pieces();
        this.after = to.setup().pieces();
        this.layout = to;
        this.dropped = dropped;
        this.changed = to.centres().keySet().stream()
                .filter(cell -> !Objects.equals(before.get(cell), after.get(cell)))
                .toList();
        if (isWorthShowing()) {
            changed.stream().filter(cell -> !before.containsKey(cell)).forEach(this::findOrigin);
            changed.stream().filter(before::containsKey).forEach(this::findOrigin);
        }
    }

    boolean isWorthShowing() {
        return !changed.isEmpty() && changed.size() <= MOST_CHANGES;
    }

    /** A slide leaves a cell empty or, played backwards, ends on one that was. */
    private void findOrigin(Cell to) {
        Piece arrived = after.get(to);
        changed.stream()
                .filter(from -> !from.equals(to) && !slides.containsValue(from))
                .filter(from -> !after.containsKey(from) || !before.containsKey(to))
                .filter(from -> looksAlike(before.get(from), arrived))
                .min(Comparator.comparingDouble(from -> layout.centre(from).distance(layout.centre(to))))
                .ifPresent(from -> slides.put(to, from));
    }

    private static boolean looksAlike(@Nullable Piece one, @Nullable Piece other) {
        return one != null && other != null && one.side() == other.side() && one.kind() == other.kind();
    }

    /** The pieces at a moment from 0 to 1, the lowest first. Moving comes first, and turning over follows. */
    List<Sprite> spritesAt(double time) {
        double travel = ease(time / 0.65);
        List<Sprite> sprites = new ArrayList<>();
        layout.centres().forEach((cell, centre) -> {
            Sprite sprite = standing(cell, centre, travel, ease((time - 0.3) / 0.7));
            if (sprite != null) {
                sprites.add(sprite);
            }
        });
        slides.forEach((to, from) -> {
            if (travel < 1 && !to.equals(dropped)) {
                Piece piece = Objects.requireNonNull(before.containsKey(to) ? before.get(from) : after.get(to));
                sprites.add(Sprite.of(piece, Geometry.between(layout.centre(from), layout.centre(to), travel)));
            }
        });
        return sprites;
    }

    private @Nullable Sprite standing(Cell cell, Point2D centre, double travel, double turn) {
        Piece old = before.get(cell);
        Piece now = after.get(cell);
        boolean settled = !changed.contains(cell) || cell.equals(dropped) || slides.containsValue(cell);
        if (settled || slides.containsKey(cell)) {
            Piece shown = settled || travel >= 1 ? now : old;
            return shown == null ? null : Sprite.of(shown, centre);
        }
        if (old == null || now == null) {
            double size = old == null ? travel : 1 - travel;
            return Sprite.of(Objects.requireNonNullElse(old, now), centre).scaled(size, size);
        }
        return Sprite.of(turn < 0.5 ? old : now, centre).scaled(Math.abs(Math.cos(Math.PI * turn)), 1);
    }

    private static double ease(double time) {
        double clamped = Math.max(0, Math.min(1, time));
        return clamped * clamped * (3 - 2 * clamped);
    }
}
