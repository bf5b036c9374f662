package etude.puzzle.compose;

import etude.game.Line;
import etude.game.Position;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;

/** Estimates how hard a puzzle is, on the scale of the personal rating. */
final class DifficultyEstimator {
    private static final int BASE = 400;
    private static final int PER_TURN_SEARCHED = 130;
    private static final int PER_TURN_OF_GOAL = 150;
    private static final int PER_DOUBLING_OF_CHOICES = 50;
    private static final int IF_NOT_GREEDY = 150;
    private static final int DEEPEST_TURNS = 7;
    private static final long SEARCH_NODES = 15_000;

    private DifficultyEstimator() {}

    /** From how deep the solver must look to settle on the key, the length of the goal and the breadth of choice. */
    static int estimate(PuzzleCandidate candidate, Tactics tactics, PuzzleSearch search) {
        TurnChoices choices = new TurnChoices(candidate.start(), tactics);
        int turnsAfterKey = switch (candidate.goal()) {
            case WIN -> candidate.turns() - 1;
            case DEFEND -> candidate.turns();
            case BEST -> 2;
        };
        double rating = BASE
                + PER_TURN_SEARCHED * turnsToSettle(candidate.start(), candidate.key(), search)
                + PER_TURN_OF_GOAL * turnsAfterKey
                + PER_DOUBLING_OF_CHOICES * Math.log(choices.count()) / Math.log(2)
                + (choices.isGreedy(candidate.key()) ? 0 : IF_NOT_GREEDY);
        return 10 * (int) Math.round(rating / 10);
    }

    /** The least depth, in both sides' turns, from which every deeper search that is tried chooses the key. */
    private static int turnsToSettle(Position start, Line key, PuzzleSearch search) {
        int settled = 1;
        for (int turns = 1; turns <= DEEPEST_TURNS && !key.end().isOver(); turns++) {
            int depth = turns * key.moves().size();
            Analysis analysis =
                    search.estimate(start, SearchLimits.NONE.withDepth(depth).withNodes(SEARCH_NODES));
            if (!PuzzleSearch.choice(analysis).end().equals(key.end())) {
                settled = turns + 1;
            }
            if (analysis.depth() < depth) {
                break;
            }
        }
        return settled;
    }
}
