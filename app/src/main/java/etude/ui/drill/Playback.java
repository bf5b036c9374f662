package etude.ui.drill;

import etude.game.Line;
import etude.game.Move;
import javax.swing.Timer;

/** Brings a board to the end of a line so that the eye can follow: back at once, and forward an action at a time. */
final class Playback {
    private static final int PAUSE_MILLIS = 420;

    /** Of a longer way, only the last turn is played out. */
    private static final int MOST_ACTIONS = 6;

    private final Timer pause = new Timer(PAUSE_MILLIS, event -> step());
    private final Runnable changed;
    private Line target;
    private int reached;

    Playback(Line first, Runnable changed) {
        this.changed = changed;
        target = first;
        reached = first.moves().size();
        pause.setRepeats(false);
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
    }

    void aimAt(Line line) {
        int length = line.moves().size();
        int shared = shared(shown(), line);
        target = line;
        reached = shared >= 0 && length - shared <= MOST_ACTIONS
                ? shared
                : line.firstTurns(Math.max(0, line.turns().size() - 1)).moves().size();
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

    private void step() {
        reached++;
        goOn();
    }

    private void goOn() {
        if (hasArrived()) {
            pause.stop();
        } else {
            pause.restart();
        }
        changed.run();
    }

    void stop() {
        pause.stop();
    }
}
