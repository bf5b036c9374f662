package etude.games.ataxx.rules;

import static etude.game.NotationException.quote;

import etude.game.Cell;
import etude.game.NotationException;
import etude.game.Piece;
import etude.game.Side;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Ataxx position text. */
final class AtaxxNotation {
    private static final String SIZES = Ataxx.MIN_SIZE + " to " + Ataxx.MAX_SIZE;
    private static final int MAX_COUNTER = 1_000_000;

    private AtaxxNotation() {}

    static AtaxxSetup parse(String text) {
        String[] fields = text.strip().toLowerCase(Locale.ROOT).split("\\s+", -1);
        String[] rows = fields[0].split("/", -1);
        if (rows.length < Ataxx.MIN_SIZE || rows.length > Ataxx.MAX_SIZE) {
            throw new NotationException("an Ataxx board has " + SIZES + " ranks, not " + rows.length);
        }
        Map<Cell, Piece> pieces = new HashMap<>();
        int files = readRank(rows[0], rows.length - 1, pieces);
        if (files < Ataxx.MIN_SIZE) {
            throw new NotationException("rank " + rows.length + " has " + files + " squares; a rank has " + SIZES);
        }
        for (int rank = rows.length - 2; rank >= 0; rank--) {
            int length = readRank(rows[rows.length - 1 - rank], rank, pieces);
            if (length != files) {
                throw new NotationException("rank " + (rank + 1) + " has " + length + " squares, but rank "
                        + rows.length + " has " + files);
            }
        }
        if (fields.length < 2) {
            throw new NotationException("the side to move, x or o, is missing after the board");
        }
        if (fields.length > 4) {
            throw new NotationException("unexpected " + quote(fields[4]) + " after the move number");
        }
        int clock = fields.length > 2 ? counter("clock", fields[2]) : 0;
        int number = fields.length > 3 ? counter("move number", fields[3]) : 1;
        return new AtaxxSetup(files, rows.length, pieces, side(fields[1]), clock, number);
    }

    /** The board and the side to move. */
    static String diagram(int files, int ranks, Function<Cell, @Nullable Piece> pieces, Side toMove) {
        StringBuilder text = new StringBuilder();
        for (int rank = ranks - 1; rank >= 0; rank--) {
            int run = 0;
            for (int file = 0; file < files; file++) {
                Piece piece = pieces.apply(new Cell(file, rank));
                if (piece == null) {
                    run++;
                    continue;
                }
                Side owner = piece.side();
                text.append(run > 0 ? Integer.toString(run) : "");
                text.append(owner == null ? "-" : Ataxx.GAME.sideLetter(owner));
                run = 0;
            }
            text.append(run > 0 ? Integer.toString(run) : "").append(rank > 0 ? '/' : ' ');
        }
        return text.append(Ataxx.GAME.sideLetter(toMove)).toString();
    }

    static String text(String diagram, int clock, int moveNumber) {
        return diagram + " " + clock + " " + moveNumber;
    }

    private static int readRank(String row, int rank, Map<Cell, Piece> pieces) {
        int file = 0;
        int run = 0;
        for (int i = 0; i < row.length(); i++) {
            char symbol = row.charAt(i);
            if (symbol >= (run == 0 ? '1' : '0') && symbol <= '9') {
                run = 10 * run + symbol - '0';
            } else {
                pieces.put(new Cell(file + run, rank), piece(symbol, rank));
                file += run + 1;
                run = 0;
            }
            if (file + run > Ataxx.MAX_SIZE) {
                throw new NotationException("rank " + (rank + 1) + " has more than " + Ataxx.MAX_SIZE + " squares");
            }
        }
        return file + run;
    }

    private static Piece piece(char symbol, int rank) {
        return switch (symbol) {
            case 'x' -> Ataxx.RED;
            case 'o' -> Ataxx.BLUE;
            case '-' -> Ataxx.OBSTACLE;
            default ->
                throw new NotationException("rank " + (rank + 1) + " holds " + quote(String.valueOf(symbol))
                        + ", which is not x, o, - or a number of empty squares");
        };
    }

    private static Side side(String letter) {
        return switch (letter) {
            case "x" -> Side.FIRST;
            case "o" -> Side.SECOND;
            default -> throw new NotationException("the side to move is x or o, not " + quote(letter));
        };
    }

    private static int counter(String name, String digits) {
        if (!digits.matches("\\d{1,7}") || Integer.parseInt(digits) > MAX_COUNTER) {
            throw new NotationException(
                    "the " + name + " is a whole number from 0 to " + MAX_COUNTER + ", not " + quote(digits));
        }
        return Integer.parseInt(digits);
    }
}
