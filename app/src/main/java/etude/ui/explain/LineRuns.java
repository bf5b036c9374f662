package etude.ui.explain;

import etude.game.Line;
import etude.study.Ply;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a line as {@link FlowText}, with a link for each turn, and the opponent's turns in a muted colour. */
public final class LineRuns {
    private LineRuns() {}

    /** Numbers the turns from {@code start}, if the line has a place in a chapter. */
    public static List<FlowText.Run<Line>> of(Line line, @Nullable Ply start) {
        List<Line> turns = line.wholeTurns();
        List<String> texts = start == null ? turns.stream().map(Line::display).toList() : start.turnTexts(turns);
        List<FlowText.Run<Line>> runs = new ArrayList<>();
        Line reached = Line.at(line.start());
        for (int i = 0; i < turns.size(); i++) {
            reached = reached.then(turns.get(i).moves());
            runs.add(new FlowText.Run<>(texts.get(i), i % 2 == 0 ? FlowText.Look.PLAIN : FlowText.Look.MUTED, reached));
            runs.add(new FlowText.Run<>("  ", FlowText.Look.PLAIN, null));
        }
        return runs;
    }
}
