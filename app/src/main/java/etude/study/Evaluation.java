package etude.study;

import etude.game.Verdict;

/**
 * What a review found of the position at a node, kept so that it need not be analysed again.
 *
 * @param firstSideChance the first side's expected score, from 0 to 1
 * @param verdict for the side to move there
 */
public record Evaluation(double firstSideChance, Verdict verdict, int depth) {}
