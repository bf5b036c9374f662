package etude.ui.review;

import etude.analysis.review.Review;
import etude.study.MovePath;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.Settings;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The wide card under the board while a review shows: the graph, each side's tally, and the steps from error to error. */
final class ReviewStrip extends JPanel {
    private static final String BY_MARGIN = "review.margin";

    private final Settings settings;
    private final ReviewGraph graph;
    private final AccuracyTable tally = new AccuracyTable();
    private final JLabel title = UiStyles.styled(PlainText.label(Messages.get("review.winChance")), "h4");
    private final JComboBox<String> measure =
            new JComboBox<>(new String[] {Messages.get("review.winChance"), Messages.get("review.margin")});
    private @Nullable Review review;

    ReviewStrip(SceneFactory looks, Settings settings, List<Command> stepping, Consumer<MovePath> goTo) {
        super(new MigLayout("insets 4 10 2 10, gap 14 0, fill, hidemode 3", "[grow, fill][]", "[24!][grow, fill]"));
        this.settings = settings;
        UiStyles.styled(this, UiStyles.CARD);
        setName("review.strip");
        setVisible(false);
        graph = new ReviewGraph(looks, goTo);
        measure.setName("review.measure");
        measure.getAccessibleContext().setAccessibleName(Messages.get("review.measure"));
        measure.setRequestFocusEnabled(false);
        measure.setSelectedIndex(settings.getBoolean(BY_MARGIN, false) ? 1 : 0);
        measure.addActionListener(event -> {
            settings.put(BY_MARGIN, measure.getSelectedIndex() == 1);
            showGraph();
        });

        add(graph, "cell 0 0 1 2, wmin 0, hmin 0, growy, gaptop 2");
        add(title, "cell 1 0, gap 2 push");
        add(measure, "cell 1 0, h 24!, gap 0 push");
        stepping.forEach(step -> add(Buttons.icon(step), "cell 1 0, gap 0 0, h 24!"));
        add(tally, "cell 1 1, growx");
    }

    void show(Review changed) {
        review = changed;
        boolean counted = ReviewGraph.hasMargins(changed);
        title.setVisible(!counted);
        measure.setVisible(counted);
        tally.show(changed);
        showGraph();
    }

    private void showGraph() {
        graph.show(Objects.requireNonNull(review), settings.getBoolean(BY_MARGIN, false));
    }

    /** Which position the cursor is at; negative for none. */
    void setCurrent(int index) {
        graph.setCurrent(index);
    }
}
