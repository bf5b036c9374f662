package etude.ui.tree;

import etude.study.Ply;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rows of one chapter's tree at one width, and what is where in them. */
final class TreeLayout {
    private final List<Row> rows;
    private final Map<Ply, Rectangle> moves = new HashMap<>();

    TreeLayout(List<Row> rows) {
        this.rows = rows;
        for (Row row : rows) {
            for (Token token : row.tokens()) {
                if (token.kind() == Token.Kind.MOVE) {
                    moves.put(token.ply(), new Rectangle(token.x(), row.y(), token.width(), row.height()));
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

    /** The rows that reach into a stretch of heights, both ends included. */
    List<Row> between(int top, int bottom) {
        int first = firstBelow(top);
        int last = first;
        while (last < rows.size() && rows.get(last).y() <= bottom) {
            last++;
        }
        return rows.subList(first, last);
    }

    /** The token at a point, if a click on it does something. */
    Optional<Token> tokenAt(Point point) {
        return between(point.y, point.y).stream()
                .flatMap(row -> row.tokens().stream())
                .filter(token -> token.ply() != null && point.x >= token.x() && point.x < token.x() + token.width())
                .findFirst();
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

    private static int bottom(Row row) {
        return row.y() + row.height();
    }
}
