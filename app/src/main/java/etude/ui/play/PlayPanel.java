package etude.ui.play;

import etude.analysis.Level;
import etude.game.Outcome;
import etude.puzzle.Feedback;
import etude.study.Ply;
import etude.text.Messages;
import etude.text.OutcomeText;
import etude.ui.command.Command;
import etude.ui.feedback.ButtonRow;
import etude.ui.feedback.FeedbackPane;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.Styles;
import etude.workspace.play.Practice;
import etude.workspace.play.PracticeGame;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The card beside the board: whose turn it is, the level, the coach's word, the moves and the buttons. */
final class PlayPanel extends JPanel {
    private final JLabel headline = Styles.styled(PlainText.label(""), "h2");
    private final JTextArea sides = Styles.styled(PlainText.paragraph(""), Styles.MUTED);
    private final MoveTable moves;
    private final JScrollPane scroller;
    private final FeedbackPane feedback;
    private final MigLayout layout = new MigLayout("insets 14, fillx, wrap, hidemode 3", "[fill]");
    private final ButtonRow offered;
    private final List<ButtonRow> rows;

    PlayPanel(
            Ply origin,
            Level level,
            Consumer<Level> levelChosen,
            Command coach,
            FeedbackPane feedback,
            List<Command> playing,
            List<List<Command>> others) {
        setLayout(layout);
        this.feedback = feedback;
        moves = new MoveTable(origin);
        scroller = Scrolling.bare(moves);
        headline.setName("play.headline");
        JComboBox<Level> levels = new JComboBox<>(Level.values());
        levels.setName("play.level");
        levels.setSelectedItem(level);
        levels.addActionListener(event -> levelChosen.accept(levels.getItemAt(levels.getSelectedIndex())));
        JLabel levelLabel = new JLabel(Messages.get("play.level"));
        levelLabel.setLabelFor(levels);
        JCheckBox coached = new JCheckBox(coach);
        coached.setName(coach.id());
        coached.setOpaque(false);
        coached.setRequestFocusEnabled(false);
        offered = new ButtonRow(playing);
        rows = others.stream().map(ButtonRow::new).toList();

        add(headline, "wmin 0");
        add(sides, "wmin 0, gapbottom 6");
        add(levelLabel, "split 3, growx 0");
        add(levels, "growx");
        add(coached, "growx 0, gapleft 10");
        add(new JSeparator(), "gaptop 6, gapbottom 2");
        add(scroller, "wmin 0, h 0:0:, pushy, growy");
        add(feedback.view());
        add(offered, "wmin 0, h 32!, hidemode 0");
        rows.forEach(row -> add(row, "wmin 0"));
    }

    /** An explanation takes the place of the moves. */
    void show(Practice practice, List<Command> fitting, @Nullable Command stressed) {
        PracticeGame game = practice.game();
        String goingOn = game.isUsersTurn()
                ? Messages.get("common.yourTurn")
                : practice.isStopped() ? Messages.get("play.etudeWaits") : Messages.get("play.etudeIsThinking");
        headline.setText(game.outcome().map(outcome -> ending(outcome, game)).orElse(goingOn));
        sides.setText(game.outcome()
                .map(end -> OutcomeText.of(end, game.start().game()))
                .orElse(Messages.get("play.youPlay", game.start().game().sideName(game.user()))));
        moves.show(game.turns());
        feedback.show(practice.feedback());
        scroller.setVisible(!practice.isStopped());
        feedback.view().setVisible(!practice.feedback().equals(Feedback.NONE));
        layout.setComponentConstraints(
                feedback.view(), practice.isStopped() ? "wmin 0, h 0:0:, pushy, growy" : "wmin 0, hmin 0, gapbottom 4");
        offered.show(fitting, stressed);
        rows.forEach(row -> row.setVisible(!practice.isStopped()));
        revalidate();
    }

    private static String ending(Outcome outcome, PracticeGame game) {
        if (outcome.winner() == null) {
            return Messages.get("play.aDraw");
        }
        return outcome.winner() == game.user() ? Messages.get("play.youWin") : Messages.get("play.etudeWins");
    }
}
