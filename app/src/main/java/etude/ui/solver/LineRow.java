package etude.ui.solver;

import etude.game.Line;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.explain.FlowText;
import etude.ui.explain.LineRuns;
import java.awt.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A line that a click or Enter chooses. Pointing at a turn, or reaching it with Left and Right, previews the board after it. */
final class LineRow extends JPanel {
    /** More than any row has room for. */
    private static final int MOST_TURNS = 30;

    private final FlowText<Line> text;
    private final Consumer<ShownLine> chosen;
    private @Nullable ShownLine line;

    LineRow(int rank, int textRows, Consumer<ShownLine> chosen, Consumer<Optional<Line>> preview) {
        super(new MigLayout("insets 0 0 3 0, gap 3, fillx, flowy", "[fill]"));
        this.chosen = chosen;
        setOpaque(false);
        text = new FlowText<>("solver.line." + rank);
        text.setRows(textRows);
        text.setEnabled(false);
        text.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        text.onHover(preview);
        text.onMark(preview);
        text.onClick(turn -> choose());
        new Command("solver.line.choose", Messages.get("solver.addLine"), this::choose)
                .key("ENTER")
                .key("SPACE")
                .bindTo(text);
        add(new JSeparator());
        add(text, "wmin 0, gapx 10 4");
    }

    private void choose() {
        if (line != null && text.isEnabled()) {
            text.letGo();
            chosen.accept(line);
        }
    }

    void setLine(@Nullable ShownLine changed) {
        line = changed;
        List<FlowText.Run<Line>> runs = new ArrayList<>();
        if (changed != null) {
            runs.add(new FlowText.Run<>(changed.score() + "  ", FlowText.Look.STRONG, null));
            runs.addAll(LineRuns.of(changed.line().firstTurns(MOST_TURNS), changed.start()));
        }
        text.setEnabled(changed != null);
        text.setRuns(runs);
    }

    /** Keeps the text, greyed, until the new position's arrives: a blank in between would flicker. */
    void outdate() {
        text.letGo();
        text.setEnabled(false);
    }
}
