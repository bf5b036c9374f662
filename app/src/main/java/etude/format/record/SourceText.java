package etude.format.record;

import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text that is being read, with {@code \n} between its lines. It knows line numbers, and reports progress. */
public final class SourceText {
    private static final int PROGRESS_STEP = 1 << 15;
    private static final Pattern LINE_BREAKS = Pattern.compile("\\n[\\s\\h]*+");
    private static final Pattern SPACES = Pattern.compile("\\h++");

    private final String text;
    private final int length;
    private final IntConsumer progress;
    private int nextReport;
    private int countedUpTo;
    private int countedLines;

    /** The text may be a piece of a file; {@code progress} is told offsets, and may end the reading by throwing. */
    public SourceText(String text, int firstLine, IntConsumer progress) {
        this.text = text;
        this.length = text.length();
        this.countedLines = firstLine;
        this.progress = progress;
    }

    public String text() {
        return text;
    }

    public void reached(int offset) {
        if (offset >= nextReport) {
            nextReport = offset + PROGRESS_STEP;
            progress.accept(offset);
        }
    }

    /** The line that an offset is on. It counts from the last answer, so that many warnings stay cheap. */
    public int lineAt(int offset) {
        for (; countedUpTo < Math.min(offset, text.length()); countedUpTo++) {
            countedLines += text.charAt(countedUpTo) == '\n' ? 1 : 0;
        }
        for (; countedUpTo > offset; countedUpTo--) {
            countedLines -= text.charAt(countedUpTo - 1) == '\n' ? 1 : 0;
        }
        return countedLines;
    }

    /** The character at an offset. The text is taken to begin and end with line breaks. */
    public char at(int offset) {
        return offset >= 0 && offset < length ? text.charAt(offset) : '\n';
    }

    public int lineEnd(int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }

    /** The first offset from {@code from} on that holds a line break or no space. */
    public int skipSpaces(int from) {
        int end = from;
        while (at(end) != '\n' && isSpace(at(end))) {
            end++;
        }
        return end;
    }

    /** Where a match that begins at {@code from} ends, or -1. */
    public int match(Pattern pattern, int from) {
        Matcher matcher = pattern.matcher(text).useTransparentBounds(true).region(from, text.length());
        return matcher.lookingAt() ? matcher.end() : -1;
    }

    /** The text between two offsets as a comment: with the punctuation that touches it, and with single spaces. */
    public String words(int from, int to) {
        int start = from;
        int end = to;
        while ("\"“'".indexOf(at(start - 1)) >= 0) {
            start--;
        }
        while (".,:!?…\"”'".indexOf(at(end)) >= 0) {
            end++;
        }
        String words = SPACES.matcher(text.substring(start, end)).replaceAll(" ");
        return LINE_BREAKS.matcher(words.replace(" \n", "\n")).replaceAll("\n").strip();
    }

    /** Also the no-break and zero-width spaces that come with text from a web page. */
    public static boolean isSpace(char c) {
        return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B'));
    }
}
