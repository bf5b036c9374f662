package etude.games.ataxx.records;

import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Ataxx positions in any program's letters. Red and Blue are {@code b} and {@code w} to some, {@code r} and {@code b} to
 * opening books, and {@code P} and {@code p} to pychess, which calls them {@code w} and {@code b} when they are to move.
 */
final class FenLetters {
    private static final String ROW = "[-*#\\dpbwrxo]++";

    /** Board, pocket, side, chess's two unused fields, and counters. */
    private static final Pattern FEN = Pattern.compile(
            "(" + ROW + "(?:/" + ROW + "){2,}+)(?:\\[[^]]*+])?(?: ([bwrxo])(?: - -)?((?: .*)?))?",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern PYCHESS = Pattern.compile("[^a-zA-Z\\[]*+[Pp]");

    private FenLetters() {}

    static boolean resembles(String text) {
        return FEN.matcher(text).matches();
    }

    static boolean isPychess(String text) {
        return PYCHESS.matcher(text).lookingAt();
    }

    /** Takes {@code toMove} as the side to move if the text names none. */
    static Position parse(String text, @Nullable Side toMove) {
        Matcher fen = FEN.matcher(text);
        if (!fen.matches()) {
            return Ataxx.GAME.parse(text);
        }
        String board = fen.group(1).replace('*', '-').replace('#', '-');
        String fields = fen.group(2) == null ? "" : " " + fen.group(2).toLowerCase(Locale.ROOT) + fen.group(3);
        if (fields.isEmpty() && toMove != null) {
            fields = " " + Ataxx.GAME.sideLetter(toMove);
        }
        if (isPychess(text)) {
            return Ataxx.GAME.parse(
                    toOurLetters(board, 'P', 'p') + toOurLetters(fields, 'w', 'b'), Set.of(Ataxx.NO_MOVE_LIMIT));
        }
        String all = (board + fields).toLowerCase(Locale.ROOT);
        boolean redAndBlue = all.indexOf('r') >= 0;
        return Ataxx.GAME.parse(redAndBlue ? toOurLetters(all, 'r', 'b') : toOurLetters(all, 'b', 'w'));
    }

    private static String toOurLetters(String text, char red, char blue) {
        return text.replace(red, 'x').replace(blue, 'o');
    }
}
