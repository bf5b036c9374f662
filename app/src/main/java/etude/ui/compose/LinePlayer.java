package etude.ui.compose;

import etude.game.Cell;
import etude.game.Move;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.widget.Icons;
import java.util.List;
import javax.swing.Timer;

/** Plays a row of the soundness report move by move, or is stepped through it. */
final class LinePlayer {
    private static final int STEP_MILLIS = 700;

    final Command previous = new Command("compose.previous", Messages.get("compose.previousMove"), () -> stepBy(-1))
            .key("LEFT")
            .icon(Icons.PREVIOUS)
            .enabledWhen(() -> !shown().isEmpty());
    final Command next = new Command("compose.next", Messages.get("compose.nextMove"), () -> stepBy(1))
            .key("RIGHT")
            .icon(Icons.NEXT)
            .enabledWhen(this::hasMore);

    private final Timer timer = new Timer(STEP_MILLIS, event -> playOn());
    private final Runnable changed;
    private List<Move> line = List.of();
    private List<Cell> cells = List.of();
    private int movesShown;

    LinePlayer(Runnable changed) {
        this.changed = changed;
    }

    List<Move> shown() {
        return line.subList(0, movesShown);
    }

    /** Those that the row is about. */
    List<Cell> cells() {
        return cells;
    }

    void play(SoundnessPanel.Row row) {
        load(row.line(), row.cells(), 0);
        timer.restart();
    }

    void showEndOf(List<Move> moves) {
        load(moves, List.of(), moves.size());
    }

    void stop() {
        timer.stop();
    }

    private void load(List<Move> moves, List<Cell> about, int played) {
        stop();
        line = moves;
        cells = about;
        movesShown = played;
        changed.run();
    }

    private boolean hasMore() {
        return movesShown < line.size();
    }

    private void playOn() {
        if (hasMore()) {
            movesShown++;
            changed.run();
        } else {
            stop();
        }
    }

    private void stepBy(int moves) {
        stop();
        movesShown += moves;
        changed.run();
    }
}
