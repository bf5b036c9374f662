package etude.diagram;

import java.awt.Color;

/** The colours of the board itself. They do not come from the look and feel, since diagrams are drawn without one. */
public enum BoardTheme {
    LIGHT,
    DARK;

    Color frame() {
        return either(0xDCCDB0, 0x272C35);
    }

    /** For coordinates. */
    public Color label() {
        return either(0x6B5B40, 0xA3ADBD);
    }

    /** A square of a board of squares. */
    Color tile() {
        return either(0xF7F1E3, 0x454E5E);
    }

    public Color obstacle() {
        return either(0x7D705C, 0x161920);
    }

    /** A board of lines: a middle tone, on which both white and black stand out. */
    public Color field() {
        return either(0xCBB287, 0x5B687C);
    }

    public Color line() {
        return either(0x715B37, 0xB8C2D2);
    }

    Color either(int light, int dark) {
        return new Color(this == DARK ? dark : light);
    }
}
