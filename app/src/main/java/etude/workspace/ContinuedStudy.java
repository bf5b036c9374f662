package etude.workspace;

import etude.library.Aliases;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.MovePath;
import etude.study.Study;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;

/**
 * A study with pasted or opened chapters taken in: copies of its games are merged into them, and the rest are added.
 *
 * @param continued the places of the chapters that got more moves or their result; never empty
 * @param diverted how many of those had a main line that goes another way, which has become a variation
 * @param newMoves how many moves the first of them gains; none if it gains only its result
 * @param added how many chapters are new
 */
public record ContinuedStudy(
        Study before, Study after, List<Integer> continued, int diverted, int newMoves, int added) {
    /** Empty unless one of the chapters is a later copy of one of the study's games. It may take a while. */
    public static Optional<ContinuedStudy> find(Study study, List<Chapter> incoming, Aliases aliases) {
        return new ContinuationFinder(study, aliases).find(incoming);
    }

    /** The first of the chapters that are continued, as it was. */
    public Chapter firstChapter() {
        return before.chapters().get(continued.get(0));
    }

    /** Makes it one undo step of the study, which must still be {@link #before}, and goes to the latest move. */
    public void applyTo(OpenStudy study) {
        int place = continued.get(0);
        MovePath end = MovePath.of(after.chapters().get(place).root().mainLine());
        study.edit(Messages.get("library.continueEdit", continued.size()), after, new Cursor(place, end));
    }
}
