package etude.ui.play;

import etude.analysis.explain.Explainer;
import etude.analysis.review.Retry;
import etude.game.Game;
import etude.puzzle.drill.Card;
import etude.study.Ply;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.host.BoardLooks;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Icons;
import etude.workspace.Settings;
import etude.workspace.play.Coach;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The ways into a game against the solver. */
public final class PlayCommands {
    public final Command play;

    private final VisibleStudy front;
    private final BiConsumer<Ply, @Nullable Retry> enter;

    /**
     * @param review starts a review of the chapter that shows
     * @param errors hears of each turn at which the coach stops a game
     */
    public PlayCommands(
            VisibleStudy front,
            Modes modes,
            BoardLooks looks,
            Settings settings,
            Dialogs dialogs,
            Function<Game, Explainer> explainers,
            Runnable review,
            Consumer<Card> errors) {
        this.front = front;
        enter = (start, retry) -> modes.enter(new PlayMode(
                start,
                new Coach(explainers.apply(start.position().game()), retry),
                new PlayMode.Aftermath(front.editTarget(), review, errors),
                modes,
                looks,
                settings,
                dialogs));
        play = front.command(
                        "play.start",
                        Messages.get("play.playFromHere"),
                        study -> enter.accept(study.place().ply(), null))
                .key("menu G")
                .icon(Icons.PLAY)
                .enabledWhen(() -> !front.get().position().isOver());
    }

    /** From the usual start, for when no study is open. */
    public Command newGame(Game game) {
        return new Command(
                "play.new." + game.id(),
                Messages.get("play.play", game.name()),
                () -> enter.accept(Ply.start(game.start()), null));
    }

    /** Goes back to before a reviewed error, and plays on from there. */
    public void tryAgain(Retry retry) {
        front.get().goTo(retry.error().before().path());
        enter.accept(front.get().place().ply(), retry);
    }
}
