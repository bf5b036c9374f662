package etude.games.ataxx.records;

import static etude.text.IllegalMoves.illegal;

import etude.game.Cell;
import etude.game.NotationException;
import etude.game.Piece;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.text.IllegalMoves;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Ataxx moves in the chess notation of pychess and Fairy-Stockfish: {@code P@b6}, {@code Pc7}, {@code Paa5}. */
final class PychessMoves {
    private static final Pattern JUMP = Pattern.compile("p([a-k])?(\\d\\d?)?[-x]?([a-k]\\d\\d?)");
    private static final int REACH = 2;

    private PychessMoves() {}

    static boolean resembles(String text) {
        return (text.startsWith("P") || text.startsWith("p")) && Character.isDigit(text.charAt(text.length() - 1));
    }

    /**
     * The move in our own notation.
     *
     * @throws NotationException if no piece could make it, or several
     */
    static String toNotation(AtaxxPosition position, String text) {
        return text.startsWith("@", 1) ? text.substring(2) : jump(position, text);
    }

    /** A jump or a pass in our own notation. */
    private static String jump(AtaxxPosition position, String text) {
        Matcher parts = JUMP.matcher(text.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return text;
        }
        Cell to = Cell.parse(parts.group(3)).orElseThrow(() -> IllegalMoves.noCell(parts.group(3)));
        Piece own = Ataxx.piece(position.sideToMove());
        if (own.equals(position.pieceAt(to))) {
            return "pass";
        }
        List<String> origins = new ArrayList<>();
        for (int column = Math.max(0, to.column() - REACH); column <= to.column() + REACH; column++) {
            int stride = Math.abs(column - to.column()) == REACH ? 1 : 2 * REACH;
            for (int row = to.row() - REACH; row <= to.row() + REACH; row += stride) {
                Cell from = new Cell(column, row);
                if (row >= 0 && own.equals(position.pieceAt(from)) && fits(from, parts)) {
                    origins.add(from.name());
                }
            }
        }
        if (origins.isEmpty()) {
            throw illegal(
                    text,
                    position.isOver()
                            ? Messages.get("ataxx.illegal.gameOver")
                            : Messages.get("reading.pychess.noJumper", to));
        }
        if (origins.size() > 1) {
            throw new NotationException(Messages.get("reading.pychess.ambiguous", text, Messages.allOf(origins), to));
        }
        return origins.get(0) + to.name();
    }

    private static boolean fits(Cell from, Matcher parts) {
        String file = parts.group(1);
        String rank = parts.group(2);
        return (file == null || from.column() == file.charAt(0) - 'a')
                && (rank == null || from.row() + 1 == Integer.parseInt(rank));
    }
}
