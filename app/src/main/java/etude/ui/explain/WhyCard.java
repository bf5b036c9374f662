package etude.ui.explain;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.idea.Explanation;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.awt.BorderLayout;
import java.awt.Point;
import java.util.Locale;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** The frame round an explanation in a study: what it is about, the verdict, and a way out. */
final class WhyCard extends JPanel {
    private final JLabel title = UiStyles.styled(PlainText.label(""), "h4");
    private final JLabel verdict = PlainText.label(" ");
    private final JTextArea message = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private final JPanel followUp = new JPanel(new BorderLayout());
    private final JScrollPane scroller;

    WhyCard(ExplanationView view, Command close) {
        super(new MigLayout("insets 6 10 6 2, gap 0 2, fillx, hidemode 3", "[grow, fill]"));
        UiStyles.styled(this, UiStyles.CARD);
        setName("why");
        setVisible(false);
        title.setName("why.title");
        verdict.setName("why.verdict");
        message.setName("why.message");
        followUp.setOpaque(false);
        view.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, UIScale.scale(6)));
        scroller = Scrolling.bare(view);
        add(title, "split, wmin 0, gapleft 2, growx, pushx");
        add(Buttons.icon(close), "growx 0, gapright 4, wrap");
        add(verdict, "split, wmin 0, gapleft 2, growx, pushx, h 24!");
        add(followUp, "growx 0, gapright 6, h 24!, wrap");
        add(message, "wmin 0, gap 2 6, wrap");
        add(scroller, "grow, pushy, wmin 0, h 0:0:");
    }

    void showWaiting(WhyQuestion question) {
        showHead(question.title(), Messages.get("common.thinking"), "$Etude.muted");
        message.setVisible(false);
        followUp.removeAll();
        question.followUp().ifPresent(command -> {
            AbstractButton button = Buttons.flat(command);
            button.putClientProperty(FlatClientProperties.STYLE, "toolbar.margin: 2,8,2,8; foreground: $Etude.link");
            followUp.add(button);
        });
        scroller.getViewport().setViewPosition(new Point());
        setVisible(true);
        revalidate();
        repaint();
    }

    void show(WhyQuestion question, Explanation answer) {
        showHead(
                question.title(answer),
                question.verdict(answer),
                question.severityOf(answer)
                        .map(found -> "$Etude.glyph." + found.glyph().name().toLowerCase(Locale.ROOT))
                        .orElse(answer.conclusion() == Explanation.Conclusion.BEST ? "$Etude.good" : "$Etude.muted"));
    }

    void showNone(WhyQuestion question, String why) {
        showHead(question.title(), "", "$Etude.muted");
        message.setText(why);
        message.setVisible(true);
    }

    private void showHead(String about, String words, String colour) {
        title.setText(about);
        title.setToolTipText(about);
        verdict.setText(words);
        verdict.putClientProperty(FlatClientProperties.STYLE, "foreground: " + colour);
        verdict.setVisible(!words.isEmpty());
        followUp.setVisible(!words.isEmpty());
    }
}
