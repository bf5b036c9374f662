package etude.ui.library.report;

import etude.module.GameModules;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.host.BoardLooks;
import etude.ui.library.GameOpener;
import etude.ui.library.LibraryUpdater;
import etude.workspace.Settings;
import org.jspecify.annotations.Nullable;

/** Opens the report, which is made on first use and then keeps its place. */
public final class ReportLauncher {
    public final Command show;

    private @Nullable ReportMode mode;

    public ReportLauncher(
            LibraryUpdater updater, GameOpener opener, GameModules modules, BoardLooks looks, Settings settings) {
        show = new Command("library.report", Messages.get("library.playerReport"), () -> {
            if (mode == null) {
                mode = new ReportMode(updater, opener, modules, looks, settings);
            }
            mode.cameFrom(opener.modes().current());
            opener.modes().enter(mode);
        });
    }
}
