package etude.workspace;

import etude.game.Move;
import etude.game.Position;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Place;
import etude.study.TreeEdits;
import java.util.function.UnaryOperator;

/** The edits of the move at the cursor. */
public final class MoveEdits {
    private MoveEdits() {}

    public static void promote(OpenStudy study) {
        editTree(study, "Promote Variation", study.path(), root -> TreeEdits.promote(root, study.path()));
    }

    public static void makeMainLine(OpenStudy study) {
        editTree(study, "Make Main Line", study.path(), root -> TreeEdits.makeMainLine(root, study.path()));
    }

    public static void delete(OpenStudy study) {
        editTree(study, "Delete Moves", study.path().parent(), root -> TreeEdits.delete(root, study.path()));
    }

    /** Plays another move in the place of the cursor's. Gives the number of later moves that no longer fit. */
    public static int replace(OpenStudy study, Move move) {
        Node replaced = study.node();
        MovePath old = study.path();
        Position position = study.previousPosition();
        editTree(study, "Replace Move", old.parent().then(move), root -> TreeEdits.replace(root, old, position, move));
        return replaced.descendants()
                - TreeEdits.legalPart(replaced, position.play(move)).descendants();
    }

    /** Adds a tree that starts in the cursor's position, and goes to the end of its main line. */
    public static void graft(OpenStudy study, Node tree) {
        MovePath end = study.path().then(tree.mainLine());
        editTree(study, "Paste Moves", end, root -> root.update(study.path(), node -> TreeEdits.merge(node, tree)));
    }

    /** Folds or unfolds the variations at a position. A cursor that would be hidden goes to the move they stand beside. */
    public static void fold(OpenStudy study, MovePath fork, boolean folded) {
        Node root = study.chapter()
                .root()
                .update(fork, node -> node.withNotes(node.notes().withCollapsed(folded)));
        Place cursor = new Place(root, study.root().ply()).toward(study.path());
        Place after = cursor.foldsAround().contains(fork) ? cursor.toward(fork).next() : cursor;
        editTree(study, folded ? "Fold" : "Unfold", after.path(), unused -> root);
    }

    private static void editTree(OpenStudy study, String name, MovePath after, UnaryOperator<Node> change) {
        study.editChapter(name, after, chapter -> chapter.withRoot(change.apply(chapter.root())));
    }
}
