package etude.ui.play;

import etude.analysis.review.Retry;
import etude.ui.shell.Command;
import etude.ui.shell.Feature;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.ui.widget.Icons;

/** Play from here. */
public final class PlayFeature implements Feature {
    @Override
    public void install(Shell shell) {
        Command play = new Command("play.start", "Play from Here", () -> shell.enterMode(new PlayMode(shell, null)))
                .key("menu G")
                .icon(Icons.PLAY)
                .enabledWhen(() -> !shell.workspace().study().position().isOver());
        shell.addCommands(Menu.ANALYSIS, play);
        shell.addTool(play);
    }

    /** Goes back to before a reviewed error, and plays on from there. */
    public static void tryAgain(Shell shell, Retry retry) {
        shell.workspace().study().goTo(retry.error().before().path());
        shell.enterMode(new PlayMode(shell, retry));
    }
}
