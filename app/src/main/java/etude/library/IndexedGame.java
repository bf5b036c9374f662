package etude.library;

import etude.format.io.FormatException;
import etude.study.Chapter;
import java.util.List;

/** A game with all worked out that the library keeps of it, so that the file is locked only for the writing. */
record IndexedGame(GameEntry entry, LineKey key, String study, List<PositionVisit> visits) {
    static IndexedGame of(Chapter chapter) throws FormatException {
        return new IndexedGame(
                GameEntry.of(0, chapter), LineKey.of(chapter), GameRows.textOf(chapter), PositionVisit.allIn(chapter));
    }
}
