package etude.workspace.puzzle;

import etude.puzzle.PuzzleProgress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The puzzles of one sitting. Each comes once. */
public final class Playlist {
    private final List<PuzzleEntry> remaining;
    private final boolean byRating;

    private Playlist(List<PuzzleEntry> entries, boolean byRating) {
        this.remaining = new ArrayList<>(entries);
        this.byRating = byRating;
    }

    /** In order from one of them, and then round from the top. */
    public static Playlist from(List<PuzzleEntry> entries, int first) {
        Playlist playlist = new Playlist(entries, false);
        Collections.rotate(playlist.remaining, -first);
        return playlist;
    }

    /** Always the one nearest to the rating: new puzzles first, then missed ones, then solved ones. */
    public static Playlist byRating(List<PuzzleEntry> entries) {
        return new Playlist(entries, true);
    }

    public boolean hasNext() {
        return !remaining.isEmpty();
    }

    public PuzzleEntry next(PuzzleProgress progress) {
        if (byRating) {
            remaining.sort(Comparator.comparing((PuzzleEntry entry) -> progress.isSolved(entry.id()))
                    .thenComparing(entry -> progress.isMissed(entry.id()))
                    .thenComparingInt(entry -> Math.abs(entry.difficulty() - progress.rating())));
        }
        return remaining.remove(0);
    }
}
