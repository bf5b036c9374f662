package etude.diagram;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;

/** Installs the styles of Inter, which the boards and the window share. */
public final class BundledFont {
    private BundledFont() {}

    /**
     * Gives whether all are there. Only one thread may install at a time: Java can otherwise lose a style, and the whole
     * window is then in bold.
     */
    public static synchronized boolean install(String... styles) {
        boolean all = true;
        for (String style : styles) {
            all &= FlatInterFont.installStyle(style);
        }
        return all;
    }
}
