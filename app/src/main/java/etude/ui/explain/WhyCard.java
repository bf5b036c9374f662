package etude.ui.explain;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.idea.Explanation;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.BusySign;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.awt.Point;
import java.util.Locale;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** The frame round an explanation in a study: what it is about, the verdict, and a way out. */
final class WhyCard extends JPanel {
    private final JLabel title = UiStyles.styled(PlainText.label(""), "h4");
    private final JLabel verdict = PlainText.label("");
    private final BusySign busy = new BusySign("why.busy");
    private final JTextArea message = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private final JScrollPane scroller;

    WhyCard(JComponent view, Command close) {
        super(new MigLayout("insets 6 10 6 2, gap 0 2, fillx, hidemode 3", "[grow, fill]"));
        UiStyles.styled(this, UiStyles.CARD);
        setName("why");
        setVisible(false);
        title.setName("why.title");
        verdict.setName("why.verdict");
        message.setName("why.message");
        view.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, UIScale.scale(6)));
        scroller = Scrolling.bare(view);
        add(title, "split, wmin 0, gap 2 8, growx 0");
        add(verdict, "wmin 0, shrinkprio 200, growx, pushx");
        add(Buttons.icon(close), "growx 0, gapright 4, wrap");
        add(busy, "split, growx 0, gap 2 4 2, top");
        add(message, "wmin 0, gap 2 6 0 6, growx, wrap");
        add(scroller, "grow, pushy, wmin 0, h 0:pref:");
    }

    void showWaiting(WhyQuestion question) {
        show(question.title(), "", "muted", Messages.get("explain.waiting"));
        busy.setVisible(true);
        scroller.getViewport().setViewPosition(new Point());
        setVisible(true);
    }

    void show(WhyQuestion question, Explanation answer) {
        String colour = question.severityOf(answer)
                .map(found -> "glyph." + found.glyph().name().toLowerCase(Locale.ROOT))
                .orElse(answer.conclusion() == Explanation.Conclusion.BEST ? "good" : "muted");
        show(
                question.title(answer),
                question.verdict(answer),
                colour,
                question.isDisputedBy(answer) ? Messages.get("explain.notConfirmed") : "");
    }

    void showNone(WhyQuestion question, String why) {
        show(question.title(), "", "muted", why);
    }

    private void show(String about, String conclusion, String colour, String note) {
        title.setText(about);
        title.setToolTipText(about);
        verdict.setText(conclusion);
        verdict.putClientProperty(FlatClientProperties.STYLE, "foreground: $Etude." + colour);
        message.setText(note);
        message.setVisible(!note.isEmpty());
        busy.setVisible(false);
        revalidate();
    }
}
