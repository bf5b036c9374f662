package etude.installer;

import etude.Main;
import etude.ui.widget.Icons;
import etude.ui.widget.UiStyles;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import javax.swing.Icon;
import javax.swing.JLabel;

/** Run in the linked runtime, it shows that the theme, the icons and the commands work there, and which classes they load. */
public final class TrialRun {
    private TrialRun() {}

    /** Takes a command line of Etude's. */
    public static void main(String[] args) {
        UiStyles.apply(false);
        Graphics sheet = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB).getGraphics();
        for (Icon icon : Icons.values()) {
            icon.paintIcon(new JLabel(), sheet, 0, 0);
        }
        Main.main(args);
    }
}
