package etude.ui.solver;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import etude.ui.widget.UiStyles;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.AbstractButton;

/** A sliding switch that shows whether its button is selected. */
final class SwitchIcon extends FlatAbstractIcon {
    SwitchIcon() {
        super(36, 20, null);
    }

    @Override
    protected void paintIcon(Component component, Graphics2D g) {
        boolean on = component instanceof AbstractButton button && button.isSelected();
        g.setColor(UiStyles.color(on ? "accent" : "muted"));
        g.fill(new RoundRectangle2D.Float(0, 0, 36, 20, 20, 20));
        g.setColor(Color.WHITE);
        g.fill(new Ellipse2D.Float(on ? 19 : 3, 3, 14, 14));
    }
}
