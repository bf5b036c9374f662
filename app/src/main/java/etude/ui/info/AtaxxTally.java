package etude.ui.info;

import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.ui.board.BoardIcons;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Each side's pieces, and the clock once the move limit comes into sight. */
final class AtaxxTally implements Tally {
    private static final int CLOCK_WORTH_SHOWING = 20;

    private final JPanel panel = new JPanel(new MigLayout("insets 0, hidemode 3", "[]16[]16[]"));
    private final List<JLabel> counts = List.of(count(Side.FIRST), count(Side.SECOND));
    private final JLabel clock = new JLabel();

    AtaxxTally() {
        counts.forEach(label -> panel.add(label, "width 84::"));
        clock.setName("clock");
        clock.setToolTipText("The game is drawn after " + Ataxx.MOVE_LIMIT + " moves without a clone");
        panel.add(clock);
    }

    private static JLabel count(Side side) {
        JLabel label = new JLabel(BoardIcons.piece(Ataxx.GAME, Ataxx.piece(side), 26), JLabel.LEADING);
        label.setName("count." + Ataxx.GAME.sideLetter(side));
        return label;
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void show(Position position) {
        AtaxxPosition ataxx = (AtaxxPosition) position;
        for (Side side : Side.values()) {
            counts.get(side.index()).setText(Ataxx.GAME.sideName(side) + " " + ataxx.count(side));
        }
        clock.setText("Clock " + ataxx.clock() + "/" + Ataxx.MOVE_LIMIT);
        clock.setVisible(ataxx.clock() >= CLOCK_WORTH_SHOWING && !ataxx.rules().contains(Ataxx.NO_MOVE_LIMIT));
    }
}
