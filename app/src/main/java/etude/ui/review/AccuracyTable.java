package etude.ui.review;

import etude.analysis.ScoreText;
import etude.analysis.review.ErrorSeverity;
import etude.analysis.review.Review;
import etude.game.Game;
import etude.game.Side;
import etude.study.Glyph;
import etude.text.Messages;
import etude.ui.widget.UiStyles;
import java.awt.Color;
import java.util.OptionalDouble;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Each side's accuracy, and how many errors of each kind it made. */
final class AccuracyTable extends JPanel {
    AccuracyTable() {
        super(new MigLayout(
                "insets 0 2 0 2, gap 12 2, wrap 5, fillx, aligny center", "[][center][center][center][center]"));
        setOpaque(false);
    }

    void show(Review review) {
        removeAll();
        add(UiStyles.styled(new JLabel(Messages.get("review.accuracy")), UiStyles.MUTED + " small"), "skip");
        for (ErrorSeverity severity : ErrorSeverity.values()) {
            JLabel symbol = UiStyles.styled(symbol(severity.glyph()), "h4");
            symbol.setToolTipText(severity.title());
            symbol.getAccessibleContext().setAccessibleName(severity.title());
            add(symbol);
        }
        Game game = review.game();
        for (Side side : Side.values()) {
            OptionalDouble accuracy = review.accuracy(side);
            JLabel percent = new JLabel(ScoreText.accuracy(accuracy, "–"));
            percent.setName("review.accuracy." + game.sideLetter(side));
            add(new JLabel(game.sideName(side)));
            add(UiStyles.styled(percent, "h4"));
            for (ErrorSeverity severity : ErrorSeverity.values()) {
                long count = review.count(side, severity);
                JLabel number = new JLabel(Long.toString(count));
                number.setToolTipText(Messages.get("review.sideCount", game.sideName(side), severity.counted(count)));
                add(count == 0 ? UiStyles.styled(number, UiStyles.MUTED) : number);
            }
        }
        revalidate();
        repaint();
    }

    private static JLabel symbol(Glyph glyph) {
        return new JLabel(glyph.symbol()) {
            @Override
            public Color getForeground() {
                return UiStyles.color(glyph);
            }
        };
    }
}
