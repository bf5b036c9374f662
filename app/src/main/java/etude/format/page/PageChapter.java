package etude.format.page;

import etude.study.Chapter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A chapter, with what Etude has worked out for its readers.
 *
 * @param exercise null if it is only to be read
 * @param why the notes that follow its solution
 */
public record PageChapter(
        Chapter chapter,
        @Nullable PageExercise exercise,
        List<PageNote> why,
        @Nullable PageReview review) {
    public static PageChapter of(Chapter chapter) {
        return new PageChapter(chapter, null, List.of(), null);
    }
}
