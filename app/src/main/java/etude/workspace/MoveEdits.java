package etude.workspace;

import etude.game.Move;
import etude.game.Position;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Place;
import etude.study.TreeEdits;
import etude.text.Messages;
import java.util.function.UnaryOperator;

/** The edits of the move at the cursor. */
public final class MoveEdits {
    private MoveEdits() {}

    public static void promote(OpenStudy study) {
        editTree(
                study,
                Messages.get("study.promoteVariation"),
                study.path(),
                root -> TreeEdits.promote(root, study.path()));
    }

    public static void makeMainLine(OpenStudy study) {
        editTree(
                study,
                Messages.get("study.makeMainLine"),
                study.path(),
                root -> TreeEdits.makeMainLine(root, study.path()));
    }

    public static void delete(OpenStudy study) {
        editTree(
                study,
                Messages.get("study.deleteMoves"),
                study.path().parent(),
                root -> TreeEdits.delete(root, study.path()));
    }

    /** Plays another move in the place of the cursor's. Gives the number of later moves that no longer fit. */
    public static int replace(OpenStudy study, Move move) {
        Node replaced = study.node();
        MovePath old = study.path();
        Position position = study.previousPosition();
        editTree(
                study,
                Messages.get("study.replaceMove"),
                old.parent().then(move),
                root -> TreeEdits.replace(root, old, position, move));
        return replaced.descendants()
                - TreeEdits.legalPart(replaced, position.play(move)).descendants();
    }

    /** Adds a tree that starts in the cursor's position, and goes to the end of its main line. */
    public static void graft(OpenStudy study, Node tree) {
        MovePath end = study.path().then(tree.mainLine());
        editTree(
                study,
                Messages.get("study.pasteMoves"),
                end,
                root -> root.update(study.path(), node -> TreeEdits.merge(node, tree)));
    }

    /** Folds or unfolds the variations at a position. A cursor that would be hidden goes to the move they stand beside. */
    public static void fold(OpenStudy study, MovePath fork, boolean folded) {
        Node root = study.chapter()
                .root()
                .update(fork, node -> node.withNotes(node.notes().withCollapsed(folded)));
        Place cursor = new Place(root, study.root().ply()).toward(study.path());
        Place after = cursor.foldsAround().contains(fork) ? cursor.toward(fork).next() : cursor;
        editTree(
                study,
                folded ? Messages.get("study.fold") : Messages.get("study.unfold"),
                after.path(),
                unused -> root);
    }

    private static void editTree(OpenStudy study, String name, MovePath after, UnaryOperator<Node> change) {
        study.editChapter(name, after, chapter -> chapter.withRoot(change.apply(chapter.root())));
    }
}
