package etude.format.page;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.study.Shape;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What a page is told of a puzzle or a lesson, so that it can answer a reader's tries without knowing the rules.
 *
 * @param goal empty in a lesson, whose comments say what to do
 * @param challenges the first is the start
 */
public record PageExercise(String goal, List<Challenge> challenges) {
    /**
     * A position in which the reader is to play.
     *
     * @param played from the chapter's start
     * @param task the author's words on it
     * @param steps for the position itself, and for those in mid-turn
     * @param answers by the position that a turn leaves, so that the order of its actions does not matter
     * @param otherwise the answer to every other turn
     */
    public record Challenge(
            Line played, String task, Map<Position, Step> steps, Map<Position, Response> answers, Response otherwise) {
        public Step firstStep() {
            return Objects.requireNonNull(steps.get(played.end()));
        }
    }

    /**
     * What is said and drawn while the reader has an action to make.
     *
     * @param hints none if the actions so far begin no right turn
     */
    public record Step(String comment, List<Shape> shapes, List<PageHint> hints) {
        public static final Step NONE = new Step("", List.of(), List.of());
    }

    public record PageHint(String text, List<Shape> shapes) {}

    /**
     * What the page says and plays after a turn.
     *
     * @param turn the one that the reply follows, which may be the reader's in another order, or its mirror image. Empty
     *     if there is nothing to play
     * @param shapes for the last position
     * @param next the challenge that follows, if the reader is to go on
     */
    public record Response(
            ResponseKind kind,
            String heading,
            String text,
            List<Move> turn,
            List<Move> reply,
            List<Shape> shapes,
            int next) {
        public static Response of(ResponseKind kind, String heading, String text) {
            return new Response(kind, heading, text, List.of(), List.of(), List.of(), -1);
        }

        public Response playing(Line shown, List<Move> answer) {
            return new Response(kind, heading, text, shown.moves(), answer, shapes, next);
        }

        public Response withText(String changed) {
            return new Response(kind, heading, changed, turn, reply, shapes, next);
        }

        public Response withShapes(List<Shape> changed) {
            return new Response(kind, heading, text, turn, reply, changed, next);
        }

        public Response leadingTo(int challenge) {
            return new Response(kind, heading, text, turn, reply, shapes, challenge);
        }
    }

    public enum ResponseKind {
        GO_ON,
        SOLVED,
        WRONG,
        /** Proven not to win in time. It may win more slowly. */
        NOT_IN_TIME,
        /** No fault is found with it, but another turn is asked for. */
        NOT_ASKED_FOR,
        /** The page has no verdict on the turn, or cannot follow it further. */
        NOT_ON_PAGE
    }
}
