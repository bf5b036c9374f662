package etude.ui.outline;

import com.formdev.flatlaf.util.UIScale;
import etude.game.Cell;
import etude.game.Line;
import etude.idea.Phrase;
import etude.puzzle.outline.OutlineRow;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.explain.FlowText;
import etude.ui.host.BoardHost;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.swing.AbstractButton;
import javax.swing.JPanel;

/** A paragraph of an outline, with its buttons beside it. Pointing at a turn shows the board after it, and a click keeps it there. */
final class OutlineRowView extends JPanel {
    private static final int BUTTON = 24;

    private final FlowText<Phrase> text;
    private final List<AbstractButton> buttons;
    private final OutlineRow row;
    private final UnaryOperator<Line> placed;

    OutlineRowView(String name, OutlineRow row, UnaryOperator<Line> placed, BoardHost board, List<Command> commands) {
        super(null);
        this.row = row;
        this.placed = placed;
        setOpaque(false);
        text = new FlowText<>(name);
        text.setRuns(row.text().parts().stream().map(this::run).toList());
        text.onHover(phrase -> {
            board.preview(lineOf(phrase).orElse(null));
            board.light(cellsOf(phrase));
        });
        text.onMark(phrase -> {
            lineOf(phrase).ifPresent(board::hold);
            board.light(cellsOf(phrase));
        });
        text.onClick(phrase -> lineOf(phrase).ifPresent(line -> {
            text.requestFocusInWindow();
            board.hold(line);
        }));
        add(text);
        buttons = commands.stream().map(Buttons::icon).toList();
        buttons.forEach(this::add);
    }

    private FlowText.Run<Phrase> run(Phrase part) {
        if (row.links().containsKey(part)) {
            return new FlowText.Run<>(part.text(), FlowText.Look.STRONG, part);
        }
        return part.cells().isEmpty()
                ? new FlowText.Run<>(part.text(), FlowText.Look.PLAIN, null)
                : new FlowText.Run<>(part.text(), FlowText.Look.NAMING, part);
    }

    private Optional<Line> lineOf(Optional<Phrase> phrase) {
        return phrase.map(row.links()::get).map(placed);
    }

    private List<Cell> cellsOf(Optional<Phrase> phrase) {
        return phrase.filter(named -> !row.links().containsKey(named))
                .map(Phrase::cells)
                .orElse(List.of());
    }

    /** Takes off the board what the pointer or the keys have put there. */
    void letGo() {
        text.letGo();
    }

    @Override
    public void doLayout() {
        arrange();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, arrange());
    }

    /** The text must learn its width before it knows its height. */
    private int arrange() {
        int side = UIScale.scale(BUTTON);
        text.setSize(getWidth() - side, 1);
        text.setBounds(0, 0, text.getWidth(), text.getPreferredSize().height);
        for (int i = 0; i < buttons.size(); i++) {
            buttons.get(i).setBounds(getWidth() - side, i * side, side, side);
        }
        return Math.max(text.getHeight(), buttons.size() * side);
    }
}
