package etude.ui.practice;

import com.formdev.flatlaf.FlatClientProperties;
import etude.diagram.Mark;
import etude.game.Cell;
import etude.game.Line;
import etude.idea.Explanation;
import etude.idea.Idea;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.practice.Feedback;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.explain.ExplanationView;
import etude.ui.explain.SentenceView;
import etude.ui.explain.VerticalStack;
import etude.ui.host.BoardHost;
import etude.ui.outline.OutlineView;
import etude.ui.widget.BusySign;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A headline, its words and its explanation, in a column that scrolls if it must. */
final class FeedbackPanel {
    /** Most waits are over by then, and a word that flashes up only distracts. */
    private static final int WAITING_DELAY_MILLIS = 200;

    private final Timer delay = new Timer(WAITING_DELAY_MILLIS, event -> fill());
    private final JLabel headline = UiStyles.styled(PlainText.label(""), "h3");
    private final Timer busyDelay = new Timer(WAITING_DELAY_MILLIS, event -> showBusySign(true));
    private final BusySign busySign = new BusySign("practice.busy");
    private final JLabel busyWords = UiStyles.styled(PlainText.label(""), UiStyles.MUTED);
    private final VerticalStack column = new VerticalStack(8);
    private final SentenceView words;
    private final ExplanationView why;
    private final VerticalStack sequel = new VerticalStack(8);
    private final BoardHost board;
    private final OutlineView outline;
    private final JScrollPane view;
    private Feedback wanted = Feedback.CHECKING;
    private @Nullable Feedback shown;

    FeedbackPanel(BoardHost board, Consumer<Idea> openIdea) {
        headline.setName("practice.headline");
        delay.setRepeats(false);
        busyDelay.setRepeats(false);
        busyWords.setName("practice.busyWords");
        showBusySign(false);
        words = new SentenceView("practice.message", board);
        why = new ExplanationView(board, openIdea);
        this.board = board;
        outline = new OutlineView(board);
        JPanel head = new JPanel(new MigLayout("insets 0, gap 0, hidemode 3", "[][]"));
        head.setOpaque(false);
        head.add(headline, "wmin 0");
        head.add(busySign, "gapleft 10");
        head.add(busyWords, "wmin 0, gapleft 4, shrinkprio 200");
        column.add(head);
        column.add(words);
        column.add(why);
        column.add(sequel);
        column.add(outline);
        view = Scrolling.bare(column);
    }

    JComponent view() {
        return view;
    }

    /** Puts something after the feedback, which scrolls with it and so takes none of its room. */
    void append(JComponent part) {
        column.add(part);
    }

    /** A sign beside the headline shows while more is to come. */
    void setBusy(boolean busy) {
        if (busy) {
            busyDelay.start();
        } else {
            busyDelay.stop();
            showBusySign(false);
        }
    }

    private void showBusySign(boolean busy) {
        busySign.setVisible(busy);
        busyWords.setVisible(busy);
    }

    /** They step through the explanation's lines. */
    List<Command> commands() {
        return List.of(why.followPlayed, why.followRival);
    }

    void show(Feedback feedback) {
        wanted = feedback;
        if (feedback.tone() == Feedback.Tone.WAITING && shown != null) {
            delay.start();
        } else {
            delay.stop();
            fill();
        }
    }

    private void fill() {
        Feedback feedback = wanted;
        if (feedback.equals(shown)) {
            return;
        }
        shown = feedback;
        headline.setText(feedback.headline());
        busyWords.setText(feedback.tone() == Feedback.Tone.WAITING ? "" : Messages.get("practice.explaining"));
        headline.setVisible(!feedback.headline().isEmpty());
        headline.putClientProperty(
                FlatClientProperties.STYLE, "border: 0,2,0,0; foreground: $Etude." + colour(feedback.tone()));
        words.show(
                feedback.words().isEmpty()
                        ? Sentence.NONE
                        : new Sentence(List.of(new Phrase(feedback.words(), List.of()))));
        Explanation found = feedback.explanation();
        if (found == null) {
            why.clear();
        } else if (feedback.hidesRival()) {
            why.showWithoutBetter(found);
        } else {
            why.show(found);
        }
        showSequel(feedback.sequel());
        Optional.ofNullable(feedback.outline())
                .ifPresentOrElse(proof -> outline.show(proof.outline(), proof.withheld()), outline::clear);
        view.revalidate();
    }

    private void showSequel(List<Sentence> paragraphs) {
        sequel.removeAll();
        for (Sentence paragraph : paragraphs) {
            SentenceView text = new SentenceView("practice.sequel", board);
            text.show(paragraph);
            sequel.add(text);
        }
        sequel.setVisible(!paragraphs.isEmpty());
    }

    /** The badge for the cell on which a judged turn ends, if it has one. */
    static List<Mark> marks(Feedback.Tone tone, Line line) {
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
