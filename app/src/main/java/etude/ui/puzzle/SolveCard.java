package etude.ui.puzzle;

import com.formdev.flatlaf.FlatClientProperties;
import etude.game.Game;
import etude.puzzle.Attempt;
import etude.puzzle.Puzzle;
import etude.puzzle.Tactics;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.Plain;
import etude.ui.widget.Styles;
import etude.workspace.puzzle.PuzzleSession;
import java.util.Locale;
import java.util.function.Function;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** The words and buttons beside a puzzle's board. */
final class SolveCard extends JPanel {
    record Actions(Command hint, Command giveUp, Command takeBack, Command next, Command study, Command browse) {}

    private final Function<Game, Tactics> tactics;

    private final JLabel name = Styles.styled(Plain.label(""), Styles.MUTED);
    private final JTextArea goal = Styles.styled(Plain.paragraph(""), "h2");
    private final JTextArea text = Plain.paragraph("");
    private final JLabel verdict = Styles.styled(new JLabel(), "h3");
    private final JTextArea message = Plain.paragraph("");
    private final JTextArea facts = Styles.styled(Plain.paragraph(""), Styles.MUTED);
    private final JLabel rating = new JLabel();
    private final AbstractButton hint;
    private final AbstractButton giveUp;
    private final AbstractButton takeBack;
    private final AbstractButton next;
    private final AbstractButton study;

    SolveCard(Actions actions, Function<Game, Tactics> tactics) {
        super(new MigLayout("insets 18, fillx, wrap, hidemode 3", "[grow, fill]"));
        this.tactics = tactics;
        hint = Buttons.of(actions.hint());
        giveUp = Buttons.of(actions.giveUp());
        takeBack = Buttons.of(actions.takeBack());
        next = Buttons.of(actions.next());
        study = Buttons.of(actions.study());
        goal.setName("puzzle.goal");
        verdict.setName("puzzle.verdict");
        message.setName("puzzle.message");
        rating.setName("puzzle.rating");
        goal.getAccessibleContext().setAccessibleName("Goal");
        text.getAccessibleContext().setAccessibleName("The composer's text");
        message.getAccessibleContext().setAccessibleName("Comment on your turn");
        facts.getAccessibleContext().setAccessibleName("About this puzzle");
        facts.setToolTipText(Labels.DIFFICULTY_METHOD);

        add(name, "wmin 0");
        add(goal, "wmin 0");
        add(text, "wmin 0, hmin 0");
        add(new JSeparator(), "gaptop 10, gapbottom 10");
        add(verdict);
        add(message, "wmin 0, hmin 64");
        add(takeBack, "h 34!");
        add(hint, "split 2, h 34!, sgx help");
        add(giveUp, "h 34!, sgx help");
        add(study, "h 34!");
        add(next, "h 34!");
        add(facts, "wmin 0, pushy, aligny bottom");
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
        showVerdict(attempt);
        message.setText(attempt.message());
        hint.setVisible(!finished);
        giveUp.setVisible(!finished);
        takeBack.setVisible(!finished);
        study.setVisible(finished);
        Styles.styled(
                takeBack, attempt.canTakeBack() && attempt.stage() != Attempt.Stage.TO_PLAY ? Styles.PRIMARY : "");
        Styles.styled(next, finished ? Styles.PRIMARY : "");
        // The themes would give the solution away.
        facts.setText(String.join(
                        "\n",
                        finished ? Labels.themes(puzzle, tactics.apply(puzzle.game())) : "",
                        puzzle.spec().isProvable()
                                ? "Turns are judged by proof."
                                : "Turns are judged by the solver's estimate.",
                        Labels.difficulty(puzzle))
                .strip());
        int change = session.ratingChange();
        rating.setText(
                "Your rating: " + session.rating() + (change == 0 ? "" : String.format(Locale.ROOT, " (%+d)", change)));
    }

    private void showVerdict(Attempt attempt) {
        switch (attempt.stage()) {
            case TO_PLAY -> {
                if (attempt.accepted() > 0) {
                    setVerdict("Right so far", "good");
                } else {
                    setVerdict(attempt.canTakeBack() ? "Finish your turn" : "Your turn", "accent");
                }
            }
            case JUDGING -> setVerdict("Checking…", "muted");
            case SLOWER -> setVerdict("That wins, but more slowly", "warning");
            case WRONG -> setVerdict("That is not it", "bad");
            case SOLVED -> setVerdict("Solved", "good");
            case GIVEN_UP -> setVerdict("The solution", "accent");
        }
    }

    private void setVerdict(String words, String colour) {
        verdict.setText(words);
        verdict.putClientProperty(FlatClientProperties.STYLE, "foreground: $Etude." + colour);
    }
}
