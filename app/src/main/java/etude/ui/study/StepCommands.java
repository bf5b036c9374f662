package etude.ui.study;

import etude.game.Line;
import etude.study.Place;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import etude.ui.widget.Icons;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** The steps through a chapter's tree. */
public final class StepCommands {
    public final Command previous;
    public final Command next;
    public final Command start;
    public final Command end;
    public final Command autoplay;
    public final List<Command> amongVariations;

    private final VisibleStudy visible;

    public StepCommands(VisibleStudy visible, BoardHost board) {
        this.visible = visible;
        Autoplay player = new Autoplay(visible);
        previous = step("go.previous", Messages.get("study.previousMove"), "LEFT", Place::previous, Place::previous)
                .icon(Icons.PREVIOUS);
        // While the board shows the position before the cursor's turn, Next returns to the cursor.
        BooleanSupplier looksBack = () -> board.held().filter(Line::isEmpty).isPresent();
        next = visible.command("go.next", Messages.get("study.nextMove"), study -> {
                    if (looksBack.getAsBoolean()) {
                        board.hold(null);
                    } else {
                        study.step(Place::next);
                    }
                })
                .enabledWhen(() -> looksBack.getAsBoolean() || leadsAway(Place::next))
                .key("RIGHT")
                .icon(Icons.NEXT);
        board.onHold(line -> next.refresh());
        start = step("go.start", Messages.get("study.start"), "HOME", Place::start, Place::previous)
                .icon(Icons.FIRST);
        end = step("go.end", Messages.get("study.endOfLine"), "END", Place::end, Place::next)
                .icon(Icons.LAST);
        autoplay = visible.command("go.autoplay", Messages.get("study.autoplay"), study -> player.toggle())
                .selectedWhen(player::isRunning)
                .enabledWhen(() -> leadsAway(Place::next))
                .key("A")
                .icon(Icons.PLAY);
        amongVariations = List.of(
                step(
                        "go.up",
                        Messages.get("study.previousVariation"),
                        "UP",
                        Place::previousAlternative,
                        Place::previousAlternative),
                step(
                        "go.down",
                        Messages.get("study.nextVariation"),
                        "DOWN",
                        Place::nextAlternative,
                        Place::nextAlternative),
                step(
                        "go.previousFork",
                        Messages.get("study.previousBranch"),
                        "shift LEFT",
                        Place::previousFork,
                        Place::previous),
                step("go.nextFork", Messages.get("study.nextBranch"), "shift RIGHT", Place::nextFork, Place::next));
    }

    /** @param probe a cheap step that is possible exactly when this one is, since it is tried after every change */
    private Command step(String id, String title, String key, UnaryOperator<Place> how, UnaryOperator<Place> probe) {
        return visible.command(id, title, study -> study.step(how))
                .enabledWhen(() -> leadsAway(probe))
                .key(key);
    }

    private boolean leadsAway(UnaryOperator<Place> step) {
        return !step.apply(visible.get().place()).path().equals(visible.get().path());
    }
}
