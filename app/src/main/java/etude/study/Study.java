package etude.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A title and at least one chapter.
 *
 * @param unknownFields fields of the file that this version does not know, as JSON text by name
 */
public record Study(String title, List<Chapter> chapters, Map<String, String> unknownFields) {
    public Study {
        if (chapters.isEmpty()) {
            throw new IllegalArgumentException("a study needs a chapter");
        }
        chapters = List.copyOf(chapters);
        unknownFields = OrderedMaps.copyOf(unknownFields);
    }

    public static Study of(String title, List<Chapter> chapters) {
        return new Study(title, chapters, Map.of());
    }

    public Study withTitle(String changed) {
        return new Study(changed, chapters, unknownFields);
    }

    public Study withChapters(List<Chapter> changed) {
        return new Study(title, changed, unknownFields);
    }

    public Study withChapter(int index, Chapter changed) {
        List<Chapter> all = new ArrayList<>(chapters);
        all.set(index, changed);
        return withChapters(all);
    }
}
