package etude.workspace;

import etude.format.Formats;
import etude.game.Line;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Ply;
import etude.study.Study;
import etude.text.Messages;
import java.io.IOException;
import java.util.List;

/** Lines as text for the clipboard, and where pasted text goes. */
public final class Pasting {
    private Pasting() {}

    /** Numbered moves; or, where they would not say how the game began, a record. Either can be pasted back. */
    public static String textOf(Line line, Formats formats) throws IOException {
        Position start = line.start();
        if (start.equals(start.game().start())) {
            return Ply.start(start).lineText(line.moves());
        }
        Chapter chapter =
                Chapter.of(Messages.get("study.line"), start).withRoot(Node.EMPTY.withLine(MovePath.of(line.moves())));
        return formats.recordFormat(start.game()).text(Study.of("", List.of(chapter)));
    }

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
            return Messages.get("study.pastedTheMoves");
        }
        workspace.addChapters(chapters);
        return chapters.size() == 1
                ? Messages.get("study.pastedAsNewChapter")
                : Messages.get("study.pastedChapters", chapters.size());
    }
}
