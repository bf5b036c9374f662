package etude.format.pgn;

import etude.format.record.SourceText;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One tag as it was written, with its name in the usual letter case if it is a known one.
 *
 * @param closed whether it has its closing bracket
 */
public record PgnTag(String name, String written, int end, boolean closed) {
    static final String NAME = "[A-Za-z][\\w+#=:.-]{0,99}+";

    private static final int LINES_A_VALUE = 20;
    private static final String QUOTES = "\"“”„";
    private static final Pattern QUOTED =
            Pattern.compile("\\[[\\s\\h]{0,9}+(" + NAME + ")[\\s\\h]{0,80}+[" + QUOTES + "]");
    private static final Pattern UNQUOTED = Pattern.compile(
            "\\[\\h*+([A-Za-z]\\w{0,99}+)(?:[\\h:=]++|(?=[" + QUOTES + "']))((?:[^\\[\\]\\n]|\\[\\w*+]){0,1000}+)(]?)");
    private static final Pattern QUOTATION_MARKS =
            Pattern.compile("^(?:&quot;|[" + QUOTES + "'‘])++|(?:&quot;|[" + QUOTES + "'’])++$");

    /** Whether a tag with a quotation mark begins there, which nothing else could be taken for. */
    public static boolean isQuotedAt(SourceText source, int at) {
        // Files that are joined without a line break run a result into a tag.
        return source.at(at) == '['
                && (!Character.isLetterOrDigit(source.at(at - 1))
                        || "-/".indexOf(source.at(at - 3)) >= 0
                        || "-/".indexOf(source.at(at - 2)) >= 0)
                && source.match(QUOTED, at) >= 0;
    }

    /** What a bracket holds, if it has the look of a tag. */
    public static Optional<PgnTag> at(SourceText source, int at) {
        String text = source.text();
        Matcher quoted = QUOTED.matcher(text).region(at, text.length());
        Optional<PgnTag> tag = quoted.lookingAt() ? withValue(source, quoted.group(1), quoted.end()) : Optional.empty();
        if (tag.isPresent()) {
            return tag;
        }
        Matcher loose = UNQUOTED.matcher(text).region(at, text.length());
        if (!loose.lookingAt()) {
            return Optional.empty();
        }
        String value = QUOTATION_MARKS.matcher(loose.group(2).strip()).replaceAll("");
        return Optional.of(new PgnTag(
                PgnTags.canonical(loose.group(1)),
                value,
                loose.end(),
                !loose.group(3).isEmpty()));
    }

    /** A value ends at a quotation mark before {@code ]}, since many programs leave those inside it unescaped. */
    private static Optional<PgnTag> withValue(SourceText source, String name, int from) {
        String text = source.text();
        boolean escaped = false;
        int lines = 1;
        for (int i = from; i < text.length() && lines <= LINES_A_VALUE && !endsSection(source, i); i++) {
            lines += text.charAt(i) == '\n' ? 1 : 0;
            if (QUOTES.indexOf(text.charAt(i)) >= 0) {
                int close = i + 1;
                while (close < text.length() && SourceText.isSpace(text.charAt(close))) {
                    close++;
                }
                if (source.at(close) == ']' && (!escaped || source.at(close + 1) == '\n')) {
                    return Optional.of(new PgnTag(PgnTags.canonical(name), text.substring(from, i), close + 1, true));
                }
            }
            escaped = !escaped && text.charAt(i) == '\\';
        }
        return Optional.empty();
    }

    private static boolean endsSection(SourceText source, int at) {
        return source.at(at) == '\n' && "[\n".indexOf(source.at(at + 1)) >= 0;
    }

    String value() {
        return PgnText.readTag(written);
    }
}
