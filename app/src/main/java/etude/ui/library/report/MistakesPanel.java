package etude.ui.library.report;

import com.formdev.flatlaf.util.UIScale;
import etude.diagram.MoveArrow;
import etude.library.StoredExplanation;
import etude.library.report.Mistake;
import etude.library.report.MistakeKind;
import etude.library.report.PlayerReport;
import etude.text.Messages;
import etude.ui.board.BoardIcons;
import etude.ui.host.SceneFactory;
import etude.ui.library.ClickList;
import etude.ui.library.ListRow;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;

/** The kinds of mistake, and beside them the positions of the kind that is chosen. */
final class MistakesPanel extends JPanel {
    private static final int THUMBNAIL = 150;

    private final JList<MistakeKind> kinds = new JList<>();
    private final ClickList<Mistake> positions;
    private final JTextArea none = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private boolean filling;

    MistakesPanel(SceneFactory looks, Consumer<Mistake> open) {
        super(new MigLayout(
                "insets 10 6 6 6, gap 10 4, fill, hidemode 3", "[290!, fill][grow, fill]", "[][][grow, fill]"));
        UiStyles.styled(this, UiStyles.CARD);
        positions = new ClickList<>(
                "report.mistakes",
                Messages.get("library.mistakes"),
                mistake -> Messages.get("library.mistakeTip"),
                open);
        MistakeRow row = new MistakeRow(looks);
        positions.setCellRenderer(row);
        positions.setFixedCellHeight(UIScale.scale(THUMBNAIL + 12));
        kinds.setName("report.kinds");
        kinds.getAccessibleContext().setAccessibleName(Messages.get("library.mistakeKinds"));
        kinds.setOpaque(false);
        kinds.setFixedCellWidth(1);
        kinds.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        kinds.setCellRenderer(new KindRow());
        kinds.addListSelectionListener(event -> {
            if (!filling) {
                positions.show(shown());
                positions.ensureIndexIsVisible(0);
            }
        });
        JScrollPane pane = Scrolling.bare(positions);
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(24));
        add(UiStyles.styled(PlainText.label(Messages.get("library.recurringMistakes")), "h4"), "cell 0 0, gapleft 6");
        add(none, "cell 0 1, gapleft 6, wmin 0");
        add(Scrolling.bare(kinds), "cell 0 2, h 0:0:");
        add(pane, "cell 1 0 1 3, growy, w 0:0:, h 0:0:");
    }

    /** The mistakes of the kind that is chosen, the worst first. */
    List<Mistake> shown() {
        return kinds.getSelectedValue() == null
                ? List.of()
                : kinds.getSelectedValue().mistakes();
    }

    /** The same kind stays chosen. */
    void show(Optional<PlayerReport> report) {
        String chosen =
                kinds.getSelectedValue() == null ? "" : kinds.getSelectedValue().title();
        List<MistakeKind> all = new ArrayList<>(report.map(PlayerReport::kinds).orElse(List.of()));
        if (all.size() > 1) {
            all.add(
                    0,
                    new MistakeKind(
                            Messages.get("library.allMistakes"),
                            Optional.empty(),
                            report.orElseThrow().mistakes()));
        }
        filling = true;
        kinds.setListData(all.toArray(MistakeKind[]::new));
        kinds.setSelectedIndex(
                Math.max(0, all.stream().map(MistakeKind::title).toList().indexOf(chosen)));
        filling = false;
        positions.show(shown());
        none.setVisible(all.isEmpty());
        none.setText(
                report.filter(shown -> shown.reviewed() > 0).isPresent()
                        ? Messages.get("library.noMistakes")
                        : Messages.get("library.noReviews"));
    }

    private static final class KindRow extends ListRow<MistakeKind> {
        private final JLabel title = PlainText.label("");
        private final JLabel count = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);

        KindRow() {
            super(new MigLayout("insets 4 6 4 6, gap 0, flowy, fillx", "[grow, fill]"));
            add(title, "wmin 0");
            add(count, "wmin 0");
        }

        @Override
        protected String fill(MistakeKind kind) {
            title.setText(kind.title());
            count.setText(Messages.get("library.mistakeCount", kind.mistakes().size(), kind.games()));
            return title.getText() + ", " + count.getText();
        }
    }

    private static final class MistakeRow extends ListRow<Mistake> {
        private final SceneFactory looks;
        private final JLabel picture = new JLabel();
        private final JLabel turn = UiStyles.styled(PlainText.label(""), "h4");
        private final JLabel game = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);
        private final JTextArea why = PlainText.paragraph("");

        MistakeRow(SceneFactory looks) {
            super(new MigLayout("insets 6, gap 12 2, fill, flowy", "[][grow, fill]", "[][][grow, fill]"));
            this.looks = looks;
            add(picture, "spany, wrap");
            add(turn, "wmin 0");
            add(game, "wmin 0");
            add(why, "w 0:0:, h 0:0:, gaptop 4");
        }

        @Override
        protected String fill(Mistake mistake) {

            List<MoveArrow> arrows =
                    new ArrayList<>(MoveArrow.ofTurn(mistake.turn().played(), MoveArrow.Role.PLAYED));
            arrows.addAll(MoveArrow.ofTurn(mistake.better(), MoveArrow.Role.BETTER));
            picture.setIcon(BoardIcons.thumbnail(looks.scene(mistake.position()).withArrows(arrows), THUMBNAIL));
            turn.setText(Messages.get(
                    "library.mistakeHeading",
                    mistake.name(),
                    mistake.turn().severity().orElseThrow().title(),
                    mistake.turn().change(),
                    mistake.better().firstTurn().display()));
            game.setText(mistake.game().title() + " · " + mistake.game().details());
            why.setText(mistake.explanation().map(StoredExplanation::text).orElse(""));
            return turn.getText() + ". " + why.getText() + " " + game.getText();
        }
    }
}
