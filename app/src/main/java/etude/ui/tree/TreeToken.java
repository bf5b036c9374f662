package etude.ui.tree;

import etude.study.Glyph;
import etude.study.Ply;
import org.jspecify.annotations.Nullable;

/**
 * A run of text in a row of the tree.
 *
 * @param ply where a click on it leads; for a fold, the position at which the variations branch
 */
record TreeToken(
        Kind kind,
        String text,
        int x,
        int width,
        @Nullable Ply ply,
        @Nullable Glyph glyph,
        boolean transposes) {
    enum Kind {
        NUMBER,
        MOVE,
        /** The first action of a turn, repeated where a variation changes only the second. */
        REPEATED_ACTION,
        TIME,
        /** Stands in a move's cell for the review's better line, which is left out of the table. */
        BETTER_LINE,
        COMMENT,
        OPEN_FOLD,
        CLOSED_FOLD,
        RESULT
    }

    static TreeToken of(Kind kind, String text, int x, int width, @Nullable Ply ply) {
        return new TreeToken(kind, text, x, width, ply, null, false);
    }

    boolean isFold() {
        return kind == Kind.OPEN_FOLD || kind == Kind.CLOSED_FOLD;
    }
}
