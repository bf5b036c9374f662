package etude.format.page;

import etude.study.Glyph;
import etude.study.MovePath;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a page is told of a game's review.
 *
 * @param points at the start, and after each turn
 * @param accuracies a line for each side
 * @param recurring what comes up again and again
 * @param notes the errors' explanations, by the end of their turns
 */
public record PageReview(
        List<GraphPoint> points,
        List<String> accuracies,
        List<TurningPoint> turningPoints,
        List<String> recurring,
        Map<MovePath, PageNote> notes) {
    /**
     * How the game stood after a turn.
     *
     * @param chance the first side's
     * @param error null if the turn was none
     */
    public record GraphPoint(
            MovePath path,
            double chance,
            String tip,
            @Nullable Glyph error) {}

    public record TurningPoint(MovePath path, String turn, String words) {}
}
