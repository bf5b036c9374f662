package etude.diagram;

import etude.game.Game;
import etude.game.Line;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the signs on a board mean.
 *
 * @param entries the most important first, since a narrow window leaves out the last
 * @param busy whether some of what the board is to show is still being worked out
 */
public record Legend(List<Entry> entries, boolean busy) {
    public static final Legend NONE = new Legend(List.of(), false);

    /** Words, after the sign that they explain if there is one. */
    public record Entry(@Nullable LegendSign sign, String text) {
        public static Entry words(String text) {
            return new Entry(null, text);
        }
    }

    public Legend {
        entries = List.copyOf(entries);
    }

    /** An entry for each role that the arrows have, and one for a turn's second action if any is drawn. */
    public static Legend ofArrows(List<MoveArrow> arrows, Function<MoveArrow.Role, String> meaning) {
        Map<MoveArrow.Role, Entry> roles = new LinkedHashMap<>();
        arrows.forEach(
                arrow -> roles.putIfAbsent(arrow.role(), new Entry(LegendSign.of(arrow), meaning.apply(arrow.role()))));
        List<Entry> entries = new ArrayList<>(roles.values());
        if (arrows.stream().anyMatch(arrow -> arrow.heads() > 1)) {
            entries.add(new Entry(LegendSign.secondAction(), Messages.get("board.legend.secondAction")));
        }
        return new Legend(entries, false);
    }

    /** For {@link Scene#withPreview}. */
    public static Legend ofPreview(Line line) {
        Game game = line.start().game();
        return new Legend(
                List.of(
                        Entry.words(Messages.get(
                                "board.legend.preview", line.firstTurn().display())),
                        new Entry(LegendSign.previewed(true), game.sideName(line.mover())),
                        new Entry(
                                LegendSign.previewed(false),
                                game.sideName(line.mover().opponent()))),
                false);
    }
}
