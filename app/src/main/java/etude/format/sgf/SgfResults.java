package etude.format.sgf;

import etude.format.record.RecordHeader;
import etude.format.sgf.SgfNode.Property;
import etude.study.Chapter;
import etude.study.ResultText;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The property {@code RE}, in SGF's own spellings and in PGN's. */
final class SgfResults {
    private static final Pattern WIN = Pattern.compile("(?i)(?:w|b|white|black)(?:\\+.*|wins?|won)");
    private static final Pattern DRAW = Pattern.compile("(?i)0|jigo");

    private SgfResults() {}

    static void read(Property property, RecordHeader header) {
        String text = property.compact();
        Optional<String> result = parse(text);
        result.ifPresent(header::resultIfAbsent);
        if (result.isEmpty() && !ResultText.isUnknown(text) && !text.equalsIgnoreCase("void")) {
            header.unreadResult(property.line(), property.offset());
        }
    }

    /** Whether a property says no more than the tag {@code Result} does, unlike {@code RE[W+Time]}. */
    static boolean isOnlyResult(String name, String value) {
        if (!name.equals("RE")) {
            return false;
        }
        String text = SgfNode.compacted(value);
        return parse(text).isPresent() && !text.matches(".*\\+.+");
    }

    private static Optional<String> parse(String text) {
        if (WIN.matcher(text).matches()) {
            return Optional.of(Chapter.winOf(SgfNames.side(text.toUpperCase(Locale.ROOT))));
        }
        return DRAW.matcher(text).matches() ? Optional.of(Chapter.DRAW) : ResultText.parse(text);
    }
}
