package etude.ui.review;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.analysis.review.ErrorSeverity;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.idea.Explanation;
import etude.text.Messages;
import etude.ui.widget.BusySign;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.Dimension;
import java.awt.Insets;
import javax.swing.JButton;
import javax.swing.JLabel;
import net.miginfocom.swing.MigLayout;

/** A button for one error of a review: the turn and what it lost, and under them its idea, once that is known. */
final class ErrorRow extends JButton {
    private static final int GAP = 6;

    private final String side;
    private final JLabel title;
    private final JLabel idea = UiStyles.styled(PlainText.label(""), UiStyles.MUTED);
    private final JLabel change;
    private final BusySign busy;

    /** @param rank its place among the turning points, from 1; 0 for another error */
    ErrorRow(String name, int rank, Review review, ReviewedTurn turn, Runnable go) {
        ErrorSeverity severity = turn.severity().orElseThrow();
        side = review.game().sideName(turn.mover());
        title = UiStyles.styled(
                PlainText.label(review.name(turn) + severity.glyph().symbol()), "h4");
        busy = new BusySign(name + ".busy");
        setName(name);
        setRequestFocusEnabled(false);
        setLayout(new MigLayout("insets 0, gap " + GAP + " 1, fillx, hidemode 2", "[][grow][]"));
        putClientProperty(
                FlatClientProperties.STYLE,
                "buttonType: toolBarButton; toolbar.margin: 3,4,3,4; toolbar.selectedBackground: $Etude.hover");
        addActionListener(event -> go.run());
        getAccessibleContext().setAccessibleName(Messages.get("review.errorName", review.name(turn), severity.title()));
        idea.setName(name + ".idea");
        idea.setText(side);
        change = UiStyles.styled(PlainText.label(turn.change()), UiStyles.MUTED + " small");
        change.setName(name + ".change");
        add(new JLabel(new ErrorDot(severity, rank)), "spany 2");
        add(title, "wmin 0");
        add(change, "wrap");
        add(idea, "span, split, wmin 0");
        add(busy);
        setBusy(false);
    }

    void show(Explanation why) {
        String words = why.conclusion() != Explanation.Conclusion.WORSE
                ? Messages.get("review.notConfirmed", side)
                : why.idea()
                        .map(found -> Messages.get("review.sideIdea", side, found.name()))
                        .orElseGet(() -> Messages.get(
                                "review.betterTurn", side, why.rival().turn().display()));
        idea.setText(words);
        getAccessibleContext().setAccessibleDescription(words);
    }

    void setBusy(boolean waiting) {
        busy.setVisible(waiting);
    }

    /** In a narrow column the figures make way for the turn's name. */
    @Override
    public void doLayout() {
        Insets insets = getInsets();
        int needed = insets.left + insets.right + UIScale.scale(2 * GAP + ErrorDot.SIZE);
        change.setVisible(needed + title.getPreferredSize().width + change.getPreferredSize().width <= getWidth());
        super.doLayout();
    }

    /** A button would ask for the room of its own text, which it lacks. */
    @Override
    public Dimension getPreferredSize() {
        return getLayout().preferredLayoutSize(this);
    }
}
