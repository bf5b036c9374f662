package etude.ui.library.report;

import etude.game.Game;
import etude.library.PlayerNames;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.library.GameOpener;
import etude.workspace.Settings;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens the report, which is made on first use and then keeps its place. */
public final class ReportLauncher {
    public final Command show;
    public final Command showMine;

    private final Modes modes;
    private final Supplier<ReportMode> maker;
    private @Nullable ReportMode mode;

    public ReportLauncher(
            ReportReader reader,
            MyDataMenu myData,
            GameOpener opener,
            Modes modes,
            SceneFactory looks,
            Settings settings,
            ReportExits exits,
            Supplier<Optional<Game>> practised) {
        this.modes = modes;
        maker = () -> new ReportMode(reader, myData, opener, modes, looks, settings, exits);
        show = new Command("library.report", Messages.get("library.playerReport"), this::open);
        showMine = new Command("practice.myReport", Messages.get("coach.myReport"), () -> {
                    mode().choose(PlayerNames.ME, practised.get());
                    open();
                })
                .key("menu shift P");
    }

    private ReportMode mode() {
        if (mode == null) {
            mode = maker.get();
        }
        return mode;
    }

    private void open() {
        mode().cameFrom(modes.current());
        modes.enter(mode());
    }
}
