package etude.analysis.review;

import etude.analysis.explain.Explanation;
import etude.analysis.explain.Sentence;

/**
 * What came of a {@link Retry}.
 *
 * @param advice a verdict, the reason, and what to do next. After another error it does not name the better turn
 * @param explanation a sound turn against the game's; another error against the better turn, which it gives away
 */
public record SecondTry(boolean sound, Sentence advice, Explanation explanation) {}
