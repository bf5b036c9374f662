package etude.puzzle.verify;

import etude.game.Cell;
import etude.game.Move;
import java.util.List;

/**
 * An entry of a soundness report.
 *
 * @param line the moves from the puzzle's start that show it
 * @param cells those that it is about, if any
 */
public record SoundnessFinding(Topic topic, String text, List<Move> line, List<Cell> cells) {
    public enum Topic {
        /** The goal cannot be met. */
        REFUTATION(true),
        SHORTER_WIN(true),
        SECOND_SOLUTION(true),
        /** The stored main line misses the goal. */
        WRONG_LINE(true),
        /** What meets the goal, where the stored key does not. */
        OTHER_KEY(false),
        /** The prover gave up, so the goal is not proven. */
        UNDECIDED(true),
        /** The solver does not bear out a best turn. That is an estimate, and proves nothing. */
        DOUBT(false),
        /** Another turn that would be accepted, where that does no harm. */
        ALTERNATIVE(false),
        /** The stored main line of a win stops before the game's end. */
        UNFINISHED_LINE(false),
        SPARE_PIECES(false);

        private final boolean fault;

        Topic(boolean fault) {
            this.fault = fault;
        }

        /** Whether it keeps the puzzle from counting as sound. */
        public boolean isFault() {
            return fault;
        }
    }

    public SoundnessFinding {
        line = List.copyOf(line);
        cells = List.copyOf(cells);
    }

    SoundnessFinding(Topic topic, String text, List<Move> line) {
        this(topic, text, line, List.of());
    }
}
