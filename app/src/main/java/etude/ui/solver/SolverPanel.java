package etude.ui.solver;

import etude.game.Line;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.PlainText;
import etude.ui.widget.ShrinkingLabel;
import etude.ui.widget.UiStyles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The switch, the verdict and the lines. Its height depends on the settings alone, so the tree below stays put. */
final class SolverPanel extends JPanel {
    private final JLabel headline = UiStyles.styled(new ShrinkingLabel(), "h3");
    private final JLabel detail = UiStyles.styled(PlainText.label(""), UiStyles.MUTED + " small");
    private final JTextArea failure = PlainText.paragraph("");
    private final JPanel lines = new JPanel(new MigLayout("insets 0, gap 0, fillx, flowy", "[fill]"));
    private final List<LineRow> rows = new ArrayList<>();
    private final Consumer<ShownLine> chosen;
    private final Consumer<Optional<Line>> preview;

    SolverPanel(
            Command toggle,
            Command threat,
            Command settings,
            Consumer<ShownLine> chosen,
            Consumer<Optional<Line>> preview) {
        super(new MigLayout("insets 0, gap 0, fillx, flowy, hidemode 3", "[fill]"));
        this.chosen = chosen;
        this.preview = preview;
        headline.setName("solver.headline");
        detail.setName("solver.detail");
        failure.setName("solver.failure");
        AbstractButton onOff = Buttons.icon(toggle);
        onOff.setContentAreaFilled(false);

        JPanel header = new JPanel(new MigLayout("insets 2 8 6 6, gap 0, fillx", "[]6[grow][][]"));
        header.add(onOff, "spany 2");
        header.add(headline, "wmin 0");
        header.add(Buttons.icon(threat), "spany 2");
        header.add(Buttons.icon(settings), "spany 2, wrap");
        header.add(detail, "wmin 0");
        add(header, "wmin 0");
        add(failure, "wmin 0, gap 12 12 0 8");
        add(lines, "wmin 0");
        add(new JSeparator());
        List.of(this, header, lines).forEach(panel -> panel.setOpaque(false));
    }

    void showOff(@Nullable String why) {
        showHeader(
                Messages.get("solver.title"),
                why == null ? Messages.get("solver.offHint") : Messages.get("solver.failedHeading"));
        failure.setText(why == null ? "" : Messages.get("solver.failed", why));
        failure.setVisible(why != null);
        setRows(0);
    }

    /** Makes room for the lines of a new position. */
    void showWaiting(int count) {
        failure.setVisible(false);
        if (rows.size() != count) {
            showHeader(Messages.get("solver.title"), "");
            setRows(count);
        }
        headline.setEnabled(false);
        detail.setText(Messages.get("common.thinking"));
        rows.forEach(LineRow::outdate);
    }

    void show(String verdict, String details, List<ShownLine> shown) {
        showHeader(verdict, details);
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).setLine(i < shown.size() ? shown.get(i) : null);
        }
    }

    private void showHeader(String verdict, String details) {
        headline.setEnabled(true);
        headline.setText(verdict);
        headline.setToolTipText(PlainText.text(verdict));
        detail.setText(details);
        detail.setToolTipText(PlainText.text(details));
    }

    private void setRows(int count) {
        rows.forEach(LineRow::outdate);
        rows.clear();
        lines.removeAll();
        for (int rank = 1; rank <= count; rank++) {
            LineRow row = new LineRow(rank, Math.max(1, 4 - count), chosen, preview);
            rows.add(row);
            lines.add(row, "wmin 0");
        }
        revalidate();
        repaint();
    }
}
