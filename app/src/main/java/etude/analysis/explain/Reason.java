package etude.analysis.explain;

import etude.game.Side;

/**
 * One side's measure after the played turn, set against the same after the rival turn. Both lines hold equally many
 * turns, unless one ends the game.
 */
public record Reason(Measure measure, Side side, MeasuredLine played, MeasuredLine rival) {
    public Sentence sentence() {
        return Sentence.of("{} {}", played.sentence(), rival.sentence());
    }
}
