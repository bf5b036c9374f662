package etude.format.page;

import com.samskivert.mustache.Mustache;
import etude.diagram.BoardTheme;
import etude.diagram.GamePainter;
import etude.diagram.MoveArrow;
import etude.diagram.PieceCount;
import etude.diagram.Scene;
import etude.diagram.SvgSheet;
import etude.diagram.SvgSheet.BoardPlan;
import etude.game.Cell;
import etude.game.Game;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.study.Notes;
import etude.study.Ply;
import etude.text.Messages;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What all chapters of a page draw from. Each SVG element and each move is stored once, and known by its index. */
final class PageAssets {
    /** A diagram in the text. It is drawn only as it is written, since a chapter may have thousands. */
    record Figure(String position, Mustache.Lambda svg, String after, String status, List<Count> counts) {}

    /** A figure under the board. Its icon is SVG, or empty. */
    record Count(String icon, String text, String tip, boolean critical) {}

    /**
     * How a move is made on the board.
     *
     * @param from the cells from which it can be begun
     * @param to null for a pass
     * @param direct whether a click on its target is enough
     */
    private record Clicks(
            String text, List<String> from, @Nullable String to, boolean direct) {}

    /** Enough for a stack's height to be read on paper, and not to hide its type. */
    private static final double HEIGHTS_ON_PAPER = 1.3;

    private final SvgSheet sheet;
    private final BoardLooks looks;
    private final Map<String, Integer> elements = new LinkedHashMap<>();
    private final Map<Clicks, Integer> moves = new LinkedHashMap<>();
    private final Map<Count, Integer> counts = new LinkedHashMap<>();

    private PageAssets(BoardLooks looks, SvgSheet sheet) {
        this.looks = looks;
        this.sheet = sheet;
    }

    static PageAssets forScreen(BoardLooks looks) {
        return new PageAssets(looks, new SvgSheet(BoardTheme.LIGHT));
    }

    static PageAssets forPaper(BoardLooks looks) {
        return new PageAssets(looks, new SvgSheet(BoardTheme.LIGHT, HEIGHTS_ON_PAPER));
    }

    Figure figure(Ply ply, Notes notes, List<MoveArrow> arrows) {
        return new Figure(
                ply.position().text(),
                (unused, out) -> out.write(sheet.inline(looks.after(ply, notes).withArrows(arrows))),
                ply.path().isRoot() ? "" : Messages.get("page.after", TurnText.of(ply)),
                ply.position().status(),
                countsOf(ply.position()));
    }

    GamePainter painter(Position position) {
        return looks.scenes().apply(position).painter();
    }

    BoardPlan plan(Position position) {
        return SvgSheet.plan(looks.scenes().apply(position));
    }

    List<Integer> drawing(Ply ply, Notes notes, List<MoveArrow> arrows) {
        return sheet.elements(looks.after(ply, notes).withArrows(arrows)).stream()
                .map(element -> indexIn(elements, element))
                .toList();
    }

    List<Integer> counts(Position position) {
        return countsOf(position).stream().map(count -> indexIn(counts, count)).toList();
    }

    private List<Count> countsOf(Position position) {
        GamePainter painter = painter(position);
        return looks.counts().apply(position).stream()
                .map(count -> {
                    Piece piece = count.piece();
                    return new Count(
                            piece == null ? "" : sheet.icon(painter, piece),
                            count.text(),
                            count.tip(),
                            count.kind() == PieceCount.Kind.CRITICAL);
                })
                .toList();
    }

    List<Integer> moves(Position position, List<Move> offered) {
        Scene scene = looks.scenes().apply(position);
        List<Cell> own = scene.setup().pieces().entrySet().stream()
                .filter(entry -> entry.getValue().side() == position.sideToMove())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        Game game = position.game();
        return offered.stream()
                .map(move -> new Clicks(
                        position.display(move),
                        own.stream()
                                .filter(cell -> scene.startsAt(move, cell))
                                .map(game::display)
                                .toList(),
                        move.to() == null ? null : game.display(move.to()),
                        move.from() == null))
                .map(clicks -> indexIn(moves, clicks))
                .toList();
    }

    /** For the script, after the last chapter. */
    Mustache.Lambda tables() {
        return Templates.packed(new TreeMap<>(Map.of(
                "elements",
                elements.keySet(),
                "moves",
                moves.keySet(),
                "counts",
                counts.keySet(),
                "words",
                PageWords.ofScript())));
    }

    /** What the diagrams refer to, after the last of them. */
    Mustache.Lambda definitions() {
        return (unused, out) -> out.write(sheet.definitions());
    }

    private static <T> int indexIn(Map<T, Integer> table, T value) {
        return table.computeIfAbsent(value, unused -> table.size());
    }
}
