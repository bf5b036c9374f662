package etude.ui.study;

import etude.study.MovePath;
import etude.study.Navigation;
import etude.study.Node;
import etude.ui.shell.Command;
import etude.ui.shell.Feature;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.ui.widget.Icons;
import etude.workspace.Workspace;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** The steps through a chapter's tree. */
public final class StepFeature implements Feature {
    @Override
    public void install(Shell shell) {
        Workspace workspace = shell.workspace();
        Autoplay autoplay = new Autoplay(shell);
        shell.addCommands(
                Menu.GO,
                step(workspace, "go.previous", "Previous Move", (root, path) -> path.parent())
                        .key("LEFT")
                        .icon(Icons.PREVIOUS),
                step(workspace, "go.next", "Next Move", Navigation::next)
                        .key("RIGHT")
                        .icon(Icons.NEXT),
                step(workspace, "go.start", "Start", (root, path) -> MovePath.ROOT)
                        .key("HOME")
                        .icon(Icons.FIRST),
                step(workspace, "go.end", "End of the Line", Navigation::end)
                        .key("END")
                        .icon(Icons.LAST),
                new Command("go.autoplay", "Autoplay", autoplay::toggle)
                        .selectedWhen(autoplay::isRunning)
                        .enabledWhen(() -> !workspace.study().node().children().isEmpty())
                        .key("A")
                        .icon(Icons.PLAY));
        shell.addCommands(
                Menu.GO,
                step(workspace, "go.up", "Previous Variation", (root, path) -> Navigation.alternative(root, path, -1))
                        .key("UP"),
                step(workspace, "go.down", "Next Variation", (root, path) -> Navigation.alternative(root, path, 1))
                        .key("DOWN"),
                step(workspace, "go.previousFork", "Previous Branch", Navigation::previousFork)
                        .key("shift LEFT"),
                step(workspace, "go.nextFork", "Next Branch", Navigation::nextFork)
                        .key("shift RIGHT"));
    }

    private static Command step(
            Workspace workspace, String id, String title, BiFunction<Node, MovePath, MovePath> how) {
        Supplier<MovePath> target = () ->
                how.apply(workspace.study().chapter().root(), workspace.study().path());
        return new Command(id, title, () -> workspace.study().goTo(target.get()))
                .enabledWhen(() -> !target.get().equals(workspace.study().path()));
    }
}
