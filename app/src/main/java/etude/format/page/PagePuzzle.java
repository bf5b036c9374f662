package etude.format.page;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.study.Shape;
import java.util.List;
import java.util.Map;

/**
 * What a page is told of a puzzle, so that it can answer a reader's tries without knowing the rules.
 *
 * @param challenges the first is the start
 */
public record PagePuzzle(String goal, List<Challenge> challenges) {
    /**
     * A position in which the reader is to play.
     *
     * @param played from the puzzle's start
     * @param answers by the position that a turn leaves, so that the order of its actions does not matter
     * @param otherwise the answer to every other turn
     */
    public record Challenge(Line played, List<PageHint> hints, Map<Position, Response> answers, Response otherwise) {}

    public record PageHint(String text, List<Shape> shapes) {}

    /** What the page says and plays after a turn. If the reader is to go on, {@code next} is the challenge that follows. */
    public record Response(ResponseKind kind, String text, List<Move> reply, int next) {
        public static Response of(ResponseKind kind, String text) {
            return new Response(kind, text, List.of(), -1);
        }
    }

    public enum ResponseKind {
        GO_ON,
        SOLVED,
        WRONG,
        /** Proven not to win in time. It may win more slowly. */
        NOT_IN_TIME,
        /** The page has no verdict on the turn, or cannot follow it further. */
        NOT_ON_PAGE
    }
}
