package etude.ui.library.report;

import com.formdev.flatlaf.util.UIScale;
import etude.idea.Idea;
import etude.library.report.MissHistory;
import etude.library.report.MistakeKind;
import etude.library.report.PlayerReport;
import etude.practice.progress.PuzzleScore;
import etude.text.Messages;
import etude.ui.library.ListRow;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;

/** Every idea, the costliest first: how often it was missed in games and when, beside how its puzzles went. */
final class KindList extends JPanel {
    private static final String COLUMNS = "[grow, fill][70!, fill][52!, right]";

    private final JTextArea verdict = PlainText.paragraph("");
    private final JLabel puzzlesHeading = small(Messages.get("coach.column.puzzles"));
    private final JList<KindRow> list = new JList<>();
    private final Renderer renderer = new Renderer();
    private final Consumer<KindRow> selected;

    /** The title of the row that the user chose. Until they do, the first one is selected. */
    private String chosen = "";

    private boolean filling;

    KindList(Consumer<KindRow> selected) {
        super(new MigLayout("insets 10 6 6 6, gap 4, fill, wrap", "[grow, fill]", "[][][][grow, fill]"));
        this.selected = selected;
        UiStyles.styled(this, UiStyles.CARD);
        verdict.setName("report.verdict");
        list.setName("report.kinds");
        list.getAccessibleContext().setAccessibleName(Messages.get("library.mistakeKinds"));
        list.setOpaque(false);
        list.setFixedCellWidth(1);
        list.setFixedCellHeight(UIScale.scale(42));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(renderer);
        list.addListSelectionListener(event -> {
            if (!filling && list.getSelectedValue() != null) {
                chosen = list.getSelectedValue().kind().title();
                selected.accept(list.getSelectedValue());
            }
        });
        JPanel headings = new JPanel(new MigLayout("insets 6 6 0 15, gap 8, fillx", COLUMNS));
        headings.setOpaque(false);
        headings.add(small(Messages.get("coach.column.missed")), "wmin 0");
        headings.add(small(Messages.get("coach.column.byGame")), "wmin 0");
        headings.add(puzzlesHeading);
        JScrollPane pane = Scrolling.bare(list);
        pane.setVerticalScrollBarPolicy(JScrollPane.VERTICAL_SCROLLBAR_ALWAYS);
        add(UiStyles.styled(PlainText.label(Messages.get("coach.ideas")), "h4"), "gapleft 6");
        add(verdict, "gap 6 6, wmin 0");
        add(headings, "wmin 0");
        add(pane, "w 0:0:, h 0:0:");
    }

    private static JLabel small(String text) {
        return UiStyles.styled(PlainText.label(text), "small " + UiStyles.MUTED);
    }

    /** @param puzzles empty unless the player is the user */
    void show(PlayerReport report, List<Idea> ideas, Optional<Map<Idea, PuzzleScore>> puzzles) {
        List<MistakeKind> kinds = new ArrayList<>(report.kinds());
        List<Idea> missed = kinds.stream().flatMap(kind -> kind.idea().stream()).toList();
        if (kinds.size() > 1) {
            kinds.add(new MistakeKind(Messages.get("library.allMistakes"), Optional.empty(), report.mistakes()));
        }
        ideas.stream()
                .filter(idea -> !missed.contains(idea))
                .forEach(idea -> kinds.add(MistakeKind.of(idea, List.of())));
        List<KindRow> rows = kinds.stream()
                .map(kind -> new KindRow(
                        kind,
                        kind.idea().map(report::history),
                        kind.idea().flatMap(idea -> puzzles.map(scores -> scores.get(idea)))))
                .toList();
        renderer.bars.setScale(rows.stream()
                .flatMap(row -> row.history().stream())
                .map(MissHistory::byGame)
                .toList());
        verdict.setText(verdict(report, puzzles.isPresent()));
        puzzlesHeading.setVisible(puzzles.isPresent());
        filling = true;
        list.setListData(rows.toArray(KindRow[]::new));
        list.setSelectedIndex(
                Math.max(0, kinds.stream().map(MistakeKind::title).toList().indexOf(chosen)));
        filling = false;
        selected.accept(list.getSelectedValue());
    }

    private static String verdict(PlayerReport report, boolean mine) {
        if (report.games().isEmpty()) {
            return Messages.get("coach.verdict.noGames", report.game().name());
        }
        if (report.explained() < PlayerReport.FEWEST_GAMES) {
            return Messages.get("coach.verdict.tooFew", report.explained(), PlayerReport.FEWEST_GAMES);
        }
        return report.costliest()
                .map(kind -> mine
                        ? Messages.get("coach.verdict.mine", kind.title())
                        : Messages.get("coach.verdict.theirs", kind.title(), report.player()))
                .or(() -> report.dropped().stream()
                        .findFirst()
                        .map(kind -> Messages.get("coach.verdict.dropped", kind.title())))
                .orElse(Messages.get("coach.verdict.noHabit"));
    }

    private static final class Renderer extends ListRow<KindRow> {
        private final JLabel title = PlainText.label("");
        private final JLabel count = small("");
        private final MissBars bars = new MissBars();
        private final JLabel puzzles = PlainText.label("");

        Renderer() {
            super(new MigLayout("insets 3 6 3 6, gap 8 0, fillx, aligny center, hidemode 3", COLUMNS));
            add(title, "cell 0 0 2 1, w 0:0:");
            add(puzzles, "cell 2 0");
            add(count, "cell 0 1, w 0:0:");
            add(bars, "cell 1 1, h 16!");
        }

        @Override
        protected String fill(KindRow row) {
            title.setText(row.kind().title());
            count.setText(row.count());
            count.setVisible(!row.count().isEmpty());
            bars.setVisible(count.isVisible());
            String colour = switch (row.direction().orElse(MissHistory.Direction.STEADY)) {
                case FALLING -> "good";
                case RISING -> "bad";
                case STEADY -> "muted";
            };
            count.setForeground(new Color(UiStyles.color(colour).getRGB()));
            bars.show(row.history().map(MissHistory::byGame).orElse(List.of()));
            puzzles.setText(row.puzzles()
                    .map(score -> Messages.get("common.of", score.solved(), score.tried()))
                    .orElse(""));
            return String.join(", ", title.getText(), count.getText(), puzzles.getText());
        }
    }
}
