package etude.ui.library.report;

import com.formdev.flatlaf.util.UIScale;
import etude.diagram.MoveArrow;
import etude.idea.Idea;
import etude.library.StoredExplanation;
import etude.library.report.Mistake;
import etude.library.report.MistakeKind;
import etude.text.Messages;
import etude.ui.board.BoardIcons;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.library.ClickList;
import etude.ui.library.ListRow;
import etude.ui.widget.ClippedText;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** One kind of mistake: its idea's advice and trend, the ways to practise it, and the positions in which it was made. */
final class MistakesPanel extends JPanel {
    private static final int THUMBNAIL = 132;

    final Command redo;

    private final JLabel title = UiStyles.styled(PlainText.label(""), "h3");
    private final JTextArea advice = PlainText.paragraph("");
    private final JTextArea trend = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private final Command lesson;
    private final Command puzzles;
    private final ClickList<Mistake> positions;
    private MistakeKind shown = new MistakeKind("", Optional.empty(), List.of());

    MistakesPanel(SceneFactory looks, ReportExits exits, Consumer<Mistake> open) {
        super(new MigLayout("insets 10 6 6 6, gap 6 4, fillx, wrap, hidemode 3", "[grow, fill]"));
        UiStyles.styled(this, UiStyles.CARD);
        lesson = new Command(
                        "report.lesson",
                        Messages.get("coach.lesson"),
                        () -> shown.idea().ifPresent(exits.ideas().startLesson()))
                .enabledWhen(() -> shown.idea().isPresent());
        puzzles = new Command(
                        "report.puzzles",
                        Messages.get("coach.puzzles"),
                        () -> shown.idea().ifPresent(exits.ideas().startPuzzles()))
                .enabledWhen(() -> shown.idea().isPresent());
        redo = new Command(
                        "report.redo",
                        Messages.get("practice.mistake.command"),
                        () -> exits.redo().accept(shown.mistakes()))
                .key("R")
                .enabledWhen(() -> !shown.mistakes().isEmpty())
                .tip(Messages.get("library.redoMistakesTip"));
        positions = new ClickList<>(
                "report.mistakes",
                Messages.get("library.mistakes"),
                mistake -> Messages.get("library.mistakeTip"),
                open);
        positions.setCellRenderer(new MistakeRow(looks));
        positions.setFixedCellHeight(UIScale.scale(THUMBNAIL + 60));
        JScrollPane pane = Scrolling.bare(positions);
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(24));
        trend.setName("report.trend");
        add(title, "gap 6 6, wmin 0");
        add(advice, "gap 6 6, wmin 0");
        add(trend, "gap 6 6, wmin 0");
        JPanel buttons = new JPanel(new MigLayout("insets 4 6 4 6, gap 6"));
        buttons.setOpaque(false);
        List.of(lesson, puzzles, redo).forEach(command -> buttons.add(Buttons.of(command), "wmin 0"));
        add(buttons, "wmin 0");
        add(pane, "pushy, growy, w 0:0:, h 0:0:");
    }

    void show(KindRow row) {
        boolean another = !row.kind().title().equals(shown.title());
        shown = row.kind();
        title.setText(shown.title());
        advice.setText(shown.idea().map(Idea::advice).orElse(""));
        advice.setVisible(shown.idea().isPresent());
        trend.setText(row.trend());
        trend.setVisible(!row.trend().isEmpty());
        positions.show(shown.mistakes());
        if (another) {
            positions.ensureIndexIsVisible(0);
        }
        List.of(lesson, puzzles, redo).forEach(Command::refresh);
    }

    private static final class MistakeRow extends ListRow<Mistake> {
        private final SceneFactory looks;
        private final JLabel picture = new JLabel();
        private final JLabel turn = UiStyles.styled(PlainText.label(""), "h4");
        private final JLabel game = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);
        private final ClippedText why = new ClippedText();

        MistakeRow(SceneFactory looks) {
            super(new MigLayout("insets 6, gap 12 2, fill", "[][grow, fill]", "[][][grow, fill]"));
            this.looks = looks;
            add(turn, "span, wmin 0");
            add(game, "span, wmin 0");
            add(picture, "top, gaptop 2");
            add(why, "w 0:0:, h 0:0:, gaptop 2");
        }

        @Override
        protected String fill(Mistake mistake) {
            List<MoveArrow> arrows =
                    new ArrayList<>(MoveArrow.ofTurn(mistake.turn().played(), MoveArrow.Role.PLAYED));
            arrows.addAll(MoveArrow.ofTurn(mistake.better(), MoveArrow.Role.BETTER));
            picture.setIcon(BoardIcons.thumbnail(looks.scene(mistake.position()).withArrows(arrows), THUMBNAIL));
            turn.setText(Messages.get(
                    "library.mistakeHeading", mistake.name(), mistake.turn().change()));
            game.setText(mistake.game().title() + " · " + mistake.game().details());
            String text =
                    mistake.explanation().map(StoredExplanation::text).orElse(Messages.get("library.notExplained"));
            String said = mistake.outdated() ? Messages.get("library.outdatedExplanation", text) : text;
            why.setText(said);
            return turn.getText() + ". " + said + " " + game.getText();
        }
    }
}
