package etude.workspace;

import etude.study.Chapter;
import etude.study.Study;
import java.util.List;

/** Where pasted text goes. */
public final class Pasting {
    private Pasting() {}

    /**
     * Plays moves that start in the cursor's position from there. Anything else, and a record with tags of its own, becomes
     * new chapters.
     *
     * @return what was done, for the user
     */
    public static String into(Workspace workspace, Study pasted) {
        List<Chapter> chapters = pasted.chapters();
        Chapter first = chapters.get(0);
        boolean bareMoves = chapters.size() == 1
                && first.tags().isEmpty()
                && first.puzzle() == null
                && first.root().descendants() > 0;
        if (bareMoves
                && workspace
                        .current()
                        .filter(study -> study.position().equals(first.start()))
                        .isPresent()) {
            MoveEdits.graft(workspace.study(), first.root());
            return "Pasted the moves.";
        }
        workspace.addChapters(chapters);
        return chapters.size() == 1 ? "Pasted as a new chapter." : "Pasted " + chapters.size() + " chapters.";
    }
}
