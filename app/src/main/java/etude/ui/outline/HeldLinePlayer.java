package etude.ui.outline;

import etude.game.Line;
import etude.ui.host.BoardHost;
import java.util.Objects;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Plays a line move by move on a board that stays at its own position underneath. Whatever else holds the board ends it. */
final class HeldLinePlayer {
    private static final int STEP_MILLIS = 700;

    private final BoardHost board;
    private final Timer timer = new Timer(STEP_MILLIS, event -> step());

    private @Nullable Line line;
    private int shown;

    HeldLinePlayer(BoardHost board) {
        this.board = board;
        board.onHold(held -> stop());
    }

    /** Plays so many of its last moves. */
    void play(Line played, int moves) {
        line = played;
        shown = played.moves().size() - moves - 1;
        step();
    }

    void stop() {
        timer.stop();
    }

    private void step() {
        Line whole = Objects.requireNonNull(line);
        shown++;
        board.hold(new Line(whole.start(), whole.moves().subList(0, shown)));
        if (shown < whole.moves().size()) {
            timer.start();
        }
    }
}
