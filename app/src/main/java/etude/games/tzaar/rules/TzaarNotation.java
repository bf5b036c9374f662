package etude.games.tzaar.rules;

import static etude.game.NotationException.quote;

import etude.game.Cell;
import etude.game.NotationException;
import etude.game.Piece;
import etude.game.Side;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.text.Messages;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** TZAAR position text. */
final class TzaarNotation {
    private static final Pattern ENTRY = Pattern.compile("[ZRTzrt]\\d*+|.", Pattern.DOTALL);

    private TzaarNotation() {}

    static TzaarSetup parse(String text) {
        String[] fields = text.strip().split("\\s+", -1);
        String[] columns = fields[0].split("/", -1);
        if (columns.length != Points.COLUMNS) {
            throw new NotationException(Messages.get("reading.tzaar.columns", Points.COLUMNS, columns.length));
        }
        Map<Cell, Piece> pieces = new HashMap<>();
        for (int column = 0; column < columns.length; column++) {
            readColumn(columns[column], column, pieces);
        }
        if (fields.length < 3) {
            throw new NotationException(Messages.get("reading.tzaar.noSide"));
        }
        if (fields.length > 3) {
            throw new NotationException(Messages.get("reading.tzaar.extra", quote(fields[3])));
        }
        return new TzaarSetup(pieces, side(fields[1]), phase(fields[2]));
    }

    static String write(TzaarSetup setup) {
        StringBuilder text = new StringBuilder();
        for (Cell cell : Points.ALL) {
            if (cell.row() == 0 && cell.column() > 0) {
                text.append('/');
            }
            Piece piece = setup.pieces().get(cell);
            if (piece == null) {
                text.append('.');
            } else {
                text.append(piece.side() == Side.FIRST ? piece.kind() : Character.toLowerCase(piece.kind()));
                text.append(piece.height() > 1 ? Integer.toString(piece.height()) : "");
            }
        }
        return text + " " + Tzaar.GAME.sideLetter(setup.sideToMove()) + " "
                + setup.phase().id();
    }

    private static void readColumn(String text, int column, Map<Cell, Piece> pieces) {
        List<Cell> cells =
                Points.ALL.stream().filter(cell -> cell.column() == column).toList();
        List<String> entries =
                ENTRY.matcher(text).results().map(MatchResult::group).toList();
        for (int i = 0; i < Math.min(cells.size(), entries.size()); i++) {
            if (!entries.get(i).equals(".")) {
                pieces.put(cells.get(i), stack(entries.get(i), cells.get(i)));
            }
        }
        if (entries.size() != cells.size()) {
            throw new NotationException(
                    Messages.get("reading.tzaar.points", (char) ('a' + column), cells.size(), entries.size()));
        }
    }

    private static Piece stack(String entry, Cell cell) {
        char letter = entry.charAt(0);
        PieceType kind = PieceType.ofLetter(letter)
                .orElseThrow(() -> new NotationException(Messages.get("reading.tzaar.symbol", cell, quote(entry))));
        String height = entry.length() == 1 ? "1" : entry.substring(1);
        if (height.length() > 3 || height.charAt(0) == '0') {
            throw new NotationException(
                    Messages.get("reading.tzaar.height", cell, quote(height), Tzaar.MAX_PIECES_A_SIDE));
        }
        return kind.piece(Character.isUpperCase(letter) ? Side.FIRST : Side.SECOND, Integer.parseInt(height));
    }

    private static Side side(String letter) {
        return switch (letter.toLowerCase(Locale.ROOT)) {
            case "w" -> Side.FIRST;
            case "b" -> Side.SECOND;
            default -> throw new NotationException(Messages.get("reading.tzaar.side", quote(letter)));
        };
    }

    private static Phase phase(String id) {
        return Arrays.stream(Phase.values())
                .filter(phase -> phase.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new NotationException(Messages.get("reading.tzaar.phase", quote(id))));
    }
}
