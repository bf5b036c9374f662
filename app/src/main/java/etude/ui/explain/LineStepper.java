package etude.ui.explain;

import etude.diagram.LegendSign;
import etude.diagram.MoveArrow;
import etude.game.Line;
import etude.study.Ply;
import etude.text.Messages;
import etude.ui.board.BoardIcons;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import etude.ui.widget.Icons;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** One of an explanation's lines. Pointing at a turn shows the board after it; a click or the keys keep it there. */
final class LineStepper extends VerticalStack {
    private final JLabel title = UiStyles.styled(PlainText.label(""), "semibold");
    private final FlowText<Line> turns;
    private final AbstractButton add;
    private @Nullable Line line;

    LineStepper(String name, BoardHost board) {
        super(0);
        turns = new FlowText<>(name);
        turns.keepMark();
        turns.onHover(reached -> board.preview(reached.orElse(null)));
        turns.onMark(reached -> board.hold(reached.orElse(line == null ? null : Line.at(line.start()))));
        turns.onClick(reached -> reached.ifPresent(held -> {
            turns.requestFocusInWindow();
            board.hold(held);
        }));
        board.onHold(held -> turns.mark(held.orElse(null)));
        add = Buttons.icon(new Command(name + ".add", Messages.get("explain.addLine"), () -> {}).icon(Icons.ADD));
        add.setVisible(false);
        JPanel head = new JPanel(new MigLayout("insets 0 2 0 0, gap 0, fillx, hidemode 3", "[grow][][][]"));
        head.setOpaque(false);
        head.add(title, "wmin 0");
        head.add(stepButton(new Command(name + ".back", Messages.get("explain.previousTurn"), () -> step(-1))
                .icon(Icons.PREVIOUS)));
        head.add(stepButton(
                new Command(name + ".on", Messages.get("explain.nextTurn"), () -> step(1)).icon(Icons.NEXT)));
        head.add(add);
        add(head);
        add(turns);
    }

    /** The keys do the same in the line itself, so Tab passes these by. */
    private static AbstractButton stepButton(Command command) {
        AbstractButton button = Buttons.icon(command);
        button.setFocusable(false);
        return button;
    }

    void offerAdding(Consumer<Line> adder) {
        add.addActionListener(event -> Optional.ofNullable(line).ifPresent(adder));
    }

    void show(String heading, MoveArrow.Role role, Line shown, @Nullable Ply start, boolean addable) {
        line = shown;
        title.setText(heading);
        title.setIcon(MoveArrow.ofTurn(shown, role).stream()
                .findFirst()
                .map(arrow -> BoardIcons.sign(LegendSign.of(arrow)))
                .orElse(null));
        turns.setRuns(LineRuns.of(shown, start));
        add.setVisible(addable);
        setVisible(true);
    }

    void clear() {
        line = null;
        turns.mark(null);
        turns.letGo();
        turns.setRuns(List.of());
        setVisible(false);
    }

    void step(int direction) {
        turns.requestFocusInWindow();
        turns.step(direction);
    }
}
