package etude.ui.setup;

import etude.Bundled;
import etude.game.Move;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.MovePath;
import etude.ui.shell.Command;
import etude.ui.shell.Feature;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.workspace.OpenStudy;
import etude.workspace.compose.Placement;
import java.util.List;
import java.util.Random;

/** Composing a start position: in set-up mode, or by finishing a tournament placement as moves. */
public final class SetupFeature implements Feature {
    @Override
    public void install(Shell shell) {
        Command setUp = new Command("setup.open", "Set Up Position…", () -> open(shell))
                .key("menu E")
                .icon(SetupIcons.SET_UP)
                .anywhere()
                .enabledWhen(() -> shell.mode().isEmpty());
        Command fair = new Command(
                        "setup.fair", "Is It Fair?", () -> open(shell).checkFairness())
                .enabledWhen(() -> !position(shell).isOver());
        shell.addCommands(Menu.CHAPTER, setUp, fair);
        shell.addTool(setUp);
        Command atRandom = new Command("place.random", "Fill the Rest at Random", () -> placeAtRandom(shell))
                .enabledWhen(() -> Placement.isDue(position(shell)));
        Command bySolver = new Command("place.solver", "Let the Solver Place", () -> placeBySolver(shell))
                .enabledWhen(() -> Placement.isDue(position(shell)));
        shell.addCommands(Menu.MOVE, atRandom, bySolver);
        PlacementBar.install(shell, atRandom, bySolver);
    }

    private static Position position(Shell shell) {
        return shell.workspace().study().position();
    }

    private static SetupMode open(Shell shell) {
        SetupMode mode = new SetupMode(
                shell,
                shell.workspace()
                        .current()
                        .map(OpenStudy::position)
                        .orElseGet(() -> Bundled.GAMES.all().get(0).start()));
        shell.enterMode(mode);
        mode.entered();
        return mode;
    }

    private static void placeAtRandom(Shell shell) {
        OpenStudy study = shell.workspace().study();
        study.extend("Random Placement", study.path().then(Placement.atRandom(study.position(), new Random())));
    }

    private static void placeBySolver(Shell shell) {
        OpenStudy study = shell.workspace().study();
        Position position = study.position();
        Position start = study.chapter().start();
        Cursor cursor = study.cursor();
        shell.<List<Move>>run(
                "Placing the pieces",
                monitor -> Placement.bySolver(position, Placement.EFFORT, monitor::isCancelled, monitor::progress),
                moves -> {
                    Chapter chapter = study.chapter();
                    MovePath path = cursor.path();
                    if (study.chapterIndex() == cursor.chapter()
                            && chapter.start().equals(start)) {
                        study.extend("Solver's Placement", path.then(moves));
                    } else {
                        shell.warn("The placement was not added, because its chapter is no longer showing");
                    }
                });
    }
}
