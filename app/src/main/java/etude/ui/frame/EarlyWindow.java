package etude.ui.frame;

import com.formdev.flatlaf.util.UIScale;
import etude.workspace.Settings;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.WindowConstants;

/** Opens the frame on the welcome screen, as {@link MainWindow} will show it once that takes the frame over. */
public final class EarlyWindow extends JPanel {
    /** A window that opens minimised is never drawn. */
    private static final int PATIENCE_SECONDS = 1;

    private final CompletableFuture<Boolean> drawn = new CompletableFuture<>();

    private EarlyWindow() {
        super(new BorderLayout());
    }

    /** Completes once the window has been drawn. */
    public static CompletableFuture<Boolean> open(
            JFrame frame, Settings settings, MainMenus menus, JComponent welcome, StatusBar status) {
        EarlyWindow content = new EarlyWindow();
        content.add(welcome, BorderLayout.CENTER);
        content.add(status, BorderLayout.SOUTH);
        frame.setName("etude");
        frame.setContentPane(content);
        frame.setJMenuBar(menus.addTo(new JMenuBar()));
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.setMinimumSize(UIScale.scale(new Dimension(900, 560)));
        WindowBounds.track(frame, settings);
        frame.setVisible(true);
        return content.drawn.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    protected void paintChildren(Graphics graphics) {
        super.paintChildren(graphics);
        drawn.complete(true);
    }
}
