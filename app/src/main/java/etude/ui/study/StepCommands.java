package etude.ui.study;

import etude.study.MovePath;
import etude.study.Navigation;
import etude.study.Node;
import etude.ui.activity.FrontStudy;
import etude.ui.command.Command;
import etude.ui.widget.Icons;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The steps through a chapter's tree. */
public final class StepCommands {
    public final Command previous;
    public final Command next;
    public final Command start;
    public final Command end;
    public final Command autoplay;
    public final List<Command> amongVariations;

    private final FrontStudy front;

    public StepCommands(FrontStudy front) {
        this.front = front;
        Autoplay player = new Autoplay(front);
        BooleanSupplier canGoOn = () -> !front.get().node().children().isEmpty();
        BooleanSupplier canGoBack = () -> !front.get().path().isRoot();
        previous = step("go.previous", "Previous Move", "LEFT", (root, path) -> path.parent())
                .enabledWhen(canGoBack)
                .icon(Icons.PREVIOUS);
        next = step("go.next", "Next Move", "RIGHT", Navigation::next)
                .enabledWhen(canGoOn)
                .icon(Icons.NEXT);
        start = step("go.start", "Start", "HOME", (root, path) -> MovePath.ROOT)
                .enabledWhen(canGoBack)
                .icon(Icons.FIRST);
        end = step("go.end", "End of the Line", "END", Navigation::end)
                .enabledWhen(canGoOn)
                .icon(Icons.LAST);
        autoplay = front.command("go.autoplay", "Autoplay", study -> player.toggle())
                .selectedWhen(player::isRunning)
                .enabledWhen(canGoOn)
                .key("A")
                .icon(Icons.PLAY);
        amongVariations = List.of(
                step("go.up", "Previous Variation", "UP", (root, path) -> Navigation.alternative(root, path, -1)),
                step("go.down", "Next Variation", "DOWN", (root, path) -> Navigation.alternative(root, path, 1)),
                step("go.previousFork", "Previous Branch", "shift LEFT", Navigation::previousFork)
                        .enabledWhen(canGoBack),
                step("go.nextFork", "Next Branch", "shift RIGHT", Navigation::nextFork)
                        .enabledWhen(canGoOn));
    }

    private Command step(String id, String title, String key, BiFunction<Node, MovePath, MovePath> how) {
        Supplier<MovePath> target =
                () -> how.apply(front.get().chapter().root(), front.get().path());
        return front.command(id, title, study -> study.goTo(target.get()))
                .enabledWhen(() -> !target.get().equals(front.get().path()))
                .key(key);
    }
}
