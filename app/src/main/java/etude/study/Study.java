package etude.study;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A title and at least one chapter. A chapter whose id an earlier one has is given another.
 *
 * @param unknownFields fields of the file that this version does not know, as JSON text by name
 */
public record Study(String title, List<Chapter> chapters, Map<String, String> unknownFields) {
    public Study {
        if (chapters.isEmpty()) {
            throw new IllegalArgumentException("a study needs a chapter");
        }
        chapters = withDistinctIds(chapters);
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

    private static List<Chapter> withDistinctIds(List<Chapter> chapters) {
        Set<String> taken = new HashSet<>(2 * chapters.size());
        List<Chapter> distinct = new ArrayList<>(chapters.size());
        for (Chapter chapter : chapters) {
            Chapter own = chapter;
            while (!taken.add(own.id())) {
                own = own.withId(Chapter.digest(own.id() + " " + distinct.size()));
            }
            distinct.add(own);
        }
        return List.copyOf(distinct);
    }
}
