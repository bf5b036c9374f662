package etude.analysis.explain;

import etude.game.Line;

/** Half of a {@link Reason}: the measure's value at the end of one line, and a sentence about that line alone. */
public record MeasuredLine(Line line, int value, Sentence sentence) {}
