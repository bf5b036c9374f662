package etude.games.tzaar.records;

import etude.format.io.FormatException;
import etude.format.record.ChapterCollector;
import etude.format.record.RecordHeader;
import etude.format.record.RecordReader;
import etude.format.record.SourceText;
import etude.game.Cell;
import etude.game.NotationException;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import etude.text.Messages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the position files of the TZAAR program Waltz: the side to move, a 9x9 grid of types and one of heights. */
final class WaltzReader implements RecordReader {
    private static final int SIZE = Points.COLUMNS;
    private static final int GRID = SIZE * SIZE;
    private static final int NUMBERS = 1 + 2 * GRID;
    private static final List<PieceType> TYPES = List.of(PieceType.TOTT, PieceType.TZARRA, PieceType.TZAAR);
    private static final String GAP = "[\\s\\h,;]";

    /** The side, and the grid's first line: five points and four places off the board. */
    private static final Pattern BEGINNING =
            Pattern.compile("(?<![\\w+-])[-+]?\\d(?:" + GAP + "++[-+]?\\d){5}(?:" + GAP + "++100){4}\\b");

    private static final Pattern NUMBER = Pattern.compile(GAP + "*+([-+]?\\d{1,9}+)\\b");

    @Override
    public boolean beginsAt(SourceText source, int offset) {
        return source.match(BEGINNING, offset) >= 0;
    }

    @Override
    public int read(SourceText source, int from, ChapterCollector collector) throws FormatException {
        String text = source.text();
        RecordHeader header = new RecordHeader();
        header.name("Position " + collector.beginGame());
        Matcher number = NUMBER.matcher(text);
        int[] numbers = new int[NUMBERS];
        int at = from;
        try {
            for (int i = 0; i < NUMBERS; i++) {
                if (!number.region(at, text.length()).lookingAt()) {
                    throw new NotationException(Messages.get("reading.waltz.count", NUMBERS, i));
                }
                numbers[i] = Integer.parseInt(number.group(1));
                at = number.end();
            }
            collector.add(header, collector.newTree(toPosition(numbers)), source);
        } catch (NotationException error) {
            collector.refuse(source, from, error);
        }
        return at;
    }

    private static Position toPosition(int[] numbers) {
        if (Math.abs(numbers[0]) != 1) {
            throw new NotationException(Messages.get("reading.waltz.side", numbers[0]));
        }
        Map<Cell, Piece> pieces = new HashMap<>();
        for (Cell cell : Points.ALL) {
            int index = 1 + SIZE * (cell.row() + Math.max(0, cell.column() - SIZE / 2)) + cell.column();
            int type = numbers[index];
            int height = numbers[index + GRID];
            if (Math.abs(type) > TYPES.size() || (type != 0 && (height < 1 || height > Tzaar.MAX_PIECES_A_SIDE))) {
                throw new NotationException(Messages.get("reading.waltz.stack", type, height, cell));
            }
            if (type != 0) {
                pieces.put(cell, TYPES.get(Math.abs(type) - 1).piece(side(type), height));
            }
        }
        Side mover = side(numbers[0]);
        boolean opening = pieces.size() == Points.COUNT && mover == Side.FIRST;
        return new TzaarSetup(pieces, mover, opening ? Phase.OPEN : Phase.FIRST).toPosition(Set.of());
    }

    private static Side side(int sign) {
        return sign > 0 ? Side.FIRST : Side.SECOND;
    }
}
