package etude.ui.share;

import etude.diagram.Scene;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Study;
import etude.workspace.ChapterFilter;
import etude.workspace.OpenStudy;
import java.util.List;

/**
 * The study in front, as it was when the Export dialog opened.
 *
 * @param end of the line that the cursor is in
 * @param listed the chapters that pass the list's filter, of which there may be none
 */
record StudyParts(
        String name,
        Scene board,
        Chapter chapter,
        MovePath cursor,
        MovePath end,
        List<Chapter> listed,
        boolean filtered) {
    static StudyParts of(OpenStudy study, Scene board, ChapterFilter filter) {
        return new StudyParts(
                study.name(),
                board,
                study.chapter(),
                study.path(),
                study.place().end().path(),
                study.study().chapters().stream().filter(filter::passes).toList(),
                !filter.isNone());
    }

    boolean has(ExportPart part) {
        return switch (part) {
            case POSITION, CHAPTER -> true;
            case LINE -> !end.isRoot();
            case STUDY -> !listed.isEmpty();
            case PUZZLES -> listed.stream().anyMatch(other -> other.puzzle() != null);
        };
    }

    /** Whether there are moves both before the cursor and after it. */
    boolean isMidLine() {
        return !cursor.isRoot() && !cursor.equals(end);
    }

    Study study(ExportPart part) {
        return switch (part) {
            case POSITION, CHAPTER -> Study.of(chapter.name(), List.of(chapter));
            // Without the tags, whose result is that of the main line.
            case LINE ->
                Study.of(
                        chapter.name(),
                        List.of(Chapter.of(chapter.name(), chapter.start()).withRoot(Node.EMPTY.withLine(end))));
            case STUDY, PUZZLES -> Study.of(name, listed);
        };
    }
}
