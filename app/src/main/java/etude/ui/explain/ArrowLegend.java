package etude.ui.explain;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import com.formdev.flatlaf.ui.FlatUIUtils;
import etude.diagram.MoveArrow;
import etude.ui.widget.UiStyles;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Shape;

/** A small arrow in the manner of one of the board's: hollow for the played turn, solid for the better, red for a threat. */
final class ArrowLegend extends FlatAbstractIcon {
    private final MoveArrow.Role role;

    ArrowLegend(MoveArrow.Role role) {
        super(18, 12, null);
        this.role = role;
    }

    @Override
    protected void paintIcon(Component component, Graphics2D g) {
        Shape arrow = FlatUIUtils.createPath(1, 4, 10, 4, 10, 1, 17, 6, 10, 11, 10, 8, 1, 8);
        g.setColor(UiStyles.color(
                role == MoveArrow.Role.PLAYED ? "warning" : role == MoveArrow.Role.BETTER ? "good" : "bad"));
        g.setStroke(new BasicStroke(1.3f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(arrow);
        if (role != MoveArrow.Role.PLAYED) {
            g.fill(arrow);
        }
    }
}
