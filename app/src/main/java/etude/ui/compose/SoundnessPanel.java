package etude.ui.compose;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import com.samskivert.mustache.Escapers;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.puzzle.Puzzle;
import etude.puzzle.compose.IntendedSolution;
import etude.puzzle.compose.PuzzleDraft;
import etude.puzzle.verify.SoundnessFinding;
import etude.puzzle.verify.SoundnessReport;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.explain.VerticalStack;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;

/** The soundness report: a verdict, and the solution and the findings as rows that can be put on the board. */
final class SoundnessPanel extends JPanel {
    /** Of a row's text, in the pixels of Swing's HTML, which are 1.3 of the screen's. */
    private static final int TEXT_WIDTH = 220;

    record Row(String text, boolean fault, List<Move> line, List<Cell> cells) {}

    private final JLabel verdict = UiStyles.styled(new JLabel(), "h3");
    private final JLabel facts = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);

    private final JList<Row> rows = new JList<>();

    /** @param below scrolls with the rows */
    SoundnessPanel(Consumer<Row> chosen, JComponent below) {
        super(new MigLayout("insets 0, fill, wrap, gapy 2", "[grow, fill]", "[][]6[grow, fill]"));
        setOpaque(false);
        verdict.setName("compose.verdict");
        facts.setToolTipText(Messages.get("compose.difficultyTip"));
        rows.setName("compose.findings");
        rows.getAccessibleContext().setAccessibleName(Messages.get("compose.report"));
        rows.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        rows.setCellRenderer(new RowRenderer());
        rows.addListSelectionListener(event -> {
            if (!event.getValueIsAdjusting() && !rows.isSelectionEmpty()) {
                chosen.accept(rows.getSelectedValue());
            }
        });
        rows.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                // A click on the row that is already chosen plays it again.
                if (!rows.isSelectionEmpty()) {
                    chosen.accept(rows.getSelectedValue());
                }
            }
        });
        VerticalStack column = new VerticalStack(10);
        column.add(rows);
        column.add(below);
        JScrollPane pane = Scrolling.bare(column);
        add(verdict, "wmin 0");

        add(facts, "wmin 0");
        add(pane, "wmin 0, hmin 0");
    }

    /** Lets a command's keys come before the list's own. */
    void bind(Command command) {
        command.bindTo(rows);
    }

    /** With no report: while one is being made, or after that was cancelled. */
    void showNone(String why) {
        setVerdict(why, "muted");

        facts.setText(" ");
        rows.setListData(new Row[0]);
    }

    void show(SoundnessReport report, Optional<Row> changeNote) {
        Puzzle puzzle = report.puzzle();
        setVerdict(
                report.summary(),
                !report.isSound() ? "bad" : report.has(SoundnessFinding.Topic.DOUBT) ? "warning" : "good");
        facts.setText(puzzle.difficultyInWords() + " ");
        List<Row> all = new ArrayList<>();
        puzzle.solution()
                .ifPresent(solution -> all.add(new Row(puzzle.mainLineInWords(), false, solution.moves(), List.of())));
        changeNote.ifPresent(all::add);
        for (SoundnessFinding finding : report.findings()) {
            all.add(new Row(finding.text(), finding.topic().isFault(), finding.line(), finding.cells()));
        }
        rows.setListData(all.toArray(Row[]::new));
    }

    /** What an edit has done to the solution, which the verdict alone would hide. */
    static Optional<Row> changeNote(PuzzleDraft draft, Puzzle solved, Optional<IntendedSolution> intended) {
        Line old = draft.firstSolution().firstTurn();
        return intended.map(said -> new Row(said.verdict() + ".", false, said.refutation(), List.of()))
                .or(() -> solved.key()
                        .filter(key -> !old.isEmpty() && !key.moves().equals(old.moves()))
                        .map(key -> new Row(
                                Messages.get("compose.keyChanged", old.display()), false, List.of(), List.of())));
    }

    private void setVerdict(String words, String colour) {
        verdict.setText(words);
        verdict.putClientProperty(FlatClientProperties.STYLE, "foreground: $Etude." + colour);
    }

    private static final class RowRenderer extends DefaultListCellRenderer {
        @Override
        public Component getListCellRendererComponent(
                JList<?> list, Object value, int index, boolean selected, boolean focused) {
            Row row = (Row) value;
            String html = "<html><body style='width: " + UIScale.scale(TEXT_WIDTH) + "px'>"
                    + (row.fault() ? "<b>" + Messages.get("compose.faultLabel") + "</b> " : "")
                    + Escapers.HTML.escape(row.text());
            return super.getListCellRendererComponent(list, html, index, selected, focused);
        }
    }
}
