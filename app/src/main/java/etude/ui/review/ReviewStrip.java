package etude.ui.review;

import etude.analysis.review.Review;
import etude.study.MovePath;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.command.CommandSet;
import etude.ui.host.SceneFactory;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.Settings;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The wide card under the board while a review shows: the graph, each side's tally, and the steps from error to error. */
final class ReviewStrip extends JPanel {
    private static final String BY_MARGIN = "review.margin";

    private final Settings settings;
    private final ReviewGraph graph;
    private final AccuracyTable tally = new AccuracyTable();
    private final JLabel title = UiStyles.styled(PlainText.label(Messages.get("review.winChance")), "h4");
    private final CommandSet measures = new CommandSet();
    private final List<AbstractButton> choices;
    private @Nullable Review review;

    ReviewStrip(SceneFactory looks, Settings settings, List<Command> stepping, Consumer<MovePath> goTo) {
        super(new MigLayout("insets 4 10 4 10, gap 14 0, fill, hidemode 3", "[grow, fill][]", "[24!][grow, fill]"));
        this.settings = settings;
        UiStyles.styled(this, UiStyles.CARD);
        setName("review.strip");
        setVisible(false);
        graph = new ReviewGraph(looks, goTo);
        choices = List.of(
                choice("review.byChance", Messages.get("review.winChance"), false),
                choice("review.byMargin", Messages.get("review.margin"), true));
        JPanel head = new JPanel(new MigLayout("insets 0, gap 10 0, hidemode 3", "", "[24!]"));
        head.setOpaque(false);
        head.add(title);
        choices.forEach(head::add);
        add(head, "cell 0 0, wmin 0");
        add(
                UiStyles.styled(PlainText.label(Messages.get("review.mistakesLabel")), UiStyles.MUTED),
                "cell 1 0, gap 2 push");
        stepping.forEach(step -> add(Buttons.icon(step), "cell 1 0, gap 0 0, h 24!"));
        add(graph, "cell 0 1, wmin 0, hmin 0");
        add(tally, "cell 1 1");
    }

    private AbstractButton choice(String id, String words, boolean byMargin) {
        Command command = measures.add(new Command(id, words, () -> {
                    settings.put(BY_MARGIN, byMargin);
                    showGraph();
                })
                .selectedWhen(() -> settings.getBoolean(BY_MARGIN, false) == byMargin));
        AbstractButton button = new JRadioButton(command);
        button.setName(id);
        button.setOpaque(false);
        button.setRequestFocusEnabled(false);
        return button;
    }

    void show(Review changed) {
        review = changed;
        boolean counted = ReviewGraph.hasMargins(changed);
        title.setVisible(!counted);
        choices.forEach(choice -> choice.setVisible(counted));
        measures.refresh();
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
