package etude.diagram;

import etude.game.Move;

/**
 * What a legal move is worth, as the board writes it.
 *
 * @param text up to five characters, such as "62%", "+3" or "W3"
 * @param unsure whether the value is still rough, which makes the label faint
 */
public record MoveLabel(Move move, String text, Tier tier, boolean unsure) {
    /** How much a move loses against the best one, from nothing up. */
    public enum Tier {
        BEST,
        GOOD,
        INACCURACY,
        MISTAKE,
        BLUNDER
    }
}
