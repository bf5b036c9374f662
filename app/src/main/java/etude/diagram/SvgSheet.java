package etude.diagram;

import static etude.diagram.SvgSurface.UNIT;
import static etude.diagram.SvgSurface.number;

import etude.game.Piece;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** SVG diagrams for one document, which share the definitions of their boards and pieces. */
public final class SvgSheet {
    /** What a script needs to show a board: the box that holds it, and each cell's centre by the cell's name. */
    public record BoardPlan(String viewBox, Map<String, List<Long>> centres) {}

    /** A point within every height's badge. A badge that grows from there covers the one that its piece bears. */
    private static final double WITHIN_BADGE = 0.2;

    private final SvgSurface surface = new SvgSurface();
    private final BoardTheme theme;
    private final double heightScale;

    public SvgSheet(BoardTheme theme) {
        this(theme, 1);
    }

    /** One whose stacks bear their heights so many times as large. */
    public SvgSheet(BoardTheme theme, double heightScale) {
        this.theme = theme;
        this.heightScale = heightScale;
    }

    /** An {@code svg} element of one piece alone. */
    public String icon(GamePainter painter, Piece piece) {
        String drawing = surface.draw(icon -> Sprite.of(piece, Geometry.ORIGIN).paint(icon, painter, theme));
        return "<svg viewBox=\"-50 -50 100 100\">" + drawing.strip() + "</svg>";
    }

    /** An {@code svg} element for an HTML page, as wide as the page's style makes it. */
    public String inline(Scene scene) {
        Layout layout = new Layout(scene, true);
        return "<svg viewBox=\"" + viewBox(layout) + "\">\n" + elements(layout) + "</svg>";
    }

    /** The elements of a diagram, the lowest first. Diagrams of like positions have most of them in common. */
    public List<String> elements(Scene scene) {
        return elements(new Layout(scene, true)).lines().toList();
    }

    public static BoardPlan plan(Scene scene) {
        Layout layout = new Layout(scene, true);
        Map<String, List<Long>> centres = new LinkedHashMap<>();
        layout.centres()
                .forEach((cell, at) -> centres.put(
                        scene.setup().game().display(cell),
                        List.of(Math.round(UNIT * at.getX()), Math.round(UNIT * at.getY()))));
        return new BoardPlan(viewBox(layout), centres);
    }

    /** An element of no size that the page must hold too; to be asked for after the last diagram. */
    public String definitions() {
        return "<svg width=\"0\" height=\"0\" style=\"position:absolute\" aria-hidden=\"true\">\n"
                + surface.definitions() + "</svg>\n";
    }

    /** A file of one diagram. */
    String document(Layout layout, int width, int height) {
        String elements = elements(layout);
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"" + width
                + "\" height=\"" + height + "\" viewBox=\"" + viewBox(layout) + "\">\n<title>"
                + layout.setup().text() + "</title>\n"
                + surface.definitions() + elements + "</svg>\n";
    }

    private String elements(Layout layout) {
        return surface.draw(diagram -> {
            diagram.stamp(layout.boardIdentity(), board -> layout.paintBoard(board, theme), new AffineTransform(), 1);
            new ScenePainter(diagram, layout, theme, PointerState.NONE).paint(layout.sprites());
            layout.sprites().stream()
                    .filter(sprite -> heightScale > 1 && sprite.piece().height() > 1)
                    .forEach(sprite -> enlarged(sprite).paintHeight(diagram, layout.painter()));
        });
    }

    private Sprite enlarged(Sprite sprite) {
        double shift = WITHIN_BADGE * (1 - heightScale);
        return Sprite.of(sprite.piece(), Geometry.shifted(sprite.at(), shift, shift))
                .scaled(heightScale, heightScale);
    }

    private static String viewBox(Layout layout) {
        Rectangle2D bounds = layout.bounds();
        return number(UNIT * bounds.getX()) + " " + number(UNIT * bounds.getY()) + " "
                + number(UNIT * bounds.getWidth()) + " " + number(UNIT * bounds.getHeight());
    }
}
