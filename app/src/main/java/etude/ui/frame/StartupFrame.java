package etude.ui.frame;

import com.formdev.flatlaf.util.UIScale;
import etude.workspace.Settings;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.SecondaryLoop;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.Timer;

/** Opens the frame on the welcome screen, laid out as {@link MainWindow} will show it once that takes the frame over. */
public final class StartupFrame extends JPanel {
    /** A window that opens minimised is never painted. */
    private static final int TIMEOUT_MILLIS = 1000;

    private final SecondaryLoop waiting = getToolkit().getSystemEventQueue().createSecondaryLoop();

    private StartupFrame() {
        super(new BorderLayout());
    }

    /** Returns once the window has been painted. Events are dispatched meanwhile, as under a modal dialog. */
    public static void show(JFrame frame, Settings settings, MainMenus menus, JComponent welcome, StatusBar status) {
        StartupFrame content = new StartupFrame();
        content.add(welcome, BorderLayout.CENTER);
        content.add(status, BorderLayout.SOUTH);
        frame.setName("etude");
        frame.setContentPane(content);
        frame.setJMenuBar(menus.addTo(new JMenuBar()));
        frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
        frame.setMinimumSize(UIScale.scale(new Dimension(900, 560)));
        WindowBounds.track(frame, settings);
        frame.setVisible(true);

        Timer timeout = new Timer(TIMEOUT_MILLIS, event -> content.waiting.exit());
        timeout.start();
        content.waiting.enter();
        timeout.stop();
        frame.getToolkit().sync();
    }

    @Override
    protected void paintChildren(Graphics graphics) {
        super.paintChildren(graphics);
        waiting.exit();
    }
}
