package etude.study;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a node holds besides its move and its children.
 *
 * @param glyphs PGN's numeric glyphs, of which {@link Glyph} and {@link EvaluationGlyph} name the usual ones
 * @param shapes in the order in which they are drawn, the labels last
 * @param collapsed whether the variations that branch here are folded away
 * @param unknownFields fields of the file that this version does not know, as JSON text by name
 */
public record Notes(
        String comment,
        List<Integer> glyphs,
        List<Shape> shapes,
        boolean collapsed,
        @Nullable Evaluation evaluation,
        MoveTimes times,
        Map<String, String> unknownFields) {
    public static final Notes NONE = new Notes("", List.of(), List.of(), false, null, MoveTimes.NONE, Map.of());

    public Notes {
        glyphs = List.copyOf(glyphs);
        shapes = shapes.size() < 2
                ? List.copyOf(shapes)
                : shapes.stream().sorted(Comparator.comparing(Shape::isLabel)).toList();
        unknownFields = OrderedMaps.copyOf(unknownFields);
    }

    public Notes withComment(String changed) {
        return new Notes(changed, glyphs, shapes, collapsed, evaluation, times, unknownFields);
    }

    public Notes withGlyphs(List<Integer> changed) {
        return new Notes(comment, changed, shapes, collapsed, evaluation, times, unknownFields);
    }

    public Notes withShapes(List<Shape> changed) {
        return new Notes(comment, glyphs, changed, collapsed, evaluation, times, unknownFields);
    }

    public Notes withCollapsed(boolean changed) {
        return new Notes(comment, glyphs, shapes, changed, evaluation, times, unknownFields);
    }

    public Notes withEvaluation(@Nullable Evaluation changed) {
        return new Notes(comment, glyphs, shapes, collapsed, changed, times, unknownFields);
    }

    public Notes withTimes(MoveTimes changed) {
        return new Notes(comment, glyphs, shapes, collapsed, evaluation, changed, unknownFields);
    }

    /** The judgement of the move, unless a review put it there. */
    public Optional<Glyph> personsJudgement() {
        return Glyph.of(this).filter(glyph -> evaluation == null || evaluation.glyph() != glyph.code());
    }

    /**
     * With the notes that another tree has on the same move. Merging them again changes nothing. Of two judgements of the
     * move, or of the position, this one stands, except that a review's yields to a person's.
     */
    public Notes mergedWith(Notes other) {
        return NoteMerger.merge(this, other);
    }

    /**
     * With what a record goes on to say of the same move. The other's comment goes below this one, and its glyphs and shapes
     * after these. Where there is room for one only, as for a time or a review's result, this one's stands.
     */
    public Notes followedBy(Notes other) {
        if (equals(NONE)) {
            return other;
        }
        if (other.equals(NONE)) {
            return this;
        }
        Map<String, String> fields = new LinkedHashMap<>(unknownFields);
        other.unknownFields.forEach(fields::putIfAbsent);
        return new Notes(
                joined(comment, other.comment),
                union(glyphs, other.glyphs),
                union(shapes, other.shapes),
                collapsed || other.collapsed,
                evaluation == null ? other.evaluation : evaluation,
                times.or(other.times),
                fields);
    }

    private static String joined(String upper, String lower) {
        if (lower.isEmpty() || hasLines(upper, lower)) {
            return upper;
        }
        return upper.isEmpty() || hasLines(lower, upper) ? lower : upper + "\n" + lower;
    }

    private static boolean hasLines(String text, String lines) {
        return ("\n" + text + "\n").contains("\n" + lines + "\n");
    }

    private static <T> List<T> union(List<T> first, List<T> second) {
        return second.isEmpty()
                ? first
                : Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
