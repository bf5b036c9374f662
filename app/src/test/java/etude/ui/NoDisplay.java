package etude.ui;

import com.github.caciocavallosilano.cacio.ctc.junit.CacioExtension;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Gives AWT a screen in memory before any test can start the real toolkit. */
public final class NoDisplay implements LauncherSessionListener {
    /** Cacio cannot reach into later versions, whose window tests need a display. */
    private static final int LAST_JAVA_FOR_CACIO = 21;

    @Override
    public void launcherSessionOpened(LauncherSession session) {
        System.setProperty("flatlaf.animation", "false");
        // Maven's own process opens a session too, only to list the tests, and has not opened Java up for Cacio.
        boolean runsTests = Object.class.getModule().isOpen("java.lang.reflect", NoDisplay.class.getModule());
        if (runsTests && Runtime.version().feature() <= LAST_JAVA_FOR_CACIO) {
            System.setProperty("cacio.managed.screensize", "1400x900");
            var unused = new CacioExtension();
        }
    }
}
