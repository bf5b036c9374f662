package etude.ui.compose;

import com.formdev.flatlaf.FlatClientProperties;
import etude.puzzle.Puzzle;
import etude.puzzle.compose.PuzzleComposer;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.PuzzleSpec;
import etude.study.PuzzleSpec.Goal;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.CommentEditor;
import etude.ui.widget.LengthLimit;
import etude.ui.widget.NumberField;
import etude.ui.widget.PlainText;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** What a composer may change of a puzzle: its goal, title, text and hints. */
final class PuzzleForm extends JPanel {
    private static final List<Goal> GOALS = List.of(Goal.WIN, Goal.DEFEND, Goal.BEST);

    private final JComboBox<String> goal = new JComboBox<>(new String[] {
        Messages.get("compose.goalWin"), Messages.get("compose.goalDefend"), Messages.get("compose.goalBest")
    });
    private final JLabel problem = PlainText.label("");
    private final NumberField turns = new NumberField(
            "compose.turns", Messages.get("compose.turns"), 1, PuzzleComposer.MOST_TURNS, this::showProblem);
    private final JTextField title = new JTextField();
    private final JTextArea text = new JTextArea();
    private final CommentEditor textEditor = new CommentEditor(text, () -> {});
    private final JTextArea hints = new JTextArea();
    private final CommentEditor hintsEditor = new CommentEditor(hints, () -> {});

    PuzzleForm(Puzzle puzzle, Runnable goalChanged, Command findGoal) {
        super(new MigLayout("insets 0, fillx, wrap 2", "[][grow, fill]"));
        setOpaque(false);
        title.setName("compose.title");
        goal.setName("compose.goal");
        text.setName("compose.text");
        hints.setName("compose.hints");
        showGoal(puzzle);
        title.setText(puzzle.chapter().name());
        LengthLimit.on(title);
        textEditor.setText(puzzle.text());
        hintsEditor.setText(String.join("\n", puzzle.spec().hints()));
        hints.setToolTipText(Messages.get("compose.hintsTip"));
        goal.addActionListener(event -> {
            // The length of a win says nothing of how many best turns there are.
            if (goal() == Goal.BEST) {
                turns.setValue(1);
            }
            goalChanged.run();
        });
        turns.addChangeListener(event -> {
            showProblem("");
            goalChanged.run();
        });
        problem.putClientProperty(FlatClientProperties.STYLE, "foreground: $Etude.bad");
        showProblem("");

        add(label(Messages.get("common.title"), title));
        add(title, "wmin 0");
        add(label(Messages.get("compose.goal"), goal));
        add(goal, "split 3, growx, wmin 0");
        add(named(Messages.get("compose.turns"), turns), "w 56!");
        add(Buttons.icon(findGoal), "growx 0");
        add(problem, "span, wmin 0, hidemode 3");
        add(label(Messages.get("compose.text"), text), "top");
        add(textEditor, "wmin 0, h 44!");
        add(label(Messages.get("compose.hints"), hints), "top");
        add(hintsEditor, "wmin 0, h 44!");
    }

    void showGoal(Puzzle puzzle) {
        goal.setSelectedIndex(GOALS.indexOf(puzzle.goal()));
        turns.setValue(Math.max(1, puzzle.turns()));
    }

    Goal goal() {
        return GOALS.get(goal.getSelectedIndex());
    }

    private void showProblem(String text) {
        problem.setText(text);
        problem.setVisible(!text.isEmpty());
    }

    int turns() {
        return turns.number();
    }

    /** The puzzle's chapter with the words that have been typed. */
    Chapter withTypedText(Puzzle puzzle) {
        PuzzleSpec spec = puzzle.spec();
        Node root = puzzle.chapter().root();
        List<String> lines = hintsEditor
                .text()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        return puzzle.chapter()
                .withName(title.getText().isBlank() ? puzzle.chapter().name() : title.getText())
                .withRoot(root.withNotes(root.notes().withComment(textEditor.text())))
                .withPuzzle(new PuzzleSpec(
                        spec.goal(), spec.turns(), spec.themes(), spec.difficulty(), lines, spec.unknownFields()));
    }

    private static JLabel label(String words, JComponent field) {
        JLabel label = new JLabel(words);
        label.setLabelFor(named(words, field));
        return label;
    }

    private static JComponent named(String words, JComponent field) {
        field.getAccessibleContext().setAccessibleName(words);
        return field;
    }
}
