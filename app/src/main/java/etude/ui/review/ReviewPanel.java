package etude.ui.review;

import etude.analysis.review.Judgement;
import etude.analysis.review.Remark;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.study.MovePath;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.BoardLooks;
import etude.ui.widget.Plain;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The strip under the moves: the graph, the tally, and what the review says of the turn at the cursor. */
final class ReviewPanel extends JPanel {
    private final ChanceGraph graph;
    private final AccuracyTable tally = new AccuracyTable();
    private final JLabel message = Plain.label("");
    private final AbstractButton tryAgain;
    private @Nullable Review review;

    ReviewPanel(
            BoardLooks looks, Command previous, Command next, Command retry, Command hide, Consumer<MovePath> goTo) {
        super(new MigLayout("insets 6 8 4 8, gap 10 4, fillx, hidemode 3", "[grow]", "[][][28!]"));
        setOpaque(false);
        setName("review");
        setVisible(false);
        graph = new ChanceGraph(looks, goTo);
        message.setName("review.message");
        tryAgain = Buttons.of(retry);
        tryAgain.setText("Try Again");
        add(graph, "grow, wmin 0, h 56!, wrap");
        add(tally, "center, wrap");
        add(Buttons.icon(previous), "span, split 5, gapright 0");
        add(Buttons.icon(next), "gapright 4");
        add(message, "growx, wmin 0");
        add(tryAgain);
        add(Buttons.icon(hide));
    }

    void setReview(Review changed) {
        if (!changed.equals(review)) {
            review = changed;
            graph.setReview(changed);
            tally.show(changed);
        }
    }

    void setCursorAt(MovePath path) {
        if (review == null) {
            return;
        }
        Optional<ReviewedTurn> turn = review.turnAt(path);
        graph.setCurrent(
                path.isRoot()
                        ? 0
                        : turn.map(review.turns()::indexOf).map(i -> i + 1).orElse(-1));
        tryAgain.setVisible(turn.flatMap(ReviewedTurn::judgement).isPresent());
        message.setText(turn.isPresent() ? describe(review, turn.get()) : summary(review));
        message.setToolTipText(message.getText());
    }

    static String describe(Review review, ReviewedTurn turn) {
        return review.name(turn) + " · "
                + turn.judgement()
                        .map(Judgement::title)
                        .map(title -> title + " (" + Remark.change(turn) + ")")
                        .orElse(turn.after().describe());
    }

    private static String summary(Review review) {
        return review.errors().isEmpty() ? "The solver found no mistakes" : "Step through the mistakes";
    }
}
