package etude.practice;

import etude.game.Cell;
import etude.game.Position;
import etude.game.Setup;
import etude.puzzle.Puzzle;
import etude.study.Study;
import java.util.List;
import java.util.Locale;

/**
 * A puzzle with what is too slow to work out at every repaint.
 *
 * @param id from the goal and the position, so that progress outlives a change of title, file or pack
 * @param standardBoard whether it has the size and obstacles of its game's usual start, and no house rules
 */
public record PuzzleEntry(Puzzle puzzle, String id, boolean standardBoard) {
    public static PuzzleEntry of(Puzzle puzzle) {
        return new PuzzleEntry(
                puzzle,
                puzzle.goal().name().toLowerCase(Locale.ROOT) + " " + Puzzle.fingerprint(puzzle.start()),
                isStandard(puzzle.start()));
    }

    private static boolean isStandard(Position position) {
        return position.rules().isEmpty()
                && openCells(position).equals(openCells(position.game().start()));
    }

    private static List<Cell> openCells(Position position) {
        Setup setup = position.setup();
        return setup.cells().stream()
                .filter(cell -> !setup.pieces().containsKey(cell)
                        || setup.pieces().get(cell).side() != null)
                .toList();
    }

    public static List<PuzzleEntry> allIn(Study study) {
        return Puzzle.allIn(study).parallelStream().map(PuzzleEntry::of).toList();
    }

    public int difficulty() {
        return puzzle.spec().difficulty();
    }
}
