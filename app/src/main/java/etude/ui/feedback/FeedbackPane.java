package etude.ui.feedback;

import com.formdev.flatlaf.FlatClientProperties;
import etude.analysis.explain.Explanation;
import etude.diagram.Mark;
import etude.game.Cell;
import etude.game.Line;
import etude.puzzle.Feedback;
import etude.ui.command.Command;
import etude.ui.explain.ExplanationView;
import etude.ui.explain.SentenceView;
import etude.ui.explain.VerticalStack;
import etude.ui.host.BoardHost;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.Styles;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;

/** A verdict, its words and its explanation, in a column that scrolls if it must. */
public final class FeedbackPane {
    private final JLabel verdict = Styles.styled(PlainText.label(""), "h3");
    private final SentenceView words;
    private final ExplanationView why;
    private final JScrollPane view;
    private Feedback shown = Feedback.NONE;

    /** @param name begins the names of its parts */
    public FeedbackPane(String name, BoardHost board) {
        verdict.setName(name + ".verdict");
        verdict.setVisible(false);

        words = new SentenceView(name + ".message", board);
        why = new ExplanationView(board);
        VerticalStack column = new VerticalStack(8);
        column.add(verdict);
        column.add(words);
        column.add(why);
        view = Scrolling.bare(column);
    }

    public JComponent view() {
        return view;
    }

    /** They step through the explanation's lines. */
    public List<Command> commands() {
        return List.of(why.followPlayed, why.followRival);
    }

    public void show(Feedback feedback) {
        if (feedback.equals(shown)) {
            return;
        }
        shown = feedback;
        verdict.setText(feedback.verdict());
        verdict.setVisible(!feedback.verdict().isEmpty());
        verdict.putClientProperty(
                FlatClientProperties.STYLE, "border: 0,2,0,0; foreground: $Etude." + colour(feedback.tone()));
        words.show(feedback.words());
        Explanation found = feedback.explanation();
        if (found == null) {
            why.clear();
        } else {
            switch (feedback.disclosure()) {
                case ALL -> why.show(found);
                case FAULT -> why.showWithoutBetter(found);
                case REFUTATION ->
                    why.showWithoutBetter(
                            new Explanation(found.conclusion(), found.played(), found.rival(), List.of()));
            }
        }
        view.revalidate();
    }

    /** The badge for the cell on which a judged turn ends, if it has one. */
    public static List<Mark> marks(Feedback.Tone tone, Line line) {
        Cell target = line.isEmpty()
                ? null
                : line.moves().get(line.moves().size() - 1).to();
        return target == null
                ? List.of()
                : switch (tone) {
                    case GOOD -> List.of(Mark.of(target, Mark.Style.GOOD));
                    case DOUBTFUL -> List.of(new Mark(target, Mark.Style.DUBIOUS, "?!"));
                    case BAD -> List.of(Mark.of(target, Mark.Style.BAD));
                    case NEUTRAL, WAITING -> List.of();
                };
    }

    private static String colour(Feedback.Tone tone) {
        return switch (tone) {
            case NEUTRAL -> "accent";
            case WAITING -> "muted";
            case GOOD -> "good";
            case DOUBTFUL -> "warning";
            case BAD -> "bad";
        };
    }
}
