package etude.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import etude.game.Side;
import java.awt.Font;
import java.awt.FontMetrics;
import javax.swing.JComponent;
import javax.swing.UIManager;

/** The tree's fonts and distances, in pixels. */
record TreeMetrics(FontMetrics main, FontMetrics running, int width) {
    /** Deeper variations are indented no further, or no room would be left. */
    private static final int DEEPEST_INDENT = 8;

    static TreeMetrics of(JComponent view) {
        Font font = UIManager.getFont("Label.font");
        return new TreeMetrics(
                view.getFontMetrics(font.deriveFont(font.getSize2D() + UIScale.scale(1f))),
                view.getFontMetrics(font),
                Math.max(view.getWidth(), UIScale.scale(200)));
    }

    FontMetrics font(boolean tabular) {
        return tabular ? main : running;
    }

    int rowHeight(boolean tabular) {
        return font(tabular).getHeight() + UIScale.scale(tabular ? 8 : 4);
    }

    int padding() {
        return UIScale.scale(4);
    }

    int numberWidth() {
        return UIScale.scale(32);
    }

    int columnWidth() {
        return (width - numberWidth()) / 2 - padding();
    }

    /** Where a side's turns start in the table. */
    int column(Side side) {
        return numberWidth() + side.index() * (columnWidth() + 2 * padding());
    }

    /** The room for the sign of a transposition or a fold. */
    int signWidth() {
        return UIScale.scale(12);
    }

    /** Where running text starts. */
    int indent(int depth) {
        return UIScale.scale(depth == 0 ? 4 : 10 + 14 * Math.min(depth, DEEPEST_INDENT));
    }

    /** Where the upright line beside a variation runs. */
    int guide(int depth) {
        return indent(depth) - UIScale.scale(8);
    }
}
