package etude.diagram;

import static etude.diagram.Geometry.ORIGIN;

import etude.game.Side;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.function.BiConsumer;

/** A sample of something that a board shows, drawn by the same painters. It lies round the origin, in cells. */
public record LegendSign(double width, BiConsumer<Surface, BoardTheme> drawing) {
    public static final double HEIGHT = 0.62;

    private static final Line2D COURSE = new Line2D.Double(-0.36, 0, 0.42, 0);
    private static final double ARROW_WIDTH = 0.9;

    /** The arrow, or the ring of a move with no origin. */
    public static LegendSign of(MoveArrow arrow) {
        ArrowStyle style = ArrowStyle.of(arrow.role());
        return arrow.move().from() == null
                ? new LegendSign(HEIGHT, (surface, theme) -> style.paintRing(surface, theme, ORIGIN, 0.23))
                : arrow(style, 1);
    }

    static LegendSign secondAction() {
        return arrow(new ArrowStyle(OverlayColours.GREY, ArrowStyle.Shaft.SOLID), 2);
    }

    static LegendSign previewed(boolean own) {
        return arrow(own ? ArrowStyle.OWN_PREVIEW : ArrowStyle.OTHER_PREVIEW, 1);
    }

    private static LegendSign arrow(ArrowStyle style, int heads) {
        return new LegendSign(ARROW_WIDTH, (surface, theme) -> style.paintArrow(surface, theme, COURSE, 0.15, heads));
    }

    /** The colour of such a move's label, in the shape of its piece's sign. */
    public static LegendSign of(MoveLabel.Tier tier) {
        return new LegendSign(
                0.44,
                (surface, theme) ->
                        surface.fill(ValuePainter.sign(ORIGIN, tier, 1.5), ValuePainter.colour(tier, theme)));
    }

    public static LegendSign owned(GamePainter game, Side side) {
        return new LegendSign(
                0.5,
                (surface, theme) -> surface.fill(
                        Geometry.rounded(ORIGIN, 0.48, 0.48, 0.08), Geometry.translucent(game.colour(side), 0.7)));
    }

    public static LegendSign gain(GamePainter game, Side side) {
        return new LegendSign(
                0.5,
                (surface, theme) ->
                        new ForecastPainter(surface, game, theme).paintGain(new Point2D.Double(0, 0.05), 0.28, side));
    }

    public static LegendSign hunted(GamePainter game) {
        return new LegendSign(
                HEIGHT, (surface, theme) -> new ForecastPainter(surface, game, theme).paintSight(ORIGIN, 0.22));
    }
}
