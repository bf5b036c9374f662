package etude.ui.info;

import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.ui.board.BoardView;
import etude.ui.board.Scene;
import etude.ui.shell.Command;
import etude.ui.shell.StudyBoard;
import etude.ui.widget.Theme;
import java.util.List;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The layout of games and puzzles: a large board with the study board's keys, and a card beside it. */
public final class ModeBoard extends JPanel {
    private final StudyBoard preferences;
    private final BoardView board;
    private final PositionInfo info;
    private final MoveEntry entry;
    private final List<Command> commands;
    private Position position;

    public ModeBoard(StudyBoard preferences, Position first, JPanel card) {
        super(new MigLayout(
                "insets 0 10 0 10, fill, gap 10 0, hidemode 3", "[grow, fill][350!, fill]", "[grow, fill][][]"));
        this.preferences = preferences;
        position = first;
        board = new BoardView(Scene.of(first).withOrientation(preferences.orientation(first.game())));
        info = new PositionInfo(board);
        entry = new MoveEntry(() -> position, board, this::endEntry);
        commands = List.of(
                new Command("board.type", "Type a Move", () -> entry.open("Type a move"))
                        .key("M")
                        .anywhere(),
                new Command("board.keyboard", "Move by Arrow Keys", board::showKeyboardCursor)
                        .key("K")
                        .anywhere(),
                new Command("board.pass", "Pass", board::pass).key("P").anywhere(),
                new Command("board.flip", "Flip Board", this::flip).key("F").anywhere());
        add(board, "cell 0 0, wmin 0, hmin 0");
        add(info, "cell 0 1, wmin 0");
        add(entry, "cell 0 2, wmin 0");
        add(Theme.styled(card, Theme.CARD), "cell 1 0 1 3, hmin 0");
    }

    public BoardView board() {
        return board;
    }

    /** For a mode in which the user moves to list among its own. */
    public List<Command> commands() {
        return commands;
    }

    /** Shows a scene of a position, turned as the user likes that game, and marks the last of the turns that led there. */
    public void show(Position shown, Scene scene, List<Line> turns) {
        position = shown;
        Scene marked = turns.isEmpty()
                ? scene
                : scene.withLastMoves(turns.get(turns.size() - 1).moves());
        board.setScene(marked.withOrientation(preferences.orientation(shown.game())));
        info.show(shown);
    }

    private void flip() {
        Game game = position.game();
        preferences.setOrientation(game, preferences.orientation(game).flipped());
        board.setScene(board.scene().withOrientation(preferences.orientation(game)));
    }

    private void endEntry() {
        board.requestFocusInWindow();
        entry.setVisible(false);
    }
}
