package etude.ui.widget;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Desktop;
import java.util.Optional;

/** The application menu and the events of macOS. */
public final class MacDesktop {
    private MacDesktop() {}

    /** The desktop, on macOS only: elsewhere it has none of these, and asking would load GTK while the user waits. */
    public static Optional<Desktop> desktop() {
        return SystemInfo.isMacOS && Desktop.isDesktopSupported()
                ? Optional.of(Desktop.getDesktop())
                : Optional.empty();
    }
}
