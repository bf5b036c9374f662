package etude.diagram;

import static etude.diagram.Geometry.translucent;

import etude.game.Side;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;

/** Paints a forecast: each cell in its likely owner's colour, what a move changes, and the hunted pieces. */
record ForecastPainter(Surface surface, GamePainter game, BoardTheme theme) {
    /** A piece must still stand out on a cell of its own colour. */
    private static final double DEEPEST = 0.72;

    private static final double SIGHT = 0.47;

    void paintUnderPiece(Point2D centre, CellForecast forecast) {
        if (forecast instanceof CellForecast.Owned owned) {
            // On the board's own warm colour, a faint blue would look grey.
            surface.fill(game.highlight(centre), theme.either(0xFBFBFB, 0x44464B));
            surface.fill(game.highlight(centre), translucent(game.colour(owned.favourite()), DEEPEST * owned.lead()));
        } else {
            surface.fill(Geometry.circle(centre, 0.5), translucent(OverlayColours.RED.on(theme), 0.45));
        }
    }

    void paintOverPiece(Point2D centre, CellForecast forecast, boolean pointed) {
        if (!(forecast instanceof CellForecast.Owned owned)) {
            paintSight(centre, SIGHT);
            return;
        }
        if (owned.gainer() != null) {
            paintGain(Geometry.shifted(centre, -0.29, -0.27), 0.22, owned.gainer());
        }
        if (pointed) {
            new BadgePainter(surface)
                    .paintPlate(Geometry.shifted(centre, 0, 0.33), owned.share(), 0.22, game.colour(owned.favourite()));
        }
    }

    void paintGain(Point2D at, double radius, Side gainer) {
        Shape triangle = Geometry.regular(at, 3, radius, 180, 0.04);
        surface.stroke(triangle, Color.WHITE, 0.07);
        surface.fill(triangle, game.colour(gainer));
    }

    /** A ring with four ticks. */
    void paintSight(Point2D centre, double radius) {
        Path2D sight = new Path2D.Double(Geometry.circle(centre, radius));
        for (int quarter = 0; quarter < 4; quarter++) {
            double angle = Math.toRadians(45 + 90 * quarter);
            Point2D rim = Geometry.shifted(centre, radius * Math.cos(angle), radius * Math.sin(angle));
            sight.append(
                    new Line2D.Double(Geometry.towards(rim, centre, 0.1), Geometry.towards(rim, centre, -0.08)), false);
        }
        surface.stroke(sight, OverlayColours.RED.on(theme), 0.06);
    }
}
