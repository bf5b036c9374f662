package etude.ui.setup;

import etude.ui.widget.LineIcon;
import java.awt.geom.Arc2D;
import javax.swing.Icon;

/** The icons of the set-up tools. */
final class SetupIcons {
    static final Icon SET_UP = new LineIcon()
            .line(2.5, 2.5, 6.5, 2.5, 6.5, 6.5, 2.5, 6.5, 2.5, 2.5)
            .circle(11.5, 4.5, 2.2)
            .circle(4.5, 11.5, 2.2)
            .line(11.5, 9, 11.5, 14)
            .line(9, 11.5, 14, 11.5);
    static final Icon ERASE = new LineIcon()
            .line(5.5, 13.5, 2, 10, 9.5, 2.5, 14, 7, 7.5, 13.5)
            .line(5, 7, 9.5, 11.5)
            .line(5.5, 13.5, 13.5, 13.5);
    static final Icon MOVE = new LineIcon().line(3.5, 2, 3.5, 13.5, 6.8, 10.5, 12, 10.3, 3.5, 2);
    static final Icon ROTATE = new LineIcon()
            .outline(new Arc2D.Double(2.5, 2.5, 11, 11, 30, 300, Arc2D.OPEN))
            .line(13.3, 1.8, 13.3, 5.5, 9.6, 5.5);
    static final Icon MIRROR = new LineIcon().line(6, 3, 6, 13, 1.5, 13, 6, 3).solid(10, 3, 10, 13, 14.5, 13);
    static final Icon UPSIDE_DOWN =
            new LineIcon().line(3, 6, 13, 6, 13, 1.5, 3, 6).solid(3, 10, 13, 10, 13, 14.5);
    static final Icon SWAP = new LineIcon().circle(8, 8, 5.75).solid(8, 2.5, 11.7, 4, 13.3, 8, 11.7, 12, 8, 13.5);
    static final Icon CLEAR = new LineIcon()
            .line(2.5, 4.5, 13.5, 4.5)
            .line(6, 4.5, 6, 2.2, 10, 2.2, 10, 4.5)
            .line(4, 4.5, 4.6, 13.8, 11.4, 13.8, 12, 4.5);
    static final Icon UNDO = new LineIcon()
            .line(5.5, 3, 2.5, 6, 5.5, 9)
            .line(2.5, 6, 10, 6)
            .outline(new Arc2D.Double(6.5, 6, 7, 7, 90, -180, Arc2D.OPEN))
            .line(10, 13, 6.5, 13);
    static final Icon REDO = new LineIcon()
            .line(10.5, 3, 13.5, 6, 10.5, 9)
            .line(13.5, 6, 6, 6)
            .outline(new Arc2D.Double(2.5, 6, 7, 7, 90, 180, Arc2D.OPEN))
            .line(6, 13, 9.5, 13);
    static final Icon DIE = new LineIcon()
            .line(2, 2, 14, 2, 14, 14, 2, 14, 2, 2)
            .circle(5.2, 5.2, 0.4)
            .circle(8, 8, 0.4)
            .circle(10.8, 10.8, 0.4);

    private SetupIcons() {}
}
