package etude.library;

import etude.text.Messages;
import java.util.List;

/**
 * What came of adding games to the library.
 *
 * @param known games that were there already
 * @param others puzzles and bare positions, which are left out
 * @param warnings what could not be read, each with its file
 * @param unread how many of the files that were asked for gave nothing at all
 */
public record ImportResult(int added, int known, int others, List<String> warnings, int unread) {
    /** One or two sentences. */
    public String summary() {
        return Messages.get("library.added", GameTally.counted(added))
                + (known == 0
                        ? ""
                        : " " + Messages.get("library.skippedThatLibraryHasAlready", GameTally.counted(known)))
                + (others == 0 ? "" : " " + Messages.get("library.leftOutPuzzlesOrPositions", others));
    }
}
