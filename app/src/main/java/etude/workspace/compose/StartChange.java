package etude.workspace.compose;

import etude.game.Position;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.Notes;
import etude.study.TreeEdits;
import java.util.List;

/**
 * What becomes of a chapter that is given another start.
 *
 * @param chapter with the moves that are still legal
 * @param lostMoves how many are not
 * @param losesGoal whether it was a puzzle, whose goal was proven of the old start alone
 */
public record StartChange(Chapter chapter, int lostMoves, boolean losesGoal) {
    public static StartChange of(Chapter old, Position start) {
        if (start.equals(old.start())) {
            return new StartChange(old, 0, false);
        }
        Node kept = start.game().equals(old.game())
                ? TreeEdits.legalPart(old.root(), start)
                : new Node(null, Notes.NONE.withComment(old.root().notes().comment()), List.of());
        return new StartChange(
                old.withStart(start, kept).withPuzzle(null),
                old.root().descendants() - kept.descendants(),
                old.puzzle() != null);
    }

    public int keptMoves() {
        return chapter.root().descendants();
    }
}
