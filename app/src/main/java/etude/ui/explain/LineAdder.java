package etude.ui.explain;

import etude.analysis.review.FinishedReview;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.workspace.OpenStudy;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds a line that the solver has found to a study. */
public final class LineAdder {
    private LineAdder() {}

    /** Leaves the cursor, and says what came of it. */
    public static void add(OpenStudy study, MovePath line, Notices notices) {
        Node root = study.chapter().root();
        Node added = root.withLine(line);
        // The tree keeps a review's own line out of sight, so that one is made the user's by taking off its mark.
        Optional<MovePath> hidden = Stream.iterate(line, path -> !path.isRoot(), MovePath::parent)
                .filter(path ->
                        added.find(path).filter(FinishedReview::isUntouched).isPresent())
                .reduce((inner, outer) -> outer)
                .filter(path ->
                        added.find(path.parent()).orElseThrow().children().size() > 1);
        if (hidden.isPresent()) {
            study.editChapter(
                    Messages.get("explain.addLineEdit"),
                    chapter -> chapter.withRoot(added.update(hidden.get(), first -> first.withNotes(Notes.NONE))));
        } else if (root.find(line).isEmpty()) {
            study.addLine(line);
        } else {
            notices.say(Messages.get("explain.lineAlreadyThere"));
            return;
        }
        notices.say(Messages.get("explain.lineAdded"));
    }
}
