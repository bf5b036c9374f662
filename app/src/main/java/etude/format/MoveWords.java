package etude.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells lines of moves from the prose around them, by the look of their words alone. */
final class MoveWords {
    private static final String CELL = "[a-k]\\d\\d?+";
    private static final String MOVE = "(?:[pzrt]@" + CELL + "|p[a-k]?\\d{0,2}x?" + CELL + "|" + CELL + "(?:[-–x×+:]?"
            + CELL + ")?|0000|pass|null)(?![\\p{L}\\d@]|\\.\\p{L}{2})";
    private static final String RESIGNS = "(?:(?:white|black|red|blue|[xo])\\h++)?resign(?:s|ed|ation)?\\b";
    private static final Pattern WORD = Pattern.compile(
            "(?<move>" + MOVE + ")|" + RESIGNS + "|(?<prose>\\p{L}[\\p{L}\\d@'’]*+)|\\d++", Pattern.CASE_INSENSITIVE);
    private static final Pattern FIRST_MOVE =
            Pattern.compile("\\h*+1\\h*+[.…)][.…\\h]*+" + MOVE, Pattern.CASE_INSENSITIVE);
    private static final Pattern NUMBERED = Pattern.compile("\\h*+\\d++\\.");
    private static final int SAMPLE = 120;

    static final Pattern RESIGNATION = Pattern.compile(RESIGNS, Pattern.CASE_INSENSITIVE);

    /** The first words of a line, up to any comment. */
    private record Tally(int moves, int prose, boolean opensWithMove) {}

    private MoveWords() {}

    /** Whether the rest of the line has more other words than moves. A numbered line may have one mistyped move. */
    static boolean isProse(String text, int from) {
        Tally tally = tally(text, from);
        return tally.prose() > tally.moves() && (tally.prose() > 1 || !isNumbered(text, from)) && !isChess(text, from);
    }

    static boolean isOnlyMoves(String text, int from) {
        Tally tally = tally(text, from);
        return tally.moves() > 0 && tally.prose() == 0;
    }

    /** Whether a list of moves can begin with the rest of the line. */
    static boolean beginsMoves(String text, int from) {
        return (tally(text, from).opensWithMove() && !isProse(text, from)) || isChess(text, from);
    }

    static boolean opensLikeMoves(String text, int from) {
        return isNumbered(text, from) || tally(text, from).opensWithMove();
    }

    private static boolean isChess(String text, int from) {
        return isNumbered(text, from)
                && split(text.substring(from, sampleEnd(text, from))).stream().anyMatch(OtherGames::isChessMove);
    }

    private static boolean isNumbered(String text, int from) {
        return NUMBERED.matcher(text).region(from, text.length()).lookingAt();
    }

    private static Tally tally(String text, int from) {
        int moves = 0;
        int prose = 0;
        boolean opensWithMove = false;
        int end = sampleEnd(text, from);
        Matcher word = WORD.matcher(text).region(from, end);
        // The sample's last word may be cut in two.
        while (word.find() && (word.end() < from + SAMPLE)) {
            moves += word.start("move") >= 0 ? 1 : 0;
            prose += word.start("prose") >= 0 ? 1 : 0;
            opensWithMove |= moves > 0 && prose == 0;
        }
        return new Tally(moves, prose, opensWithMove);
    }

    private static int sampleEnd(String text, int from) {
        int end = from;
        while (end < Math.min(text.length(), from + SAMPLE) && "\n{;[".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    /** Whether the line is one of moves that begins with move 1. */
    static boolean beginsGame(String text, int from) {
        return FIRST_MOVE.matcher(text).region(from, text.length()).lookingAt() && !isProse(text, from);
    }

    static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || isSpace(text.charAt(at))) {
                if (at > start) {
                    words.add(text.substring(start, at));
                }
                start = at + 1;
            }
        }
        return words;
    }

    static int lineEnd(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }

    /** Also the no-break and zero-width spaces that come with text from a web page. */
    static boolean isSpace(char c) {
        return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B'));
    }
}
