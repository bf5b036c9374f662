package etude.format;

import etude.Bundled;
import etude.game.NotationException;
import etude.game.Piece;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Position text as Etude and other programs write it. */
public final class PositionText {
    private static final int LONGEST = 1000;

    /** An Ataxx FEN in any program's letters: board, pocket, side, chess's two unused fields, and counters. */
    private static final Pattern FOREIGN = Pattern.compile(
            "([-*\\dpbwxo]++(?:/[-*\\dpbwxo]++){2,}+)(?:\\[[^]]*+])? ([bwxo])(?: - -)?((?: .*)?)",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern PYCHESS = Pattern.compile("[^a-zA-Z\\[]*+[Pp]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\h\\uFEFF\"“”`]++");

    private PositionText() {}

    /** Whether the text is meant as a position, though it may be faulty. */
    public static boolean resembles(String text) {
        if (text.length() > LONGEST) {
            return false;
        }
        String tidy = tidy(text);
        return FOREIGN.matcher(tidy).matches() || Bundled.GAMES.ofPosition(tidy).isPresent();
    }

    /**
     * Reads a position of either game. One in the letters of pychess comes with that site's rule of no move limit.
     *
     * @throws NotationException naming what is wrong with the text
     */
    public static Position parse(String text) {
        if (text.length() > LONGEST) {
            throw new NotationException(NotationException.quote(text) + " is too long to be a position");
        }
        String tidy = tidy(text);
        Matcher fen = FOREIGN.matcher(tidy);
        if (!fen.matches()) {
            return Bundled.GAMES.parse(tidy);
        }
        String board = fen.group(1).replace('*', '-');
        String side = fen.group(2).toLowerCase(Locale.ROOT);
        if (isPychess(tidy)) {
            String ours = board.replace('P', 'x').replace('p', 'o') + " "
                    + side.replace('w', 'x').replace('b', 'o');
            return Ataxx.GAME.parse(ours + fen.group(3), Set.of(Ataxx.NO_MOVE_LIMIT));
        }
        String ours =
                (board + " " + side).toLowerCase(Locale.ROOT).replace('b', 'x').replace('w', 'o');
        return Ataxx.GAME.parse(ours + fen.group(3));
    }

    /** Refuses a position of one colour, which is what a change of letter case makes of some notations. */
    static Position requireBothSides(Position position) {
        if (position.setup().pieces().values().stream()
                        .map(Piece::side)
                        .filter(Objects::nonNull)
                        .distinct()
                        .count()
                == 1) {
            throw new NotationException(
                    "all pieces are of one colour; letter case tells the sides apart, and the text seems to have lost it");
        }
        return position;
    }

    /** Whether the pieces are {@code P} and {@code p}, of which the first to move is called White. */
    static boolean isPychess(String text) {
        return PYCHESS.matcher(text).lookingAt();
    }

    /** Undoes what word processors, mail and wrapped lines do to a position. */
    private static String tidy(String text) {
        return SPACES.matcher(text)
                .replaceAll(" ")
                .replace(" /", "/")
                .replace("/ ", "/")
                .replace("…", "...")
                .replace('–', '-')
                .replace('−', '-')
                .strip();
    }
}
