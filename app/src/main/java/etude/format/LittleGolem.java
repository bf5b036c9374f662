package etude.format;

import static etude.game.NotationException.quote;

import etude.game.Cell;
import etude.game.Move;
import etude.game.NotationException;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.Kind;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.rules.TzaarSetup;
import etude.study.Chapter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** How Little Golem spells TZAAR in SGF, and the properties, all beginning with X, that Etude adds to it. */
final class LittleGolem {
    static final String START = "XP";
    static final String TITLE = "XS";
    static final String PUZZLE = "XZ";
    static final String ANY_TAG = "XT";
    static final String GLYPHS = "XG";
    static final String COMMANDS = "XN";

    /** The variant of every game that has a {@code POS}, unless it says otherwise. */
    static final String RANDOM = "RANDOM";

    /** The chapter's tags that have a property of their own. */
    static final Map<String, String> TAGS =
            Map.of("EV", Chapter.EVENT, "PW", Chapter.FIRST_PLAYER, "PB", Chapter.SECOND_PLAYER, "DT", Chapter.DATE);

    /** SGF's own properties for the glyphs 1 to 6. */
    static final List<String> GLYPH_PROPERTIES = List.of("TE[1]", "BM[1]", "TE[2]", "BM[2]", "IT[]", "DO[]");

    /** The properties of a first node that are not kept as tags. */
    static final Set<String> RESERVED = Set.of(
            "FF", "GM", "CA", "POS", "GN", "W", "B", "C", "TE", "BM", "IT", "DO", START, TITLE, PUZZLE, ANY_TAG, GLYPHS,
            COMMANDS);

    private static final int RADIUS = Points.COLUMNS / 2;
    private static final char LOWEST = 'k';

    /** By x and then y, both rising; y runs against our rows. */
    private static final List<Cell> POS_ORDER = Points.ALL.stream()
            .sorted(Comparator.comparingInt(Cell::column).thenComparingInt(cell -> -cell.row()))
            .toList();

    private LittleGolem() {}

    static String colour(Side side) {
        return side == Side.FIRST ? "W" : "B";
    }

    /** One action, such as {@code npmq}, {@code pass} or {@code Z@np}. */
    static String write(Move move) {
        Cell from = move.from();
        Cell to = move.to();
        if (to == null) {
            return move.text();
        }
        return (from == null ? move.text().substring(0, 2) : write(from)) + write(to);
    }

    /**
     * An action in our own notation, which is also accepted as it stands.
     *
     * @throws NotationException if it names a place off the board
     */
    static String toNotation(String action) {
        String text = action.toLowerCase(Locale.ROOT);
        if (text.length() != 4
                || !isCoordinate(text.charAt(2))
                || !isCoordinate(text.charAt(3))
                || text.equals("pass")) {
            return action;
        }
        String origin = text.substring(0, 2);
        return (origin.endsWith("@") ? action.substring(0, 2) : cell(origin).name()) + cell(text.substring(2));
    }

    /** The {@code POS} of a start; empty unless it is a full board of single pieces that the reader accepts. */
    static Optional<String> writeLayout(Position start) {
        TzaarSetup setup = (TzaarSetup) start.setup();
        StringBuilder layout = new StringBuilder();
        for (Cell cell : POS_ORDER) {
            Piece piece = setup.pieces().get(cell);
            if (piece == null || piece.height() > 1) {
                return Optional.empty();
            }
            layout.append((char) ((piece.side() == Side.FIRST ? 'a' : 'A') + Kind.ALL.indexOf(Kind.of(piece))));
        }
        return setup.phase() == Phase.OPEN && !start.isOver() ? Optional.of(layout.toString()) : Optional.empty();
    }

    static Position parseLayout(String layout) {
        if (!layout.matches("[a-cA-C]{" + Points.COUNT + "}")) {
            throw new NotationException("POS must be " + Points.COUNT + " letters from a to c, in either case, but is "
                    + layout.length() + " characters: " + quote(layout));
        }
        Map<Cell, Piece> pieces = new HashMap<>();
        for (int i = 0; i < Points.COUNT; i++) {
            char letter = layout.charAt(i);
            Kind kind = Kind.ALL.get(Character.toLowerCase(letter) - 'a');
            pieces.put(POS_ORDER.get(i), kind.piece(Character.isLowerCase(letter) ? Side.FIRST : Side.SECOND, 1));
        }
        Position start = new TzaarSetup(pieces, Side.FIRST, Phase.OPEN).toPosition(Set.of());
        return start.isOver() ? PositionText.requireBothSides(start) : start;
    }

    private static boolean isCoordinate(char letter) {
        return letter >= LOWEST && letter < LOWEST + Points.COLUMNS;
    }

    private static String write(Cell cell) {
        return "" + (char) (LOWEST + cell.column()) + (char) (LOWEST + topOf(cell.column()) - cell.row());
    }

    private static Cell cell(String point) {
        int column = point.charAt(0) - LOWEST;
        Cell cell = new Cell(column, topOf(column) - (point.charAt(1) - LOWEST));
        if (Points.index(cell) < 0) {
            throw new NotationException(quote(point) + " is not a point of the board");
        }
        return cell;
    }

    /** The y, counted from 0, of a column's first row. */
    private static int topOf(int column) {
        return Math.min(2 * RADIUS, 3 * RADIUS - column);
    }
}
