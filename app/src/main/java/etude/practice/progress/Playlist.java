package etude.practice.progress;

import etude.practice.PuzzleEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Puzzles to solve one after another. Each comes once. */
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

    /** How many are still to come. */
    public int size() {
        return remaining.size();
    }

    public PuzzleEntry next(PuzzleHistory history) {
        if (byRating) {
            remaining.sort(Comparator.comparing((PuzzleEntry entry) -> history.isSolved(entry.id()))
                    .thenComparing(entry -> history.isMissed(entry.id()))
                    .thenComparingInt(entry -> Math.abs(entry.difficulty() - history.rating())));
        }
        return remaining.remove(0);
    }
}
