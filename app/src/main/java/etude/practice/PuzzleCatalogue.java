package etude.practice;

import etude.format.Formats;
import etude.game.Game;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The puzzles that come with Etude, read when they are first wanted. For any thread that may wait. */
public final class PuzzleCatalogue {
    private final Formats formats;
    private List<PuzzleEntry> entries = List.of();

    public PuzzleCatalogue(Formats formats) {
        this.formats = formats;
    }

    /** The easiest first. A game need not have any. */
    public synchronized List<PuzzleEntry> all() throws IOException {
        if (entries.isEmpty()) {
            List<PuzzleEntry> found = new ArrayList<>();
            for (Game game : formats.games().all()) {
                String name = game.id() + "-puzzles";
                if (BundledStudies.has(name)) {
                    found.addAll(PuzzleEntry.allIn(BundledStudies.read(name, formats.reader())));
                }
            }
            found.sort(Comparator.comparingInt(PuzzleEntry::difficulty));
            entries = List.copyOf(found);
        }
        return entries;
    }
}
