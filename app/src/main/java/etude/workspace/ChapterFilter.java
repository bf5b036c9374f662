package etude.workspace;

import etude.study.Chapter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Which chapters of a study the user has asked for. Every word has to be in a chapter's name, its game or a tag. */
public record ChapterFilter(String text) {
    public static final ChapterFilter NONE = new ChapterFilter("");

    public ChapterFilter {
        text = text.strip();
    }

    public boolean isNone() {
        return text.isEmpty();
    }

    public boolean passes(Chapter chapter) {
        if (isNone()) {
            return true;
        }
        String about = String.join(
                        " ",
                        chapter.name(),
                        chapter.game().name(),
                        String.join(" ", chapter.tags().values()))
                .toLowerCase(Locale.ROOT);
        return Arrays.stream(text.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(about::contains);
    }

    /** The index of the nearest chapter that passes, before (-1) or after (1) another. */
    public OptionalInt neighbour(List<Chapter> chapters, int from, int step) {
        return IntStream.iterate(from + step, index -> index >= 0 && index < chapters.size(), index -> index + step)
                .filter(index -> passes(chapters.get(index)))
                .findFirst();
    }
}
