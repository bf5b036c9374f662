package etude.game;

import org.jspecify.annotations.Nullable;

/**
 * One action. A pass has neither cell; a clone or a placement has only {@code to}.
 *
 * @param text the move in the notation that files and commands use
 */
public record Move(@Nullable Cell from, @Nullable Cell to, String text) {
    public boolean isPass() {
        return to == null;
    }

    @Override
    public String toString() {
        return text;
    }
}
