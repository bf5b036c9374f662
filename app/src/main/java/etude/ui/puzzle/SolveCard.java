package etude.ui.puzzle;

import etude.game.Game;
import etude.puzzle.Attempt;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleTheme;
import etude.puzzle.Tactics;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.feedback.ButtonRow;
import etude.ui.feedback.FeedbackPane;
import etude.ui.widget.PlainText;
import etude.ui.widget.Styles;
import etude.workspace.puzzle.PuzzleSession;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** The words and buttons beside a puzzle's board. */
final class SolveCard extends JPanel {
    record Actions(Command hint, Command giveUp, Command takeBack, Command next, Command study, Command browse) {}

    private final Function<Game, Tactics> tactics;

    private final JLabel name = Styles.styled(PlainText.label(""), Styles.MUTED);
    private final JTextArea goal = Styles.styled(PlainText.paragraph(""), "h3");
    private final JTextArea text = PlainText.paragraph("");
    private final FeedbackPane feedback;
    private final JTextArea facts = Styles.styled(PlainText.paragraph(""), "small " + Styles.MUTED);
    private final JTextArea idea = PlainText.paragraph("");
    private final JLabel rating = new JLabel();
    private final Actions actions;
    private final ButtonRow buttons;

    SolveCard(Actions actions, FeedbackPane feedback, Function<Game, Tactics> tactics) {
        super(new MigLayout("insets 16 16 12 16, fillx, wrap, hidemode 3", "[grow, fill]"));
        this.tactics = tactics;
        this.actions = actions;
        this.feedback = feedback;
        buttons = new ButtonRow(
                List.of(actions.takeBack(), actions.hint(), actions.giveUp(), actions.study(), actions.next()));
        goal.setName("puzzle.goal");
        idea.setName("puzzle.idea");
        idea.getAccessibleContext().setAccessibleName(Messages.get("puzzle.theIdea"));

        rating.setName("puzzle.rating");
        goal.getAccessibleContext().setAccessibleName(Messages.get("puzzle.goal"));
        text.getAccessibleContext().setAccessibleName(Messages.get("puzzle.theComposerText"));

        facts.getAccessibleContext().setAccessibleName(Messages.get("puzzle.aboutThisPuzzle"));
        facts.setToolTipText(PuzzleLabels.DIFFICULTY_METHOD);

        add(name, "wmin 0");
        add(goal, "wmin 0");
        add(text, "wmin 0, hmin 0");
        add(new JSeparator(), "gaptop 4, gapbottom 4");
        add(feedback.view(), "wmin 0, h 0:0:, pushy, growy");
        add(idea, "wmin 0");
        add(facts, "wmin 0");
        add(buttons, "wmin 0, h 32!, hidemode 0");
        add(new JSeparator(), "gaptop 4, gapbottom 4");
        add(rating, "split 2, growx");
        add(Buttons.flat(actions.browse()), "growx 0");
    }

    void show(PuzzleSession session) {
        Attempt attempt = session.attempt();
        Puzzle puzzle = attempt.puzzle();
        boolean finished = attempt.isFinished();
        name.setText(puzzle.chapter().name());
        goal.setText(puzzle.goalInWords());
        text.setText(puzzle.text());
        text.setVisible(!puzzle.text().isBlank());
        feedback.show(session.feedback());
        boolean failed = attempt.canTakeBack() && attempt.stage() != Attempt.Stage.TO_PLAY;
        buttons.show(
                finished
                        ? List.of(actions.study(), actions.next())
                        : List.of(actions.takeBack(), actions.hint(), actions.giveUp(), actions.next()),
                finished ? actions.next() : failed ? actions.takeBack() : null);
        // The themes would give the solution away.
        List<PuzzleTheme> themes = finished ? puzzle.themes(tactics.apply(puzzle.game())) : List.of();
        idea.setText(themes.stream()
                .findFirst()
                .map(theme -> theme.title() + ". " + theme.advice())
                .orElse(""));
        idea.setVisible(!themes.isEmpty());
        facts.setText(String.join(
                        "\n",
                        themes.size() > 1 ? PuzzleLabels.themes(puzzle, tactics.apply(puzzle.game())) : "",
                        puzzle.spec().isProvable()
                                ? Messages.get("puzzle.turnsAreJudgedByProof")
                                : Messages.get("puzzle.turnsAreJudgedBySolver"),
                        puzzle.difficultyInWords())
                .strip());
        int change = session.ratingChange();
        rating.setText(Messages.get(
                "puzzle.yourRatingNamed",
                String.valueOf(session.rating()),
                change == 0 ? "" : String.format(Locale.ROOT, " (%+d)", change)));
    }
}
