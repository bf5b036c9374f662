package etude.ui.host;

import com.formdev.flatlaf.FlatClientProperties;
import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.text.Messages;
import etude.ui.board.BoardView;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.Icons;
import etude.ui.widget.PlainText;
import etude.ui.widget.ShrinkingLabel;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** A line under the board for typing moves. It shows only when asked for, and whoever places it places its problem too. */
final class MoveEntry extends JPanel {
    /** What stands round a move in a record: its number before it, and a glyph after it. */
    private static final Pattern NEXT_MOVE =
            Pattern.compile("[\\s,]*+(?:\\d++\\s*+[.…)]++[\\s.…]*+|[.…]++\\s*+)?+([^\\s,!?]*+)[!?]*+[\\s,]*+(.*)");

    final JLabel problem = new ShrinkingLabel();

    private final JLabel prompt = PlainText.label("");
    private final JTextField field = new JTextField();
    private final Supplier<Position> position;
    private final BoardView board;

    /** What is typed is reported as the board's move, if its scene allows that. */
    MoveEntry(Supplier<Position> position, BoardView board, Runnable close) {
        super(new MigLayout("insets 0", "[][grow, fill][]", "[grow, fill]"));
        this.position = position;
        this.board = board;
        field.setName("move.entry");
        field.addActionListener(event -> submit());
        Command done = new Command("move.entry.close", Messages.get("common.close"), close)
                .key("ESCAPE")
                .icon(Icons.CLOSE);
        done.bindTo(field);
        prompt.setLabelFor(field);
        problem.setName("move.entry.problem");
        problem.putClientProperty(FlatClientProperties.STYLE, "foreground: $Etude.bad");
        add(prompt);
        field.putClientProperty(FlatClientProperties.STYLE, "margin: 0,6,0,6");
        add(field, "wmin 60, hmin 0");
        add(Buttons.icon(done), "hmin 0");
        close();
    }

    void open(String request) {
        prompt.setText(request);
        field.setText("");
        showProblem("");
        setVisible(true);
        field.requestFocusInWindow();
    }

    void close() {
        showProblem("");
        setVisible(false);
    }

    /** Plays the moves typed, as far as they are legal, and leaves the rest to be corrected. */
    private void submit() {
        showProblem("");
        while (isVisible() && !field.getText().isBlank()) {
            Matcher next = NEXT_MOVE.matcher(field.getText());
            if (!next.matches()) {
                return;
            }
            String typed = next.group(1).isEmpty() ? field.getText().strip() : next.group(1);
            try {
                Move move = position.get().parseMove(typed);
                if (!board.scene().legalMoves().contains(move)) {
                    showProblem(Messages.get("board.notYourTurn"));
                    return;
                }
                field.setText(next.group(2));
                board.report(move);
            } catch (NotationException refused) {
                showProblem(String.valueOf(refused.getMessage()));
                field.selectAll();
                return;
            }
        }
    }

    private void showProblem(String text) {
        problem.setText(text);
        problem.setVisible(!text.isEmpty());
    }
}
