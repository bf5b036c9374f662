package etude.practice;

import etude.game.Line;
import etude.idea.Idea;
import etude.study.Shape;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that an exercise shows at one moment.
 *
 * @param line the board shows its end
 * @param asking whether the user is to move
 */
public record Prompt(Captions captions, Line line, boolean asking, List<Shape> shapes, Feedback feedback) {
    /**
     * The words round the feedback. Any may be empty.
     *
     * @param status short facts above the heading, such as how far the user has come
     * @param ideas what a finished exercise was about, the chief one first
     * @param footnote small print
     */
    public record Captions(List<String> status, String heading, String task, List<Idea> ideas, String footnote) {
        public Captions {
            status = status.stream().filter(fact -> !fact.isEmpty()).toList();
        }

        public static Captions of(String heading, String task, String... status) {
            return new Captions(List.of(status), heading, task, List.of(), "");
        }

        public Captions withIdeas(List<Idea> shown) {
            return new Captions(status, heading, task, shown, footnote);
        }

        public Captions withFirstStatus(String fact) {
            return new Captions(
                    Stream.concat(Stream.of(fact), status.stream()).toList(), heading, task, ideas, footnote);
        }
    }
}
