package etude.diagram;

import etude.game.Cell;
import etude.game.Setup;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.Collections;

/** The frame of a board of squares, with files and ranks along its lower and left edges. */
final class SquareGrid {
    /** A share of the board's longer side, so that coordinates keep their size on the screen. */
    private static final double MARGIN = 0.057;

    private SquareGrid() {}

    static Shape outline(Setup setup, boolean coordinates) {
        Cell last = Collections.max(setup.cells());
        double margins = 2 * (coordinates ? margin(setup) : 0.1);
        Point2D middle = new Point2D.Double(last.column() / 2.0, -last.row() / 2.0);
        return Geometry.rounded(middle, last.column() + 1 + margins, last.row() + 1 + margins, 0.18);
    }

    private static double margin(Setup setup) {
        Cell last = Collections.max(setup.cells());
        return MARGIN * (Math.max(last.column(), last.row()) + 1);
    }

    static void paintCoordinates(Surface surface, Layout layout, BoardTheme theme) {
        double margin = margin(layout.setup());
        double size = 0.525 * margin;
        double left = layout.bounds().getMinX();
        double bottom = layout.bounds().getMaxY();
        boolean filesRunAcross = Math.abs(layout.centre(new Cell(0, 0)).getY()
                        - layout.centre(new Cell(1, 0)).getY())
                < 0.5;
        layout.centres().forEach((cell, centre) -> {
            String file = cell.name().substring(0, 1);
            String rank = cell.name().substring(1);
            if (bottom - centre.getY() < margin + 1) {
                surface.text(filesRunAcross ? file : rank, centre.getX(), bottom - size - 0.02, size, theme.label());
            }
            if (centre.getX() - left < margin + 1) {
                surface.text(filesRunAcross ? rank : file, left + size, centre.getY(), size, theme.label());
            }
        });
    }
}
