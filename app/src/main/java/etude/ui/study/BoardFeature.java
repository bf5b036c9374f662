package etude.ui.study;

import etude.game.Game;
import etude.games.tzaar.rules.Tzaar;
import etude.ui.board.Orientation;
import etude.ui.shell.Command;
import etude.ui.shell.Feature;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.ui.widget.Icons;
import java.util.function.BiFunction;

/** The study's board, the ways to play on it, and the ways to look at it. */
public final class BoardFeature implements Feature {
    @Override
    public void install(Shell shell) {
        BoardPanel board = new BoardPanel(shell);
        shell.addCommands(
                Menu.VIEW,
                turn(shell, "view.flip", "Flip Board", (now, game) -> now.flipped())
                        .key("F")
                        .icon(Icons.FLIP),
                turn(shell, "view.rotate", "Rotate Board", Orientation::rotated).key("shift F"),
                turn(shell, "view.standard", "Standard Orientation", (now, game) -> Orientation.STANDARD),
                turn(shell, "view.littleGolem", "Little Golem's Orientation", (now, game) -> Orientation.LITTLE_GOLEM)
                        .enabledWhen(() -> game(shell) instanceof Tzaar));
        shell.addCommands(
                Menu.VIEW,
                new Command("view.tactics", "Show Captures", board::toggleTactics)
                        .selectedWhen(board::showsTactics)
                        .key("V"));
        shell.addCommands(
                Menu.MOVE,
                new Command("move.type", "Type a Move", board::typeMove).key("M"),
                new Command("move.keyboard", "Move by Arrow Keys", board::showKeyboardCursor).key("K"),
                new Command("move.pass", "Pass", board::pass).key("P").enabledWhen(board::mayPass),
                new Command("move.replace", "Replace This Move", board::startReplacing)
                        .enabledWhen(() -> !shell.workspace().study().path().isRoot()));
    }

    private static Command turn(Shell shell, String id, String title, BiFunction<Orientation, Game, Orientation> how) {
        return new Command(id, title, () -> {
            Game game = game(shell);
            shell.board().setOrientation(game, how.apply(shell.board().orientation(game), game));
        });
    }

    private static Game game(Shell shell) {
        return shell.workspace().study().chapter().game();
    }
}
