package etude.ui.review;

import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.BorderLayout;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** The side column's page for a review: the story of the game, or while there is none, a way to start a review. */
final class ReviewPage extends JPanel {
    private final ReviewStory story;
    private final JTextArea message = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private final JPanel footer = new JPanel(new BorderLayout());
    private final AbstractButton start;

    ReviewPage(Command review, ReviewStory story) {
        super(new MigLayout("insets 6 8 6 6, gap 0 4, fillx, hidemode 3", "[grow, fill]"));
        this.story = story;
        UiStyles.styled(this, UiStyles.CARD);
        setName("review");
        message.setName("review.message");
        start = UiStyles.styled(Buttons.of(review), UiStyles.PRIMARY);
        start.setName("review.start");
        start.setIcon(null);
        add(message, "wmin 0, gap 6 4 4 4, wrap");
        add(start, "split, growx 0, gap 6 push, wrap");
        add(story, "grow, pushy, wmin 0, wrap");
        footer.setOpaque(false);
        add(footer, "wmin 0");
    }

    /** It shows under the story, and only with that. */
    void addFooter(JComponent part) {
        footer.add(part);
    }

    /** Shows a message in place of a review, and with {@code offer} the button that starts one. */
    void showNone(String words, boolean offer) {
        message.setText(words);
        message.setVisible(true);
        start.setVisible(offer);
        story.setVisible(false);
        footer.setVisible(false);
    }

    void showStory() {
        message.setVisible(false);
        start.setVisible(false);
        story.setVisible(true);
        footer.setVisible(true);
    }
}
