package etude.format;

import etude.format.io.FormatException;
import etude.game.Position;
import etude.study.Study;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells which formats a text holds, and hands each part to its reader. What lies between records is skipped. */
final class Dispatch {
    private static final Pattern MAIL_QUOTE = Pattern.compile("(?m)^\\h*+>[> ]*+");

    private Dispatch() {}

    /** Reads the whole text; a bare list of moves is first tried from {@code current}. */
    static Reading read(Intake intake, String title, @Nullable Position current) throws FormatException {
        String text = intake.text();
        if (text.isBlank()) {
            throw new FormatException("it is empty");
        }
        if (JsonStudyReader.recognises(text)) {
            Study study = new JsonStudyReader(intake).readFile();
            return new Reading(study, intake.warnings(), intake.warnings().isEmpty());
        }
        int first = nextRecord(text, 0, text.length());
        int quotedStudy = JsonStudyReader.find(text, first);
        if (quotedStudy >= 0) {
            return new Reading(new JsonStudyReader(intake).readAmidText(quotedStudy), intake.warnings(), false);
        }
        if (first < text.length()) {
            readRecords(intake, first);
        } else if (!new WaltzReader(intake).read()) {
            new ListReader(intake, current).read();
        }
        if (intake.chapters().isEmpty()) {
            throw new FormatException(intake.firstRefusal()
                    .orElse("it holds no study, game record, position or list of moves of Ataxx or TZAAR"));
        }
        return new Reading(Study.of(intake.title().orElse(title), intake.chapters()), intake.warnings(), false);
    }

    /** The text without the {@code >} marks of a mail reply, unless its first record stands outside them. */
    static String unquote(String text) {
        if (text.indexOf('>') < 0 || JsonStudyReader.recognises(text)) {
            return text;
        }
        int first = nextRecord(text, 0, text.length());
        Matcher quote = MAIL_QUOTE.matcher(text);
        boolean quoted = first == text.length()
                || quote.region(text.lastIndexOf('\n', first) + 1, text.length())
                        .lookingAt();
        return quoted ? quote.replaceAll("") : text;
    }

    private static void readRecords(Intake intake, int first) throws FormatException {
        String text = intake.text();
        PgnReader pgn = new PgnReader(intake);
        SgfReader sgf = new SgfReader(intake);
        int at = first;
        while (at < text.length()) {
            if (text.charAt(at) == '(') {
                at = nextRecord(text, sgf.read(at), text.length());
            } else {
                int end = pgn.readTagged(at);
                int next = nextRecord(text, end, text.length());
                at = nextRecord(text, pgn.readNumbered(end, next), text.length());
            }
        }
    }

    /** Where the next PGN tag or SGF tree begins, or {@code limit}. */
    private static int nextRecord(String text, int from, int limit) {
        int at = from;
        while (at < limit && !PgnTags.beginsAt(text, at) && !SgfParser.beginsAt(text, at)) {
            at++;
        }
        return at;
    }
}
