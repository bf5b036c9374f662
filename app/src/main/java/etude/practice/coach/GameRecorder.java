package etude.practice.coach;

import etude.analysis.Level;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.library.Library;
import etude.practice.exercises.SolverGame;
import etude.study.Chapter;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Keeps a game against the solver in the library after every turn, so that not even a crash loses it. A record holds only
 * turns of one user's side, each once: a change of sides, or a take-back after the end, begins another from that position.
 */
public final class GameRecorder {
    /** One turn and its answer are not yet a game. */
    private static final int FEWEST_TURNS = 3;

    /** With more writes than this to come, the library is not keeping up. */
    private static final int MOST_WAITING = 2;

    /** Hears, on the background's thread, how each write has gone. */
    public interface Listener {
        void stored(boolean over);

        /** Only the first of several failures in a row. */
        void failed(IOException cause);
    }

    /** Where one record is kept. Its id is known once the background has written it. */
    private static final class LibraryRow {
        volatile OptionalLong id = OptionalLong.empty();
    }

    private final Library library;
    private final Executor background;
    private final Listener listener;
    private final AtomicInteger waiting = new AtomicInteger();
    private volatile boolean failed;

    private LibraryRow row = new LibraryRow();

    private SolverGame last;
    private Level weakest;
    private int movesLeftOut;

    /**
     * @param background runs the writes, one after another
     * @param resumed the id of the record that the game goes on from, if any
     */
    public GameRecorder(
            Library library,
            Executor background,
            Listener listener,
            SolverGame game,
            Level level,
            OptionalLong resumed) {
        this.library = library;
        this.background = background;
        this.listener = listener;
        last = game;
        weakest = level;
        row.id = resumed;
    }

    /** A game counts as played against the weakest level that had a part in it. */
    public void follow(SolverGame game, Level level) {
        List<Move> moves = game.line().moves();
        if (game.user() != last.user() || last.line().end().isOver() || moves.size() < movesLeftOut) {
            movesLeftOut = moves.size();
        }
        last = game;
        Position start = game.line().start().playAll(moves.subList(0, movesLeftOut));
        Line own = new Line(start, moves.subList(movesLeftOut, moves.size()));
        if (own.isEmpty() || (own.turns().size() < FEWEST_TURNS && !game.isOver())) {
            row = new LibraryRow();
            weakest = level;
            return;
        }
        weakest = level.compareTo(weakest) < 0 ? level : weakest;
        Chapter record = new SolverGame(own, game.user(), game.resigned())
                .asChapter(weakest, LocalDate.now(ZoneId.systemDefault()));
        LibraryRow target = row;
        waiting.incrementAndGet();
        background.execute(() -> store(target, record, game.isOver()));
    }

    private void store(LibraryRow target, Chapter record, boolean over) {
        try {
            target.id = OptionalLong.of(library.storeGame(target.id, record));
            failed = false;
            listener.stored(over);
        } catch (IOException cause) {
            boolean first = !failed;
            failed = true;
            if (first) {
                listener.failed(cause);
            }
        } finally {
            waiting.decrementAndGet();
        }
    }

    /** The id of the game's record, once the writes so far are done; empty if the library lacks any of its turns. */
    public CompletableFuture<OptionalLong> wholeRecord() {
        LibraryRow target = row;
        boolean whole = movesLeftOut == 0;
        return CompletableFuture.supplyAsync(() -> whole && !failed ? target.id : OptionalLong.empty(), background);
    }

    /** Whether the game may be lost unless it is kept in some other way. */
    public boolean isAtRisk() {
        return failed || waiting.get() > MOST_WAITING;
    }
}
