package etude.diagram;

import java.awt.Color;

/**
 * The colours of the board itself. They do not come from the look and feel, since diagrams are drawn without one.
 *
 * @param tile an Ataxx square
 * @param field the TZAAR board, a middle tone on which both white and black stand out
 */
public record BoardTheme(Color frame, Color label, Color tile, Color obstacle, Color field, Color line, Color target) {
    public static final BoardTheme LIGHT = new BoardTheme(
            new Color(0xDCCDB0),
            new Color(0x6B5B40),
            new Color(0xF7F1E3),
            new Color(0x7D705C),
            new Color(0xCBB287),
            new Color(0x8F7750),
            new Color(0x1B7F4B));
    public static final BoardTheme DARK = new BoardTheme(
            new Color(0x272C35),
            new Color(0xA3ADBD),
            new Color(0x454E5E),
            new Color(0x161920),
            new Color(0x5B687C),
            new Color(0x39424F),
            new Color(0x62DD9B));
}
