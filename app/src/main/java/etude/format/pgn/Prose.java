package etude.format.pgn;

import etude.format.record.SourceText;
import java.util.regex.Pattern;

/** Loose words as the text of a comment. */
final class Prose {
    private static final Pattern LINE_BREAKS = Pattern.compile("\\n[\\s\\h]*+");
    private static final Pattern SPACES = Pattern.compile("\\h++");

    private Prose() {}

    /** The text between two offsets, with the punctuation that clings to it. */
    static String between(SourceText source, int from, int to) {
        int start = from;
        int end = to;
        while ("\"“'".indexOf(source.at(start - 1)) >= 0) {
            start--;
        }
        while (".,:!?…\"”'".indexOf(source.at(end)) >= 0) {
            end++;
        }
        String words = SPACES.matcher(source.text().substring(start, end)).replaceAll(" ");
        return LINE_BREAKS.matcher(words.replace(" \n", "\n")).replaceAll("\n").strip();
    }
}
