package etude.idea;

import etude.game.Line;

/** Half of a {@link Evidence}: the measure's value at the end of one line, and a sentence about that line alone. */
public record MeasuredLine(Line line, int value, Sentence sentence) {}
