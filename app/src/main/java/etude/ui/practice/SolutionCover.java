package etude.ui.practice;

import etude.puzzle.Puzzle;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.Focus;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.OpenStudy;
import java.awt.KeyboardFocusManager;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** Holds the move tree, and offers to solve a puzzle in its place until the user asks for the solution or steps into it. */
public final class SolutionCover extends JPanel {
    private final JComponent moves;
    private final JPanel offer = new JPanel(new MigLayout("insets 16, fillx, wrap, gapy 8", "[fill]"));
    private final JTextArea goal = UiStyles.styled(PlainText.paragraph(""), "h4");

    /** The ids of the puzzles whose moves have been on show. */
    private final Set<String> seen = new HashSet<>();

    public SolutionCover(VisibleStudy visible, JComponent moves, Command solve) {
        super(new MigLayout("insets 0, fill, hidemode 3", "[fill]", "[fill]"));
        this.moves = moves;
        Command reveal = new Command("puzzles.reveal", Messages.get("practice.puzzle.reveal"), () -> {
            seen.add(visible.get().chapter().id());
            follow(visible.get());
        });
        setOpaque(false);
        offer.setOpaque(false);
        offer.setVisible(false);
        offer.add(goal, "wmin 0");
        offer.add(UiStyles.styled(Buttons.of(solve), UiStyles.PRIMARY), "wmin 0, h 32!");
        offer.add(Buttons.of(reveal), "wmin 0, h 32!");
        add(moves, "cell 0 0, w 0:0:, h 0:0:");
        add(offer, "cell 0 0, w 0:0:, h 0:0:");
        visible.follow(this::follow);
    }

    private void follow(OpenStudy study) {
        Optional<Puzzle> puzzle = Puzzle.of(study.chapter());
        if (puzzle.isPresent() && (isWorkedOn(study) || !study.path().isRoot())) {
            seen.add(study.chapter().id());
        }
        Optional<Puzzle> secret = puzzle.filter(found ->
                found.solution().isPresent() && !seen.contains(found.chapter().id()));
        secret.ifPresent(found -> goal.setText(found.goalInWords()));
        if (secret.isPresent()) {
            swap(moves, offer);
        } else {
            swap(offer, moves);
        }
    }

    /** A puzzle that is being composed, or that comes from an exercise, is no secret. */
    private static boolean isWorkedOn(OpenStudy study) {
        return study.isModified() || study.origin().file() == null;
    }

    /** Left to itself, Swing would pass the focus on to the comment, which takes the commands' keys. */
    private void swap(JComponent hidden, JComponent shown) {
        if (hidden.isVisible()) {
            shown.setVisible(true);
            if (hidden.isAncestorOf(
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner())) {
                Focus.firstIn(shown).orElse(shown).requestFocusInWindow();
            }
            hidden.setVisible(false);
        }
    }
}
