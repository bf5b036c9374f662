package etude.format.page;

import com.samskivert.mustache.Mustache;
import etude.diagram.BoardTheme;
import etude.diagram.Scene;
import etude.diagram.SvgSheet;
import etude.diagram.SvgSheet.BoardPlan;
import etude.game.Cell;
import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import etude.study.Ply;
import etude.study.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What all chapters of a page draw from. Each SVG element and each move is stored once, and known by its index. */
final class PageAssets {
    /** A diagram in the text. It is drawn only as it is written, since a chapter may have thousands. */
    record Figure(String position, Mustache.Lambda svg, String after, String status) {}

    /**
     * How a move is made on the board.
     *
     * @param from the cells from which it can be begun
     * @param to null for a pass
     * @param direct whether a click on its target is enough
     */
    private record Clicks(
            String text, List<String> from, @Nullable String to, boolean direct) {}

    private final SvgSheet sheet = new SvgSheet(BoardTheme.LIGHT);
    private final Function<Position, Scene> scenes;
    private final Map<String, Integer> elements = new LinkedHashMap<>();
    private final Map<Clicks, Integer> moves = new LinkedHashMap<>();

    PageAssets(Function<Position, Scene> scenes) {
        this.scenes = scenes;
    }

    Figure figure(Ply ply, List<Shape> shapes) {
        return new Figure(
                ply.position().text(),
                (unused, out) -> out.write(sheet.inline(scene(ply, shapes))),
                turnText(ply),
                ply.position().status());
    }

    BoardPlan plan(Position position) {
        return SvgSheet.plan(scenes.apply(position));
    }

    List<Integer> drawing(Ply ply, List<Shape> shapes) {
        return sheet.elements(scene(ply, shapes)).stream()
                .map(element -> indexIn(elements, element))
                .toList();
    }

    List<Integer> moves(Position position, List<Move> offered) {
        Scene scene = scenes.apply(position);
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
        return Templates.json(new TreeMap<>(Map.of("elements", elements.keySet(), "moves", moves.keySet())));
    }

    /** What the diagrams refer to, after the last of them. */
    Mustache.Lambda definitions() {
        return (unused, out) -> out.write(sheet.definitions());
    }

    /** The turn that led here as a book writes it, as far as it has gone; empty at the start. */
    static String turnText(Ply ply) {
        List<Move> turn = ply.turnSoFar();
        Ply before = ply;
        for (int i = 0; i < turn.size(); i++) {
            before = before.parent();
        }
        return before.lineText(turn);
    }

    private Scene scene(Ply ply, List<Shape> shapes) {
        return scenes.apply(ply.position()).withLastMoves(ply.turnSoFar()).withShapes(shapes);
    }

    private static <T> int indexIn(Map<T, Integer> table, T value) {
        return table.computeIfAbsent(value, unused -> table.size());
    }
}
