package etude.ui.practice;

import etude.game.Line;
import etude.game.Move;
import javax.swing.Timer;

/** Brings a board to the end of a line so that the eye can follow: back at once, and forward an action at a time. */
final class Playback {
    private static final int PAUSE_MILLIS = 420;

    /** Of a longer way to the next question, only the last turn is played out. */
    private static final int MOST_ACTIONS = 6;

    /** Follows every change of the board. It runs while the solver thinks, so a slow reply is not held up further. */
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> pauseEnded());

    private final Runnable changed;
    private Line target;
    private int reached;

    Playback(Line first, Runnable changed) {
        this.changed = changed;
        target = first;
        reached = first.moves().size();
    }

    Line shown() {
        return beginning(target, reached);
    }

    boolean hasArrived() {
        return reached == target.moves().size();
    }

    /** The user's own move needs no pause. */
    void add(Move move) {
        target = shown().then(move);
        reached++;
        pause.restart();
    }

    /** @param mayJump false for a line that is to be seen whole, such as a solution */
    void aimAt(Line line, boolean mayJump) {
        if (!line.equals(target)) {
            Line before = shown();
            int shared = shared(before, line);
            target = line;
            reached = shared >= 0 && (!mayJump || line.moves().size() - shared <= MOST_ACTIONS)
                    ? shared
                    : line.firstTurns(Math.max(0, line.turns().size() - 1))
                            .moves()
                            .size();
            if (!shown().equals(before)) {
                pause.restart();
            }
        }
        goOn();
    }

    /** How many moves lead to the last position that both lines pass; -1 if they start apart. */
    private static int shared(Line one, Line other) {
        int count = Math.min(one.moves().size(), other.moves().size());
        if (!one.start().equals(other.start())) {
            return -1;
        }
        while (!beginning(one, count).end().equals(beginning(other, count).end())) {
            count--;
        }
        return count;
    }

    private static Line beginning(Line line, int moves) {
        return new Line(line.start(), line.moves().subList(0, moves));
    }

    private void goOn() {
        if (!hasArrived() && !pause.isRunning()) {
            reached++;
            pause.restart();
        }
        changed.run();
    }

    private void pauseEnded() {
        pause.stop();
        if (!hasArrived()) {
            goOn();
        }
    }

    void stop() {
        pause.stop();
    }
}
