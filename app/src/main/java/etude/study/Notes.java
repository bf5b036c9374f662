package etude.study;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a node holds besides its move and its children.
 *
 * @param glyphs PGN's numeric glyphs: 1 to 6 are {@code ! ? !! ?? !? ?!}
 * @param collapsed whether the variations that branch here are folded away
 * @param unknownFields fields of the file that this version does not know, as JSON text by name
 */
public record Notes(
        String comment,
        List<Integer> glyphs,
        List<Shape> shapes,
        boolean collapsed,
        @Nullable Evaluation evaluation,
        Map<String, String> unknownFields) {
    public static final Notes NONE = new Notes("", List.of(), List.of(), false, null, Map.of());

    public Notes {
        glyphs = List.copyOf(glyphs);
        shapes = List.copyOf(shapes);
        unknownFields = OrderedMaps.copyOf(unknownFields);
    }

    public Notes withComment(String changed) {
        return new Notes(changed, glyphs, shapes, collapsed, evaluation, unknownFields);
    }

    public Notes withGlyphs(List<Integer> changed) {
        return new Notes(comment, changed, shapes, collapsed, evaluation, unknownFields);
    }

    public Notes withShapes(List<Shape> changed) {
        return new Notes(comment, glyphs, changed, collapsed, evaluation, unknownFields);
    }

    public Notes withCollapsed(boolean changed) {
        return new Notes(comment, glyphs, shapes, changed, evaluation, unknownFields);
    }

    public Notes withEvaluation(@Nullable Evaluation changed) {
        return new Notes(comment, glyphs, shapes, collapsed, changed, unknownFields);
    }
}
