package etude.practice;

import etude.puzzle.Puzzle;
import etude.study.Study;
import java.util.List;
import java.util.Locale;

/**
 * A puzzle with its id, which is too slow to work out at every repaint.
 *
 * @param id from the goal and the position, so that progress outlives a change of title, file or pack
 */
public record PuzzleEntry(Puzzle puzzle, String id) {
    public static PuzzleEntry of(Puzzle puzzle) {
        return new PuzzleEntry(
                puzzle, puzzle.goal().name().toLowerCase(Locale.ROOT) + " " + Puzzle.fingerprint(puzzle.start()));
    }

    public static List<PuzzleEntry> allIn(Study study) {
        return Puzzle.allIn(study).parallelStream().map(PuzzleEntry::of).toList();
    }

    public int difficulty() {
        return puzzle.spec().difficulty();
    }
}
