package etude.ui.library.report;

import etude.library.report.Mistake;
import etude.module.GameModules;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.library.GameOpener;
import etude.ui.library.LibraryUpdater;
import etude.workspace.Settings;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens the report, which is made on first use and then keeps its place. */
public final class ReportLauncher {
    public final Command show;

    private @Nullable ReportMode mode;

    public ReportLauncher(
            LibraryUpdater updater,
            GameOpener opener,
            Modes modes,
            GameModules modules,
            SceneFactory looks,
            Settings settings,
            Consumer<List<Mistake>> redoMistakes) {
        show = new Command("library.report", Messages.get("library.playerReport"), () -> {
            if (mode == null) {
                mode = new ReportMode(updater, opener, modes, modules, looks, settings, redoMistakes);
            }
            mode.cameFrom(modes.current());
            modes.enter(mode);
        });
    }
}
