package etude.study;

import etude.game.Margin;
import etude.game.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a review or an opening tree found of the position at a node, kept so that it need not be analysed again.
 *
 * @param firstSideChance the first side's expected score, from 0 to 1
 * @param verdict for the side to move there
 * @param margin for the side to move there; empty in a game that is not decided by counting
 * @param best the solver's line from there, as move texts that nobody has checked; may be empty
 * @param bestChance the first side's expected score in that line, where the check of the next turn found another than the check
 *     of the turn before
 * @param glyph the code of the glyph that the review put on the node, or 0: any other glyph is the user's
 * @param treeNodes how long an opening tree searched for the turns below, or 0
 */
public record Evaluation(
        double firstSideChance,
        Verdict verdict,
        int depth,
        Optional<Margin> margin,
        List<String> best,
        OptionalDouble bestChance,
        int glyph,
        int treeNodes) {
    public Evaluation {
        best = List.copyOf(best);
    }

    public Evaluation(
            double firstSideChance, Verdict verdict, int depth, Optional<Margin> margin, List<String> best, int glyph) {
        this(firstSideChance, verdict, depth, margin, best, OptionalDouble.empty(), glyph, 0);
    }

    public Evaluation(double firstSideChance, Verdict verdict, int depth) {
        this(firstSideChance, verdict, depth, Optional.empty(), List.of(), 0);
    }

    public Evaluation withBestChance(double changed) {
        return new Evaluation(
                firstSideChance, verdict, depth, margin, best, OptionalDouble.of(changed), glyph, treeNodes);
    }

    public Evaluation withGlyph(int changed) {
        return new Evaluation(firstSideChance, verdict, depth, margin, best, bestChance, changed, treeNodes);
    }

    public Evaluation withTreeNodes(int changed) {
        return new Evaluation(firstSideChance, verdict, depth, margin, best, bestChance, glyph, changed);
    }
}
