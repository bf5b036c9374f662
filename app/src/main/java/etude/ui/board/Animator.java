package etude.ui.board;

import etude.diagram.Layout;
import etude.diagram.Sprite;
import java.util.List;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Plays the transitions of one board, and leaves them out while positions follow each other quickly. */
final class Animator {
    private static final long DURATION_NANOS = 240_000_000;
    private static final int FRAME_MILLIS = 15;

    private final Timer timer;
    private @Nullable Transition running;
    private long lastChange = System.nanoTime() - DURATION_NANOS;

    Animator(Runnable repaint) {
        timer = new Timer(FRAME_MILLIS, event -> {
            if (time() >= 1) {
                stop();
            }
            repaint.run();
        });
    }

    void play(Transition transition) {
        boolean tooSoon = time() < 0.75;
        lastChange = System.nanoTime();
        stop();
        if (!tooSoon && transition.isWorthShowing()) {
            running = transition;
            timer.start();
        }
    }

    void stop() {
        running = null;
        timer.stop();
    }

    List<Sprite> sprites(Layout layout) {
        return running == null ? layout.sprites() : running.spritesAt(time());
    }

    private double time() {
        return (System.nanoTime() - lastChange) / (double) DURATION_NANOS;
    }
}
