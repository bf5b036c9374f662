package etude.workspace.puzzle;

import etude.format.Formats;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;

/** What puzzles and drills draw on: the two logs, and the packs that come with Etude. For any thread that may wait. */
public final class Shelf {
    private final ProgressLog progress;
    private final DeckLog deck;
    private final Formats formats;
    private List<PuzzleEntry> bundled = List.of();

    public Shelf(Path folder, Formats formats, Clock clock) {
        progress = new ProgressLog(folder);
        deck = new DeckLog(folder, formats, clock);
        this.formats = formats;
    }

    public ProgressLog progress() {
        return progress;
    }

    public DeckLog deck() {
        return deck;
    }

    /** They are read when first wanted. */
    public synchronized List<PuzzleEntry> bundled() throws IOException {
        if (bundled.isEmpty()) {
            bundled = List.copyOf(PuzzleEntry.bundled(formats));
        }
        return bundled;
    }
}
