package etude.ui.puzzle;

import etude.game.Move;
import etude.game.Position;
import etude.game.Solution;
import etude.game.Turn;
import etude.ui.board.BoardView;
import etude.ui.board.Scene;
import etude.ui.info.PositionInfo;
import etude.ui.shell.StudyBoard;
import etude.ui.widget.Theme;
import java.util.List;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The layout of solving and of composing: a large board, and a card beside it. */
final class BoardWithCard extends JPanel {
    private final StudyBoard preferences;
    private final BoardView board;
    private final PositionInfo info;

    BoardWithCard(StudyBoard preferences, Position first, JPanel card) {
        super(new MigLayout("insets 4 12 4 12, fill, gapx 14", "[grow, fill][360!, fill]", "[grow, fill][]"));
        this.preferences = preferences;
        board = new BoardView(Scene.of(first).withOrientation(preferences.orientation(first.game())));
        info = new PositionInfo(board);
        add(board, "wmin 0, hmin 0");
        add(Theme.styled(card, Theme.CARD), "spany 2, hmin 0, wrap");
        add(info, "wmin 0");
    }

    BoardView board() {
        return board;
    }

    /** Shows a scene of the position that a line ends in, with the line's last turn marked. */
    void show(Solution line, Scene scene) {
        List<Turn> turns = line.turns();
        List<Move> last =
                turns.isEmpty() ? List.of() : turns.get(turns.size() - 1).moves();
        board.setScene(scene.withLastMoves(last)
                .withOrientation(preferences.orientation(line.start().game())));
        info.show(line.end());
    }
}
