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
        Sort sort,
        String text,
        int x,
        int width,
        @Nullable Ply ply,
        @Nullable Glyph glyph,
        boolean transposes) {
    enum Sort {
        NUMBER,
        MOVE,
        /** The first action of a turn, repeated where a variation changes only the second. */
        ECHO,
        TIME,
        /** Stands in a move's cell for the review's better line, which is left out of the table. */
        BETTER,
        COMMENT,
        OPEN_FOLD,
        CLOSED_FOLD,
        RESULT
    }

    static TreeToken of(Sort sort, String text, int x, int width, @Nullable Ply ply) {
        return new TreeToken(sort, text, x, width, ply, null, false);
    }

    boolean isFold() {
        return sort == Sort.OPEN_FOLD || sort == Sort.CLOSED_FOLD;
    }
}
