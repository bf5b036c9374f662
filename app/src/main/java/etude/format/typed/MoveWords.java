package etude.format.typed;

import etude.format.record.SourceText;
import etude.game.MoveText;
import java.util.regex.Pattern;

/** What moves look like, in any game and in any program's notation. Only the rules can tell whether one is a move. */
final class MoveWords {
    private static final String JOINERS = "-–xX×+:→";

    /** A pass, or a few letters and a digit: another program's notation, or a typo. */
    private static final Pattern OTHER = Pattern.compile(
            "(?:(?i:0000|pass|null)|\\p{L}[\\p{L}@]{0,2}+\\d[\\p{L}\\d]{0,40}+(?:[-×]\\p{L}\\d++)?)(?![\\p{L}\\d@]|\\.\\p{L}{2})");

    private MoveWords() {}

    /** Where the move ends that begins at an offset, or -1. Of a turn that is written as one word, it is one action. */
    static int end(SourceText source, int from) {
        if (!Character.isLetter(source.at(from)) && source.at(from) != '0') {
            return -1;
        }
        int first = cellEnd(source, source.at(from + 1) == '@' ? from + 2 : from);
        if (first >= 0) {
            int joiner = JOINERS.indexOf(source.at(first)) < 0 ? 0 : source.at(first + 1) == '>' ? 2 : 1;
            int end = Math.max(first, cellEnd(source, first + joiner));
            if (endsWord(source, end) || (source.at(end) == 'N' && endsWord(source, end + 1))) {
                return end;
            }
        }
        return source.match(OTHER, from);
    }

    /** Where one or two cells end that stand before a space, and not before a slash; or -1. */
    static int cleanEnd(SourceText source, int from) {
        int first = cellEnd(source, from);
        int end = first < 0 ? -1 : Math.max(first, cellEnd(source, first));
        return end >= 0 && source.at(end) <= ' ' && source.at(end + 1) != '/' ? end : -1;
    }

    /** Whether a word is one or two cells, and so more surely a move than a name with a digit in it. */
    static boolean isCells(String word) {
        return !MoveText.cells(word.substring(word.indexOf('@') + 1)).isEmpty();
    }

    /** Whether the rest of a line has moves, and no other words. */
    static boolean fillLine(SourceText source, int from) {
        boolean any = false;
        int at = from;
        while (source.at(at) != '\n') {
            int end = end(source, at);
            if (end < 0 && Character.isLetter(source.at(at))) {
                return false;
            }
            any |= end >= 0;
            at = Math.max(end, at + 1);
        }
        return any;
    }

    private static int cellEnd(SourceText source, int from) {
        int letter = source.at(from) | ('a' - 'A');
        if (letter < 'a' || letter > 'z' || !isDigit(source.at(from + 1))) {
            return -1;
        }
        return from + (isDigit(source.at(from + 2)) ? 3 : 2);
    }

    private static boolean endsWord(SourceText source, int at) {
        char next = source.at(at);
        boolean inAddress =
                next == '.' && Character.isLetter(source.at(at + 1)) && Character.isLetter(source.at(at + 2));
        return !Character.isLetterOrDigit(next) && next != '@' && !inAddress;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
