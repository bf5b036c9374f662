package etude.format.pgn;

import etude.format.record.NoteCommands;
import etude.study.MoveTimes;
import etude.study.Notes;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Users' text in PGN, which has no way to escape a brace or a line break. Whatever would not survive is written as a
 * character reference, such as <code>&amp;#125;</code>, which other programs show and Etude reads back.
 */
public final class PgnText {
    private static final String FRAGILE = "[\\p{Cc}\\p{Z}\\uFEFF&&[^ ]]|^ | (?= |\\z)|&(?=#)";
    private static final Pattern FRAGILE_IN_COMMENT = Pattern.compile(
            FRAGILE + "|^m(?=ovetime)|[{}]|\\[(?=%" + NoteCommands.NAMES + "|[^\\]\"“”]{0,200}+[\"“”])");
    private static final Pattern FRAGILE_IN_TAG = Pattern.compile(FRAGILE + "|(?<=[“”])(?= ?])[] ]|^[?*]\\z");
    private static final Pattern REFERENCE = Pattern.compile("&#(\\d{1,5});");
    private static final Pattern COMMAND = Pattern.compile("\\[%(" + NoteCommands.NAMES + "[^\\[\\]]*+)] ?");
    /** Milliseconds, as cuteataxx writes them. */
    private static final Pattern MOVE_TIME = Pattern.compile("movetime[ =:]{1,2}(\\d{1,12})(?: ?ms)?(?:[,;]? |\\z)");

    private static final Pattern SPACES = Pattern.compile("\\s++");

    private PgnText() {}

    /** What goes between a comment's braces; empty if there is nothing to say. */
    static String writeComment(Notes notes) {
        String commands = NoteCommands.write(notes).stream()
                .map(command -> "[%" + command + "]")
                .collect(Collectors.joining(" "));
        return (escape(FRAGILE_IN_COMMENT, notes.comment()) + " " + commands).strip();
    }

    public static Notes readComment(String written) {
        Notes notes = Notes.NONE;
        String text = unwrap(written);
        if (text.contains("[%")) {
            StringBuilder rest = new StringBuilder();
            Matcher command = COMMAND.matcher(text);
            while (command.find()) {
                Optional<Notes> changed = NoteCommands.apply(notes, command.group(1));
                notes = changed.orElse(notes);
                command.appendReplacement(rest, changed.isPresent() ? "" : "$0");
            }
            text = command.appendTail(rest).toString().strip();
        }
        Matcher time = MOVE_TIME.matcher(text);
        if (time.lookingAt()) {
            notes = notes.withTimes(
                    notes.times().or(new MoveTimes(null, Duration.ofMillis(Long.parseLong(time.group(1))))));
            text = text.substring(time.end());
        }
        return notes.withComment(unescape(text));
    }

    /** What goes between a tag's quotation marks. */
    static String writeTag(String value) {
        return escape(FRAGILE_IN_TAG, value).replace("\\", "\\\\").replace("\"", "\\\"");
    }

    static String readTag(String written) {
        String value = written.indexOf('\\') < 0 ? written : written.replaceAll("\\\\([\\\\\"])", "$1");
        return unescape(unwrap(value));
    }

    private static String unwrap(String text) {
        boolean wrapped = text.indexOf('\n') >= 0 || text.indexOf('\t') >= 0 || text.contains("  ");
        return (wrapped ? SPACES.matcher(text).replaceAll(" ") : text).strip();
    }

    private static String escape(Pattern fragile, String text) {
        return fragile.matcher(text)
                .replaceAll(match -> "&#" + (int) match.group().charAt(0) + ";");
    }

    private static String unescape(String text) {
        if (!text.contains("&#")) {
            return text;
        }
        return REFERENCE.matcher(text).replaceAll(match -> {
            int code = Integer.parseInt(match.group(1));
            boolean valid = Character.getType(code) != Character.SURROGATE;
            return Matcher.quoteReplacement(valid ? Character.toString(code) : match.group());
        });
    }
}
