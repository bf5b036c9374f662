package etude.games.ataxx.rules;

import static etude.game.NotationException.quote;

import etude.game.Cell;
import etude.game.NotationException;
import etude.game.Piece;
import etude.game.Side;
import etude.text.Messages;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Ataxx position text. */
final class AtaxxNotation {

    private static final int MAX_COUNTER = 1_000_000;

    private AtaxxNotation() {}

    static AtaxxSetup parse(String text) {
        String[] fields = text.strip().toLowerCase(Locale.ROOT).split("\\s+", -1);
        String[] rows = fields[0].split("/", -1);
        if (rows.length < Ataxx.MIN_SIZE || rows.length > Ataxx.MAX_SIZE) {
            throw new NotationException(
                    Messages.get("reading.ataxx.ranks", Ataxx.MIN_SIZE, Ataxx.MAX_SIZE, rows.length));
        }
        Map<Cell, Piece> pieces = new HashMap<>();
        int files = readRank(rows[0], rows.length - 1, pieces);
        if (files < Ataxx.MIN_SIZE) {
            throw new NotationException(
                    Messages.get("reading.ataxx.rankTooShort", rows.length, files, Ataxx.MIN_SIZE, Ataxx.MAX_SIZE));
        }
        for (int rank = rows.length - 2; rank >= 0; rank--) {
            int length = readRank(rows[rows.length - 1 - rank], rank, pieces);
            if (length != files) {
                throw new NotationException(
                        Messages.get("reading.ataxx.ranksDiffer", rank + 1, length, rows.length, files));
            }
        }
        if (fields.length < 2) {
            throw new NotationException(Messages.get("reading.ataxx.noSide"));
        }
        if (fields.length > 4) {
            throw new NotationException(Messages.get("reading.ataxx.extra", quote(fields[4])));
        }
        int clock = fields.length > 2
                ? counter(fields[2], digits -> Messages.get("reading.ataxx.clock", MAX_COUNTER, digits))
                : 0;
        int number = fields.length > 3
                ? counter(fields[3], digits -> Messages.get("reading.ataxx.moveNumber", MAX_COUNTER, digits))
                : 1;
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
                throw new NotationException(Messages.get("reading.ataxx.rankTooLong", rank + 1, Ataxx.MAX_SIZE));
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
                throw new NotationException(
                        Messages.get("reading.ataxx.symbol", rank + 1, quote(String.valueOf(symbol))));
        };
    }

    private static Side side(String letter) {
        return switch (letter) {
            case "x" -> Side.FIRST;
            case "o" -> Side.SECOND;
            default -> throw new NotationException(Messages.get("reading.ataxx.side", quote(letter)));
        };
    }

    private static int counter(String digits, UnaryOperator<String> refusal) {
        if (!digits.matches("\\d{1,7}") || Integer.parseInt(digits) > MAX_COUNTER) {
            throw new NotationException(refusal.apply(quote(digits)));
        }
        return Integer.parseInt(digits);
    }
}
