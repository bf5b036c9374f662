package etude.ui.setup;

import com.formdev.flatlaf.FlatClientProperties;
import etude.game.SetupProblem;
import etude.text.Messages;
import etude.ui.widget.PlainText;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** What is wrong with the draft, in words. */
final class ProblemList {
    private final JPanel panel = SetupControls.panel("fillx, wrap 1, gapy 4", "[grow, fill]");
    private List<SetupProblem> shown = List.of();

    JComponent component() {
        return panel;
    }

    void show(List<SetupProblem> problems) {
        if (problems.equals(shown)) {
            return;
        }
        shown = problems;
        panel.removeAll();
        for (SetupProblem problem : problems) {
            JTextArea text = PlainText.paragraph(
                    problem.fatal() ? problem.message() + "." : Messages.get("setup.warning", problem.message()));
            String colour = problem.fatal() ? "$Etude.bad" : "$Etude.warning";
            text.putClientProperty(FlatClientProperties.STYLE, "foreground: " + colour);
            panel.add(
                    SetupControls.named(text, problem.fatal() ? "setup.error" : "setup.warning", text.getText()),
                    "wmin 0");
        }
        panel.revalidate();
        panel.repaint();
    }
}
