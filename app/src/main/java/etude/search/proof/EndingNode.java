package etude.search.proof;

import etude.search.EndingBoard;
import etude.search.NodeBudget;

/**
 * One thread's board in an ending, with the table's entry for its position.
 *
 * <p>A clock in every key would hide most transpositions. So it is kept only if it is well advanced at the start, and
 * only until a square is filled. Other positions are proven as if there were no clock, and a win is accepted only if it
 * is quick enough for any clock that such a position can start with.
 */
final class EndingNode {
    /** The most plies in a row that a win may spend on the clock, where the clock is not kept. */
    static final int MAX_QUIET = 60;

    static final int QUESTION = 3;

    final EndingBoard board;
    final ProofTable table;
    final NodeBudget budget;

    private final ProofTable.Entry entry;

    /** The clock is kept while this many squares are unfilled. */
    private final int unfilledWithClock;

    EndingNode(EndingBoard board, ProofTable table, NodeBudget budget) {
        this.board = board;
        this.table = table;
        this.budget = budget;
        entry = new ProofTable.Entry(board, QUESTION);
        unfilledWithClock = board.movesLeft() <= MAX_QUIET ? board.unfilled() : -1;
        table.prepare(board);
    }

    boolean keepsClock() {
        return unfilledWithClock >= 0 && board.unfilled() == unfilledWithClock;
    }

    /** The exact margin if the game is over, and otherwise open bounds. */
    long result() {
        if (board.isPlayedOut()) {
            return MarginBounds.exactly(board.finalMargin());
        }
        return keepsClock() && board.movesLeft() <= 0 ? MarginBounds.exactly(0) : MarginBounds.OPEN;
    }

    /** The bounds on a move here from those after it; open if they rest on a win that may be too slow. */
    long ofMove(int move, long after) {
        boolean runsClock = !board.fills(move) && MarginBounds.plies(after) > 0 && !keepsClock();
        long bounds = MarginBounds.before(after, move, runsClock);
        return MarginBounds.quiet(bounds) > MAX_QUIET || MarginBounds.plies(bounds) == MarginBounds.MAX_PLIES
                ? MarginBounds.OPEN
                : bounds;
    }

    void writeKey(long[] key) {
        board.writeEndingKey(key, keepsClock());
    }

    /** The table's entry for this position, or a blank one. It is valid until the next call. */
    ProofTable.Entry recall() {
        writeKey(entry.key);
        return read();
    }

    /** Adds to what the table knows of a position, and returns all of it. */
    long record(long[] key, long bounds, long hint, long nodes) {
        System.arraycopy(key, 0, entry.key, 0, key.length);
        entry.fact = MarginBounds.both(read().fact, bounds);
        entry.hint = hint;
        table.write(entry, nodes);
        return entry.fact;
    }

    private ProofTable.Entry read() {
        if (!table.read(entry)) {
            entry.fact = MarginBounds.OPEN;
            entry.hint = 0;
        }
        return entry;
    }
}
