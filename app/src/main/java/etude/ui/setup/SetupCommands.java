package etude.ui.setup;

import etude.game.Position;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.widget.Icons;
import etude.workspace.OpenStudy;
import java.util.function.Function;

/** The commands that enter set-up mode. */
public final class SetupCommands {
    public final Command setUp;
    public final Command fair;

    /** {@code blank} is the draft when no study is open */
    public SetupCommands(VisibleStudy visible, Modes modes, Position blank, Function<Position, SetupMode> newMode) {
        setUp = new Command(
                        "setup.open",
                        Messages.get("setup.open"),
                        () -> modes.enter(newMode.apply(
                                visible.shown().map(OpenStudy::position).orElse(blank))))
                .key("menu E")
                .icon(Icons.SET_UP)
                .enabledWhen(() -> modes.current().isEmpty());
        fair = visible.command("setup.fair", Messages.get("setup.test.start"), study -> {
                    SetupMode mode = newMode.apply(study.position());
                    modes.enter(mode);
                    mode.checkFairness();
                })
                .enabledWhen(() -> !visible.get().position().isOver());
    }
}
