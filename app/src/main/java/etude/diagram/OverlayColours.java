package etude.diagram;

import java.awt.Color;

/** The colours of what is drawn over a board: deep on a light one, and bright on a dark one. */
enum OverlayColours {
    GREEN(0x178A48, 0x4FDB8C),
    RED(0xD92B2B, 0xFF8078),
    BLUE(0x1B74DE, 0x6DB8FF),
    AMBER(0xE08A00, 0xFFC247),
    ORANGE(0xD9590B, 0xFFA057),
    VIOLET(0x7050E0, 0xC09BFF),
    PINK(0xD13BAA, 0xFF8FE0),
    GREY(0x6D6A66, 0xB0ADA8);

    private final Color deep;
    private final Color bright;

    OverlayColours(int deep, int bright) {
        this.deep = new Color(deep);
        this.bright = new Color(bright);
    }

    static OverlayColours of(etude.study.Shape.Brush brush) {
        return switch (brush) {
            case GREEN -> GREEN;
            case RED -> RED;
            case BLUE -> BLUE;
            case YELLOW -> AMBER;
        };
    }

    Color on(BoardTheme theme) {
        return theme == BoardTheme.DARK ? bright : deep;
    }

    /** White or near black, whichever shows on the colour. */
    static Color against(Color colour) {
        int grey = (3 * colour.getRed() + 6 * colour.getGreen() + colour.getBlue()) / 10;
        return grey < 155 ? Color.WHITE : new Color(0x171A20);
    }
}
