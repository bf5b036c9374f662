package etude.ui.practice;

import etude.practice.Feedback;
import etude.practice.Prompt;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.explain.VerticalStack;
import etude.ui.idea.IdeaMenu;
import etude.ui.idea.IdeaSummary;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The words and buttons beside an exercise's board. */
final class PracticePanel extends JPanel {
    private static final String FILLING = "wmin 0, h 0:0:, pushy, growy";

    private final MigLayout layout = new MigLayout("insets 16, fillx, wrap, hidemode 3", "[grow, fill]");
    private final JTextArea status = text("status", Messages.get("practice.part.status"), UiStyles.MUTED);
    private final JTextArea heading = text("heading", Messages.get("practice.part.heading"), "h3");
    private final JTextArea task = text("task", Messages.get("practice.part.task"), "");
    private final IdeaSummary ideas;
    private final JTextArea footnote =
            text("footnote", Messages.get("practice.part.footnote"), "small " + UiStyles.MUTED);

    /** The footnote's place after an outline or ideas, which need all the room. */
    private final JTextArea endnote =
            text("endnote", Messages.get("practice.part.footnote"), "small " + UiStyles.MUTED);

    private final JComponent taskPane;
    private final FeedbackPanel feedback;
    private final @Nullable GameControls game;
    private final List<ButtonRow> rows = new ArrayList<>();

    /** The rows of buttons are given from the top. */
    PracticePanel(
            FeedbackPanel feedback,
            IdeaMenu ideaMenu,
            @Nullable GameControls game,
            List<Command> others,
            List<Command> main) {
        setLayout(layout);
        this.feedback = feedback;
        this.game = game;
        ideas = new IdeaSummary(ideaMenu);
        VerticalStack wrapped = new VerticalStack(0);
        wrapped.add(task);
        taskPane = Scrolling.bare(wrapped);

        add(status, "wmin 0");
        add(heading, "wmin 0");
        add(taskPane, "wmin 0, hmin 0, hmax 50%");
        if (game != null) {
            add(game.options, "gaptop 2");
            rows.add(new ButtonRow(game.keeping, true));
            others = Stream.concat(others.stream(), Stream.of(game.restart)).toList();
        }
        add(new JSeparator(), "gaptop 4, gapbottom 4");
        feedback.append(ideas);
        feedback.append(endnote);
        add(feedback.view(), FILLING);
        if (game != null) {
            add(game.moves, FILLING);
        }
        add(footnote, "wmin 0");
        rows.add(new ButtonRow(others, game != null));
        rows.add(new ButtonRow(main, true));
        rows.forEach(row -> add(row, "wmin 0"));
    }

    private static JTextArea text(String id, String name, String style) {
        JTextArea text = UiStyles.styled(PlainText.paragraph(""), style);
        text.setName("practice." + id);
        text.getAccessibleContext().setAccessibleName(name);
        return text;
    }

    void show(Prompt.Captions captions, Feedback said, @Nullable Command stressed) {
        fill(status, String.join("  ·  ", captions.status()));
        fill(heading, captions.heading());
        fill(task, captions.task());
        taskPane.setVisible(task.isVisible());
        ideas.show(captions.ideas());
        boolean isLong = said.outline() != null || !captions.ideas().isEmpty();
        fill(footnote, isLong ? "" : captions.footnote());
        fill(endnote, isLong ? captions.footnote() : "");
        feedback.show(said);
        if (game != null) {
            // An explanation takes the place of the moves.
            boolean explains = said.explanation() != null;
            game.moves.setVisible(!explains);
            layout.setComponentConstraints(feedback.view(), explains ? FILLING : "wmin 0, h 50:pref:");
        }
        rows.forEach(row -> row.show(said.tone() == Feedback.Tone.WAITING, stressed));
        revalidate();
    }

    private static void fill(JTextArea area, String text) {
        if (!area.getText().equals(text)) {
            area.setText(text);
        }
        area.setVisible(!text.isBlank());
    }
}
