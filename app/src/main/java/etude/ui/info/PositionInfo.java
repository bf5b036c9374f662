package etude.ui.info;

import com.formdev.flatlaf.FlatClientProperties;
import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.ui.board.BoardView;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/**
 * Whose turn it is and what is due, or who won and why; the piece counts; and Pass. It belongs to one board: Pass is
 * reported as that board's move, and the type chosen in placement is the one that a click on that board places.
 */
public final class PositionInfo extends JPanel {
    private final JLabel status = new JLabel();
    private final JButton pass = new JButton("Pass");
    private final Map<Game, Tally> tallies;
    private final BoardView board;

    public PositionInfo(BoardView board) {
        super(new MigLayout("insets 4 12 6 12, fillx, hidemode 3, gapy 2", "[grow][]"));
        this.board = board;
        this.tallies = Map.of(Ataxx.GAME, new AtaxxTally(), Tzaar.GAME, new TzaarTally(board));
        setName("positionInfo");
        status.setName("status");
        status.putClientProperty(FlatClientProperties.STYLE, "font: +1 bold");
        pass.setName("pass");
        pass.setToolTipText("Pass (P)");
        pass.setRequestFocusEnabled(false);
        pass.addActionListener(event -> board.pass());
        add(status, "cell 0 0, wmin 0");
        add(pass, "cell 1 0 1 2");
        tallies.values().forEach(tally -> add(tally.component(), "cell 0 1, height 30::"));
    }

    /** Call it after the board has been given its scene, whose legal moves say whether Pass is open. */
    public void show(Position position) {
        status.setText(position.status());
        status.setToolTipText(position.status());
        pass.setEnabled(board.scene().legalMoves().stream().anyMatch(Move::isPass));
        tallies.forEach((game, tally) -> {
            tally.component().setVisible(game.equals(position.game()));
            if (game.equals(position.game())) {
                tally.show(position);
            }
        });
    }
}
