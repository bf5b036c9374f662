package etude.practice;

import etude.format.Formats;
import etude.format.StudyFormat;
import etude.game.Game;
import java.io.IOException;
import java.io.InputStream;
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
                String name = "/etude/bundled/" + game.id() + "-puzzles" + StudyFormat.STUDY_ENDING;
                try (InputStream pack = PuzzleCatalogue.class.getResourceAsStream(name)) {
                    if (pack != null) {
                        found.addAll(PuzzleEntry.allIn(
                                formats.reader().read(pack.readAllBytes(), name).study()));
                    }
                }
            }
            found.sort(Comparator.comparingInt(PuzzleEntry::difficulty));
            entries = List.copyOf(found);
        }
        return entries;
    }
}
