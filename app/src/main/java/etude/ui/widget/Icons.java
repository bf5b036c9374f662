package etude.ui.widget;

import javax.swing.Icon;

/** The icons that several panels use. */
public final class Icons {
    public static final Icon FIRST = new LineIcon().line(3.5, 3.5, 3.5, 12.5).line(12, 3.5, 7, 8, 12, 12.5);
    public static final Icon PREVIOUS = new LineIcon().line(10.5, 3.5, 5.5, 8, 10.5, 12.5);
    public static final Icon NEXT = new LineIcon().line(5.5, 3.5, 10.5, 8, 5.5, 12.5);
    public static final Icon LAST = new LineIcon().line(12.5, 3.5, 12.5, 12.5).line(4, 3.5, 9, 8, 4, 12.5);
    public static final Icon PLAY = new LineIcon().solid(5, 3.5, 12.5, 8, 5, 12.5);
    public static final Icon ADD = new LineIcon().line(8, 3, 8, 13).line(3, 8, 13, 8);
    public static final Icon CLOSE = new LineIcon().line(4, 4, 12, 12).line(12, 4, 4, 12);
    public static final Icon BACK = new LineIcon().line(7, 3.5, 2.5, 8, 7, 12.5).line(2.5, 8, 13.5, 8);
    public static final Icon SEARCH = new LineIcon().circle(7, 7, 4.25).line(10.3, 10.3, 13.5, 13.5);
    public static final Icon EDIT = new LineIcon()
            .line(2.5, 13.5, 3.2, 10.2, 11, 2.4, 13.6, 5, 5.8, 12.8, 2.5, 13.5)
            .line(9.3, 4.2, 11.8, 6.7);
    public static final Icon FLIP = new LineIcon()
            .line(5, 13, 5, 3)
            .line(2.3, 5.7, 5, 3, 7.7, 5.7)
            .line(11, 3, 11, 13)
            .line(8.3, 10.3, 11, 13, 13.7, 10.3);

    private Icons() {}
}
