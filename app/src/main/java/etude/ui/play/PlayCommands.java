package etude.ui.play;

import etude.analysis.review.Retry;
import etude.ui.activity.FrontStudy;
import etude.ui.activity.Modes;
import etude.ui.command.Command;
import etude.ui.host.BoardLooks;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Icons;
import etude.workspace.Settings;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ways into a game against the solver. */
public final class PlayCommands {
    public final Command play;

    private final FrontStudy front;
    private final Consumer<@Nullable Retry> enter;

    public PlayCommands(FrontStudy front, Modes modes, BoardLooks looks, Settings settings, Dialogs dialogs) {
        this.front = front;
        enter = retry -> modes.enter(new PlayMode(front, modes, looks, settings, dialogs, retry));
        play = front.command("play.start", "Play from Here", study -> enter.accept(null))
                .key("menu G")
                .icon(Icons.PLAY)
                .enabledWhen(() -> !front.get().position().isOver());
    }

    /** Goes back to before a reviewed error, and plays on from there. */
    public void tryAgain(Retry retry) {
        front.get().goTo(retry.error().before().path());
        enter.accept(retry);
    }
}
