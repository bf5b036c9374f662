package etude.ui.review;

import com.formdev.flatlaf.util.UIScale;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.study.MovePath;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.explain.VerticalStack;
import etude.ui.host.SceneFactory;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.awt.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** The side column's page for a review: the graph, the tally and the turning points. */
final class ReviewPage extends JPanel {
    private final SceneFactory looks;
    private final Consumer<ReviewedTurn> goToError;
    private final ReviewGraph graph;
    private final AccuracyTable accuracy = new AccuracyTable();
    private final JLabel pointsTitle = UiStyles.styled(PlainText.label(""), "h4");
    private final VerticalStack points = new VerticalStack(10);
    private final VerticalStack content = new VerticalStack(8);
    private final JScrollPane scroller = Scrolling.bare(content);
    private final JTextArea message = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private final AbstractButton start;
    private final AbstractButton margin;
    private final JPanel head = new JPanel(new MigLayout("insets 0, gap 0, fillx"));

    ReviewPage(
            SceneFactory looks,
            Command review,
            Command byMargin,
            List<Command> stepping,
            Consumer<MovePath> goTo,
            Consumer<ReviewedTurn> goToError) {
        super(new MigLayout("insets 6 10 6 2, gap 0 4, fillx, hidemode 3", "[grow, fill]"));
        this.looks = looks;
        this.goToError = goToError;
        UiStyles.styled(this, UiStyles.CARD);
        setName("review");
        graph = new ReviewGraph(looks, goTo);
        message.setName("review.message");
        start = UiStyles.styled(Buttons.of(review), UiStyles.PRIMARY);
        start.setName("review.start");
        start.setIcon(null);
        margin = Buttons.flat(byMargin);
        margin.setText(Messages.get("review.marginButton"));
        content.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, UIScale.scale(8)));
        List.of(graph, accuracy, pointsTitle, points).forEach(content::add);
        head.setOpaque(false);
        head.add(margin);
        head.add(
                UiStyles.styled(PlainText.label(Messages.get("review.mistakesLabel")), UiStyles.MUTED),
                "pushx, right, gapright 4");
        stepping.forEach(step -> head.add(Buttons.icon(step)));
        add(head, "wmin 0, gapright 6, wrap");
        add(message, "wmin 0, gap 4 8 4 4, wrap");
        add(start, "growx 0, left, gapleft 4, wrap");
        add(scroller, "grow, pushy, wmin 0, h 0:0:");
    }

    /** Shows a message in place of a review, and with {@code offer} the button that starts one. */
    void showNone(String words, boolean offer) {
        message.setText(words);
        start.setVisible(offer);
        showContent(false);
    }

    /** Gives the turning points, which are still to be explained. */
    Map<ReviewedTurn, TurningPoint> show(Review review) {
        Map<ReviewedTurn, TurningPoint> shown = new LinkedHashMap<>();
        points.removeAll();
        for (ReviewedTurn turn : review.turningPoints()) {
            TurningPoint point = new TurningPoint(shown.size() + 1, review, turn, looks, () -> goToError.accept(turn));
            shown.put(turn, point);
            points.add(point);
        }
        pointsTitle.setText(shown.isEmpty() ? Messages.get("review.noMistakes") : Messages.get("review.turningPoints"));
        accuracy.show(review);
        start.setVisible(false);
        showContent(true);
        margin.setVisible(ReviewGraph.hasMargins(review));
        scroller.getViewport().setViewPosition(new Point());
        content.revalidate();
        return shown;
    }

    private void showContent(boolean visible) {
        message.setVisible(!visible);
        scroller.setVisible(visible);
        head.setVisible(visible);
    }

    ReviewGraph graph() {
        return graph;
    }
}
