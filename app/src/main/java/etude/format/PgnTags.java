package etude.format;

import etude.game.NotationException;
import etude.study.Chapter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tag section of one PGN game. Names are matched in any case. */
final class PgnTags {
    static final String FEN = "FEN";
    static final String VARIANT = "Variant";
    static final String RULES = "HouseRules";
    static final String TITLE = "StudyName";
    static final String NAME = "ChapterName";
    static final String PUZZLE = "EtudePuzzle";
    static final String BLACK = "Black";
    static final String WHITE = "White";

    /** With a number after it, holds as {@code name=value} a tag whose name PGN does not allow. */
    static final String ANY_TAG = "EtudeTag";

    /** What the tags that other programs count on hold when there is nothing to say. */
    private static final Map<String, String> BLANKS =
            Map.of(Chapter.EVENT, "?", BLACK, "?", WHITE, "?", Chapter.RESULT, "*");

    private static final int LINES_A_VALUE = 20;
    private static final String SET_UP = "SetUp";
    private static final List<String> NOT_KEPT =
            List.of(FEN, VARIANT, SET_UP, RULES, TITLE, NAME, PUZZLE, BLACK, WHITE);
    private static final List<String> KEPT = List.of(Chapter.EVENT, Chapter.DATE, Chapter.RESULT, "Site", "Round");
    private static final String QUOTES = "\"“”„";
    private static final String TAG_NAME = "[A-Za-z][\\w+#=:.-]{0,99}+";
    private static final Pattern OPENING =
            Pattern.compile("\\[[\\s\\h]{0,9}+(" + TAG_NAME + ")[\\s\\h]{0,80}+[" + QUOTES + "]");

    private record Tag(String name, String written) {
        String value() {
            return PgnText.readTag(written);
        }
    }

    private final Intake intake;
    private final String text;
    private final List<Tag> tags = new ArrayList<>();
    private int at;

    /** Reads the section that begins at {@code from}. */
    PgnTags(Intake intake, int from) {
        this.intake = intake;
        this.text = intake.text();
        this.at = from;
        Set<String> seen = new HashSet<>();
        Matcher opening = OPENING.matcher(text);
        for (int lineBreaks = 0; at < text.length() && text.charAt(at) == '['; lineBreaks = skipSpace()) {
            intake.reached(at);
            if (!opening.region(at, text.length()).lookingAt()) {
                skipFaulty();
                continue;
            }
            String name = canonical(opening.group(1));
            if (!seen.add(name) && (lineBreaks > 1 || name.equals(Chapter.EVENT))) {
                return; // The next game has begun, and this one has no moves.
            }
            readValue(name, opening.end());
        }
    }

    static boolean beginsAt(String text, int at) {
        return text.charAt(at) == '['
                && (at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1)) || isResultBefore(text, at))
                && OPENING.matcher(text).region(at, text.length()).lookingAt();
    }

    /** Files that are joined without a line break run a result into a tag. */
    private static boolean isResultBefore(String text, int at) {
        return at >= 3 && "-/".indexOf(text.charAt(at - 2)) >= 0;
    }

    /** Whether a chapter's tag of this name is read back as itself. */
    static boolean isPlain(String name) {
        return name.matches(TAG_NAME)
                && !name.startsWith(ANY_TAG)
                && !NOT_KEPT.contains(name)
                && canonical(name).equals(name);
    }

    /** Where the moves begin. */
    int end() {
        return at;
    }

    Optional<String> get(String name) {
        return tags.stream()
                .filter(tag -> tag.name().equals(name))
                .map(Tag::value)
                .findFirst();
    }

    /** Programs disagree on the colour of the side that moves first. */
    RecordHeader toHeader(boolean whiteIsFirst) {
        RecordHeader header = new RecordHeader();
        for (Tag tag : tags) {
            String name = tag.name();
            if (tag.written().equals(BLANKS.get(name))) {
                continue;
            }
            switch (name) {
                case BLACK, WHITE ->
                    header.tag(
                            name.equals(WHITE) == whiteIsFirst ? Chapter.FIRST_PLAYER : Chapter.SECOND_PLAYER,
                            tag.value());
                case NAME -> header.name(tag.value());
                case PUZZLE -> header.puzzle(name, tag.value());
                default -> keep(tag, header);
            }
        }
        return header;
    }

    private static void keep(Tag tag, RecordHeader header) {
        int equals = tag.written().indexOf('=');
        if (tag.name().startsWith(ANY_TAG) && equals >= 0) {
            header.tag(
                    PgnText.readTag(tag.written().substring(0, equals)),
                    PgnText.readTag(tag.written().substring(equals + 1)));
        } else if (!NOT_KEPT.contains(tag.name())) {
            header.tag(tag.name(), tag.value());
        }
    }

    /** A value ends at a quotation mark before {@code ]}, since many programs leave those inside it unescaped. */
    private void readValue(String name, int from) {
        boolean escaped = false;
        int lines = 1;
        for (int i = from; i < text.length() && lines <= LINES_A_VALUE && !endsSection(i); i++) {
            lines += text.charAt(i) == '\n' ? 1 : 0;
            if (QUOTES.indexOf(text.charAt(i)) >= 0) {
                int close = i + 1;
                while (close < text.length() && MoveWords.isSpace(text.charAt(close))) {
                    close++;
                }
                if (text.startsWith("]", close) && (!escaped || text.startsWith("]\n", close))) {
                    tags.add(new Tag(name, text.substring(from, i)));
                    at = close + 1;
                    return;
                }
            }
            escaped = !escaped && text.charAt(i) == '\\';
        }
        skipFaulty();
    }

    private boolean endsSection(int offset) {
        return text.startsWith("\n[", offset) || text.startsWith("\n\n", offset);
    }

    private void skipFaulty() {
        int end = MoveWords.lineEnd(text, at);
        String line = text.substring(at, end);
        if (line.toUpperCase(Locale.ROOT).startsWith("[" + FEN)) {
            // Without its start the game would be misread, so let the position speak for itself.
            tags.add(new Tag(FEN, line.substring(1 + FEN.length()).replace("]", "")));
        } else {
            intake.warn(at, NotationException.quote(line) + " is skipped; a tag looks like [Name \"value\"]");
        }
        at = end;
    }

    private int skipSpace() {
        int lineBreaks = 0;
        while (at < text.length()) {
            char next = text.charAt(at);
            if (next == ';' || next == '%') {
                at = MoveWords.lineEnd(text, at);
            } else if (MoveWords.isSpace(next)) {
                lineBreaks += next == '\n' ? 1 : 0;
                at++;
            } else {
                break;
            }
        }
        return lineBreaks;
    }

    private static String canonical(String name) {
        for (List<String> known : List.of(KEPT, NOT_KEPT)) {
            for (String spelling : known) {
                if (spelling.equalsIgnoreCase(name)) {
                    return spelling;
                }
            }
        }
        return name;
    }
}
