package etude.puzzle;

import etude.game.Position;
import etude.game.Side;
import etude.game.Turn;
import etude.search.Analysis;
import etude.search.Limits;
import java.util.List;

/** Whether a person would enjoy solving an idea. */
enum Appeal {
    DULL,
    /** Greed finds the key, or the game would be won without it. */
    PLAIN,
    GOOD;

    private static final int FEWEST_CHOICES = 6;

    /** With a hole or two left on the board, a guess does as well as thought. */
    private static final int FEWEST_TARGETS = 3;

    private static final int MOST_WINS_IN_1 = 3;
    private static final long PROOF_NODES = 300_000;
    private static final long ESTIMATE_NODES = 40_000;

    /** From this win chance up, the second best turn wins anyway. */
    private static final double WON_ANYWAY = 0.85;

    /** Below this win chance, a defence only puts off the loss. */
    private static final double HOPELESS = 0.2;

    /** Well over {@link Verifier#BEST_MARGIN}, so that a better evaluation is likely to agree. */
    static final double SAFE_MARGIN = 0.42;

    private static final long[] CONFIRMING_NODES = {60_000, Verifier.BEST_NODES, 1_000_000};

    /** Throws {@link UndecidedException} for an idea that is too dear to judge. */
    static Appeal of(Idea idea, Oracle oracle) {
        Choices choices = new Choices(idea.start());
        if (choices.count() < FEWEST_CHOICES || choices.targets() < FEWEST_TARGETS) {
            return DULL;
        }
        Appeal ifItHolds = choices.isGreedy(idea.key()) ? PLAIN : GOOD;
        return switch (idea.goal()) {
            case WIN -> ofWin(idea, choices, ifItHolds, oracle);
            case DEFEND -> saves(idea, oracle) ? ifItHolds : DULL;
            case BEST -> ifItHolds == GOOD && standsOut(idea, oracle) ? GOOD : DULL;
        };
    }

    private static Appeal ofWin(Idea idea, Choices choices, Appeal ifItHolds, Oracle oracle) {
        Position start = idea.start();
        Proofs proofs = oracle.proofs(PROOF_NODES);
        int allowed = idea.turns() == 1 ? MOST_WINS_IN_1 : 1;
        int keys = proofs.winningTurns(start, idea.turns(), allowed + 1).size();
        if (keys > allowed) {
            return DULL;
        }
        Analysis analysis =
                oracle.estimate(start, Limits.NONE.withNodes(ESTIMATE_NODES).withLines(keys + 1));
        if (analysis.lines().get(analysis.lines().size() - 1).winChance() < WON_ANYWAY) {
            return ifItHolds;
        }
        // Saving one turn in a game that most turns win is bookkeeping, not tactics.
        int many = keys + 1 + Math.min(choices.count() / 10, 4);
        List<Turn> slower = proofs.winningTurns(start, idea.turns() + 1, many);
        return slower.size() < many ? PLAIN : DULL;
    }

    /** The key neither wins outright, which would be another goal, nor just loses later. */
    private static boolean saves(Idea idea, Oracle oracle) {
        Side hero = idea.start().sideToMove();
        Position after = idea.key().after();
        Proofs proofs = oracle.proofs(PROOF_NODES);
        return !proofs.wins(after, hero, 1)
                && oracle.chance(after, hero, ESTIMATE_NODES) >= HOPELESS
                && !proofs.wins(after, hero.opponent(), idea.turns() + 1);
    }

    private static boolean standsOut(Idea idea, Oracle oracle) {
        for (long nodes : CONFIRMING_NODES) {
            Analysis analysis =
                    oracle.estimate(idea.start(), Limits.NONE.withNodes(nodes).withLines(2));
            if (Idea.margin(analysis) < SAFE_MARGIN
                    || !Idea.best(analysis).key().after().equals(idea.key().after())) {
                return false;
            }
        }
        return true;
    }
}
