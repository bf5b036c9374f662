package etude.ui.review;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.idea.Explanation;
import etude.idea.Idea;
import etude.idea.Recurrence;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.explain.IdeaText;
import etude.ui.explain.VerticalStack;
import etude.ui.widget.Scrolling;
import etude.ui.widget.ShrinkingLabel;
import etude.ui.widget.UiStyles;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.border.EmptyBorder;
import net.miginfocom.swing.MigLayout;

/**
 * The story of a reviewed game: its turning points, what recurs, and the other errors. Where room is short, as under an
 * explanation, a later part is left out whole, and the turning points never are.
 */
final class ReviewStory extends JPanel {
    private static final int GAP = 10;
    private static final int LEAST_LIST_HEIGHT = 110;

    private final Consumer<ReviewedTurn> goTo;
    private final Consumer<Idea> openIdea;
    private final JLabel pointsTitle = heading("");
    private final AbstractButton redo;
    private final JPanel pointsHead = new JPanel(new MigLayout("insets 0, fillx, hidemode 3", "[grow][]", "[24!]"));
    private final VerticalStack points = new VerticalStack(0);
    private final VerticalStack recurring = new VerticalStack(3);
    private final VerticalStack others = new VerticalStack(0);
    private final JScrollPane scroller = Scrolling.bare(others);
    private final JPanel rest = new JPanel(new BorderLayout(0, UIScale.scale(3)));
    private final Map<ReviewedTurn, ErrorRow> rows = new LinkedHashMap<>();

    ReviewStory(Command redoMistakes, Consumer<ReviewedTurn> goTo, Consumer<Idea> openIdea) {
        super(null);
        this.goTo = goTo;
        this.openIdea = openIdea;
        redo = Buttons.flat(redoMistakes);
        redo.putClientProperty(FlatClientProperties.STYLE, "toolbar.margin: 2,4,2,4; foreground: $Etude.link");
        pointsHead.add(pointsTitle, "wmin 0");
        pointsHead.add(redo, "h 24!");
        // From the start, since a change of theme reaches only what is in the window.
        points.add(pointsHead);
        recurring.setName("review.recurring");
        rest.add(heading(Messages.get("review.otherErrors")), BorderLayout.NORTH);
        rest.add(scroller);
        List.of(this, pointsHead, rest).forEach(panel -> panel.setOpaque(false));
        List.of(points, recurring, rest).forEach(this::add);
    }

    private static JLabel heading(String text) {
        JLabel heading = UiStyles.styled(new ShrinkingLabel(), "h4");
        heading.setText(text);
        heading.setBorder(new EmptyBorder(0, UIScale.scale(2), 0, 0));
        return heading;
    }

    /** Shows the marks at once. Each error waits for its {@linkplain #explain explanation}. */
    void show(Review review) {
        List<ReviewedTurn> turning = review.turningPoints();
        rows.clear();
        List.of(points, recurring, others).forEach(JComponent::removeAll);
        points.add(pointsHead);
        pointsTitle.setText(
                turning.isEmpty() ? Messages.get("review.noMistakes") : Messages.get("review.turningPoints"));
        redo.setVisible(!turning.isEmpty());
        for (ReviewedTurn error : review.errors()) {
            int rank = turning.indexOf(error) + 1;
            String name = rank > 0 ? "review.point." + rank : "review.error." + (others.getComponentCount() + 1);
            ErrorRow row = new ErrorRow(name, rank, review, error, () -> goTo.accept(error));
            rows.put(error, row);
            (rank > 0 ? points : others).add(row);
        }
        scroller.getViewport().setViewPosition(new Point());
        revalidate();
        repaint();
    }

    void explain(ReviewedTurn error, Explanation why) {
        Objects.requireNonNull(rows.get(error)).show(why);
    }

    /** Puts the busy sign on the error that is being explained. */
    void await(ReviewedTurn next) {
        rows.forEach((error, row) -> row.setBusy(error.equals(next)));
    }

    /** Once nothing more will be explained. */
    void finish(List<Recurrence> found) {
        rows.values().forEach(row -> row.setBusy(false));
        recurring.removeAll();
        if (!found.isEmpty()) {
            recurring.add(heading(Messages.get("review.recurring")));
        }
        for (Recurrence one : found) {
            IdeaText text = new IdeaText("review.recurs." + recurring.getComponentCount(), "", openIdea);
            text.show(one.text(), one.idea());
            recurring.add(text);
        }
        revalidate();
        repaint();
    }

    void mark(Optional<ReviewedTurn> current) {
        rows.forEach((error, row) -> row.setSelected(current.equals(Optional.of(error))));
    }

    @Override
    public Dimension getMinimumSize() {
        return points.getPreferredSize();
    }

    @Override
    public void doLayout() {
        int y = 0;
        for (JComponent part : List.of(points, recurring)) {
            part.setSize(getWidth(), part.getHeight());
            int height = part.getPreferredSize().height;
            boolean fits = y == 0 || y + height <= getHeight();
            part.setBounds(0, y, getWidth(), fits ? height : 0);
            y += height == 0 ? 0 : height + UIScale.scale(GAP);
        }
        boolean listed = others.getComponentCount() > 0 && getHeight() - y >= UIScale.scale(LEAST_LIST_HEIGHT);
        rest.setBounds(0, y, getWidth(), listed ? getHeight() - y : 0);
    }
}
