package etude.ui.tree;

import etude.study.Ply;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The rows of one chapter's tree at one width, and what is where in them. */
final class TreeLayout {
    private final List<TreeRow> rows;
    private final Map<Ply, Rectangle> moves = new HashMap<>();

    private final Map<Ply, TreeRow> rowsWithBetterMove = new HashMap<>();

    TreeLayout(List<TreeRow> rows) {
        this.rows = rows;
        for (TreeRow row : rows) {
            for (TreeToken token : row.tokens()) {
                if (token.kind() == TreeToken.Kind.MOVE) {
                    moves.put(token.ply(), new Rectangle(token.x(), row.y(), token.width(), row.height()));
                } else if (token.kind() == TreeToken.Kind.BETTER_LINE) {
                    rowsWithBetterMove.put(Objects.requireNonNull(token.ply()).parent(), row);
                }
            }
        }
    }

    int height() {
        return rows.isEmpty() ? 0 : bottom(rows.get(rows.size() - 1));
    }

    Optional<Rectangle> boundsOf(Ply ply) {
        return Optional.ofNullable(moves.get(ply)).map(Rectangle::new);
    }

    /** The rows that look different while a move is the current one: its own, and one that names it as the better move. */
    List<TreeRow> rowsHighlightedBy(Ply ply) {
        return Stream.concat(
                        boundsOf(ply).map(move -> rows.get(firstBelow(move.y))).stream(),
                        Stream.ofNullable(rowsWithBetterMove.get(ply.parent())))
                .toList();
    }

    /** The rows that a view shows whole. */
    List<TreeRow> within(Rectangle view) {
        int first = firstBelow(edgeFrom(view.y));
        return rows.subList(first, Math.max(first, firstBelow(view.y + view.height)));
    }

    /** The first edge between rows at or under a height. */
    int edgeFrom(int y) {
        int row = firstBelow(y - 1);
        return y <= 0 ? 0 : row == rows.size() ? height() : bottom(rows.get(row));
    }

    /** The last edge between rows at or over a height. */
    int edgeUpTo(int y) {
        int row = firstBelow(y);
        return row == rows.size() ? height() : rows.get(row).y();
    }

    /** The token at a point of a view, if a click on it does something. */
    Optional<TreeToken> tokenAt(Point point, Rectangle view) {
        return within(view).stream()
                .filter(row -> row.y() <= point.y && point.y < bottom(row))
                .flatMap(row -> row.tokens().stream())
                .filter(token -> token.ply() != null && point.x >= token.x() && point.x < token.x() + token.width())
                .reduce((under, over) -> over);
    }

    private int firstBelow(int y) {
        int low = 0;
        int high = rows.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (bottom(rows.get(middle)) <= y) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static int bottom(TreeRow row) {
        return row.y() + row.height();
    }
}
