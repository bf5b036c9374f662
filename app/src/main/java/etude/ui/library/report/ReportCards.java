package etude.ui.library.report;

import etude.analysis.selfplay.MatchScore;
import etude.game.Side;
import etude.library.GameTally;
import etude.library.report.GamePhase;
import etude.library.report.PlayerReport;
import etude.text.Messages;
import etude.ui.library.ResultBar;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.util.List;
import java.util.OptionalDouble;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;

/** Score by side, accuracy by phase, and accuracy over time. */
final class ReportCards extends JPanel {
    private final JPanel score = card("[grow, fill][right]");
    private final JPanel phases = card("[][grow, fill][right]");
    private final AccuracyGraph graph = new AccuracyGraph();

    ReportCards() {
        super(new MigLayout("insets 0, gap 10, fill", "[grow, fill, sg][grow, fill, sg][grow, fill, sg]", "[fill]"));
        JPanel time = card("[grow, fill]");
        time.add(heading(Messages.get("library.accuracyOverTime")), "wrap");
        time.add(graph, "pushy, grow");
        List.of(score, phases, time).forEach(card -> add(card, "w 0:0:"));
    }

    private static JPanel card(String columns) {
        return UiStyles.styled(new JPanel(new MigLayout("insets 10 12 10 12, gap 8 4, fillx", columns)), UiStyles.CARD);
    }

    private static JLabel heading(String text) {
        return UiStyles.styled(PlainText.label(text), "h4");
    }

    void show(PlayerReport report) {
        score.removeAll();
        score.add(heading(Messages.get("library.scoreBySide")), "span");
        for (Side side : Side.values()) {
            addScore(Messages.get("library.asSide", report.game().sideName(side)), report.score(side));
        }
        phases.removeAll();
        phases.add(heading(Messages.get("library.accuracy")), "span 2");
        phases.add(heading(percent(report.accuracy())), "wrap");
        for (GamePhase phase : GamePhase.values()) {
            JProgressBar bar = new JProgressBar(0, 100);
            bar.setValue((int) Math.round(report.accuracy(phase).orElse(0)));
            bar.getAccessibleContext().setAccessibleName(Messages.get("library.phaseAccuracy", phase.title()));
            phases.add(PlainText.label(phase.title()), "h 26!");
            phases.add(bar, "wmin 0");
            phases.add(PlainText.label(percent(report.accuracy(phase))), "wrap");
        }
        graph.show(report.performances());
        revalidate();
        repaint();
    }

    private void addScore(String title, GameTally tally) {
        MatchScore results = tally.results();
        ResultBar bar = new ResultBar();
        bar.show(results);
        bar.setToolTipText(tally.describe());

        score.add(
                PlainText.label(title + (results.games() == 0 ? "" : ": " + Math.round(100 * results.score()) + "%")),
                "gaptop 4");
        score.add(UiStyles.styled(PlainText.label(tally.figures()), "small " + UiStyles.MUTED), "wmin 0, wrap");
        score.add(bar, "span, growx");
    }

    private static String percent(OptionalDouble accuracy) {
        return accuracy.isPresent() ? Math.round(accuracy.getAsDouble()) + "%" : "–";
    }
}
