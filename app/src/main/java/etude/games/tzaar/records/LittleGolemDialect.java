package etude.games.tzaar.records;

import static etude.game.NotationException.quote;

import etude.format.record.ChapterCollector;
import etude.format.record.RecordHeader;
import etude.format.record.Spellings;
import etude.format.record.TreeDraft;
import etude.format.sgf.SgfDialect;
import etude.format.sgf.SgfNode;
import etude.game.Cell;
import etude.game.Game;
import etude.game.Move;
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
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** TZAAR in SGF, as Little Golem spells it. Trees from Boardspace go to {@link BoardspaceReader}. */
final class LittleGolemDialect implements SgfDialect {
    /** The variant of every game that has a {@code POS}, unless it says otherwise. */
    private static final String RANDOM = "RANDOM";

    private static final int RADIUS = Points.COLUMNS / 2;
    private static final char LOWEST = 'k';

    /** By x and then y, both rising; y runs against our rows. */
    private static final List<Cell> POS_ORDER = Points.ALL.stream()
            .sorted(Comparator.comparingInt(Cell::column).thenComparingInt(cell -> -cell.row()))
            .toList();

    @Override
    public Game game() {
        return Tzaar.GAME;
    }

    @Override
    public Position readStart(SgfNode root) {
        String layout = root.compact("POS");
        if (layout.isEmpty() && root.compact("VA").equalsIgnoreCase(RANDOM)) {
            throw new NotationException(Messages.get("reading.littleGolem.noLayout"));
        }
        return layout.isEmpty() ? TzaarRecords.FIXED : parseLayout(layout);
    }

    /** {@code POS} holds only a full board of single pieces. */
    @Override
    public Optional<Map<String, String>> writeStart(Position start) {
        if (start.equals(TzaarRecords.FIXED)) {
            return Optional.of(Map.of());
        }
        TzaarSetup setup = (TzaarSetup) start.setup();
        StringBuilder layout = new StringBuilder();
        for (Cell cell : POS_ORDER) {
            Piece piece = setup.pieces().get(cell);
            if (piece == null || piece.height() > 1) {
                return Optional.empty();
            }
            layout.append(
                    (char) ((piece.side() == Side.FIRST ? 'a' : 'A') + PieceType.ALL.indexOf(PieceType.of(piece))));
        }
        return Optional.of(Map.of("VA", RANDOM, "POS", layout.toString()))
                .filter(unused -> setup.phase() == Phase.OPEN && !start.isOver());
    }

    @Override
    public boolean isOwn(String name, String value) {
        return name.equals("POS") || name.equals("SU") || (name.equals("VA") && value.equalsIgnoreCase(RANDOM));
    }

    /** Etude's own names of the points are taken too. */
    @Override
    public Cell readPoint(String point) {
        String text = point.strip().toLowerCase(Locale.ROOT);
        int column = text.length() == 2 ? text.charAt(0) - LOWEST : -1;
        return Cell.parse(text)
                .or(() -> column < 0
                        ? Optional.empty()
                        : Optional.of(new Cell(column, topOf(column) - (text.charAt(1) - LOWEST))))
                .filter(cell -> Points.index(cell) >= 0)
                .orElseThrow(() -> new NotationException(Messages.get("tzaar.illegal.offBoard", quote(point))));
    }

    @Override
    public String writePoint(Cell cell) {
        return "" + (char) (LOWEST + cell.column()) + (char) (LOWEST + topOf(cell.column()) - cell.row());
    }

    /** Such as {@code npmq}, {@code pass} or {@code Z@np}. */
    @Override
    public String readAction(String action) {
        if (action.length() != 4 || action.equalsIgnoreCase("pass")) {
            return action;
        }
        String origin = action.substring(0, 2);
        return (origin.endsWith("@") ? origin : readPoint(origin).name()) + readPoint(action.substring(2));
    }

    @Override
    public String writeAction(Move move) {
        Cell from = move.from();
        Cell to = move.to();
        return to == null
                ? move.text()
                : (from == null ? move.text().substring(0, 2) : writePoint(from)) + writePoint(to);
    }

    @Override
    public Optional<TreeDraft> readOwnTree(SgfNode root, RecordHeader header, ChapterCollector collector) {
        return BoardspaceReader.wrote(root)
                ? Optional.of(BoardspaceReader.read(root, header, collector))
                : Optional.empty();
    }

    @Override
    public boolean isAppendedLog(SgfNode game, SgfNode root) {
        return BoardspaceReader.isDebugLog(game, root);
    }

    private static Position parseLayout(String layout) {
        if (!layout.matches("[a-cA-C]{" + Points.COUNT + "}")) {
            throw new NotationException(
                    Messages.get("reading.littleGolem.layout", Points.COUNT, layout.length(), quote(layout)));
        }
        Map<Cell, Piece> pieces = new HashMap<>();
        for (int i = 0; i < Points.COUNT; i++) {
            char letter = layout.charAt(i);
            PieceType kind = PieceType.ALL.get(Character.toLowerCase(letter) - 'a');
            pieces.put(POS_ORDER.get(i), kind.piece(Character.isLowerCase(letter) ? Side.FIRST : Side.SECOND, 1));
        }
        Position start = new TzaarSetup(pieces, Side.FIRST, Phase.OPEN).toPosition(Set.of());
        return start.isOver() ? Spellings.requireBothSides(start) : start;
    }

    /** The y, counted from 0, of a column's first row. */
    private static int topOf(int column) {
        return Math.min(2 * RADIUS, 3 * RADIUS - column);
    }
}
