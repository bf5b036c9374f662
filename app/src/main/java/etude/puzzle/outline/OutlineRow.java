package etude.puzzle.outline;

import etude.game.Line;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Map;
import java.util.Optional;

/**
 * A paragraph of an outline.
 *
 * @param subject the moves from the outline's start to the turn that it is about
 * @param links for each phrase that names a turn, the line that ends with that turn
 * @param line all that there is to play on the board. A threat's starts with the turn handed over
 * @param sequel the outline that it opens into
 */
public record OutlineRow(
        Part part, Sentence text, Line subject, Map<Phrase, Line> links, Line line, Optional<OutlineRequest> sequel) {
    public enum Part {
        KEY,
        THREATS,
        /** In an only defence, how the game goes on. */
        CONTINUATION,
        DEFENCES,
        /** In an only defence, the other turns that stop the threat. */
        OTHER_TURNS,
        TRIES,
        /** What the prover left open. */
        LIMITS;

        public String title() {
            return switch (this) {
                case KEY -> Messages.get("outline.part.key");
                case CONTINUATION -> Messages.get("outline.part.continuation");
                case THREATS -> Messages.get("outline.part.threats");
                case DEFENCES -> Messages.get("outline.part.defences");
                case OTHER_TURNS -> Messages.get("outline.part.otherTurns");
                case TRIES -> Messages.get("outline.part.tries");
                case LIMITS -> Messages.get("outline.part.limits");
            };
        }
    }

    public OutlineRow {
        links = Map.copyOf(links);
    }
}
