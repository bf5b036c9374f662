package etude.puzzle.mine;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnProver;
import etude.puzzle.UndecidedException;
import etude.puzzle.compose.PuzzleCandidate;
import etude.puzzle.compose.TurnChoices;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import java.util.List;
import java.util.Optional;

/** Whether a person would enjoy solving an idea. */
enum PuzzleInterest {
    DULL,
    /** Greed finds the key, the game would be won without it, or there is little fight. */
    PLAIN,
    GOOD;

    private static final int FEWEST_CHOICES = 6;

    /** With a hole or two left on the board, a guess does as well as thought. */
    private static final int FEWEST_TARGETS = 3;

    /** Opening accidents with a handful of pieces are all alike. */
    private static final int FEWEST_PIECES = 5;

    private static final int SKIRMISH_PIECES = 7;

    /** A lone piece only has to run. */
    private static final int FEWEST_DEFENDERS = 3;

    private static final int MOST_WINS_IN_1 = 3;
    private static final long PROOF_NODES = 60_000;

    /** For looking one turn past the goal. What is too deep for this, a person would not see either. */
    private static final long SEQUEL_NODES = 20_000;

    private static final long ESTIMATE_NODES = 6_000;

    /** From this win chance up, the second best turn wins anyway. */
    private static final double WON_ANYWAY = 0.85;

    /** Below this win chance, a defence only puts off the loss. */
    private static final double HOPELESS = 0.25;

    /** Over {@link PuzzleSearch#BEST_MARGIN}, so that a longer search is likely to agree. */
    private static final double SAFE_MARGIN = 0.33;

    /** The search that chooses a best turn. The verifier's is ten times as long. */
    private static final long CHOOSING_NODES = PuzzleSearch.BEST_NODES / 10;

    /** Throws {@link UndecidedException} for an idea that is too dear to judge. */
    static PuzzleInterest of(PuzzleCandidate idea, Tactics tactics, PuzzleSearch search) {
        TurnChoices choices = new TurnChoices(idea.start(), tactics);
        long pieces = pieces(idea.start(), Side.FIRST) + pieces(idea.start(), Side.SECOND);
        if (choices.count() < FEWEST_CHOICES || choices.targets() < FEWEST_TARGETS || pieces < FEWEST_PIECES) {
            return DULL;
        }
        boolean unopposed = idea.key().end().legalMoves().stream().allMatch(Move::isPass);
        PuzzleInterest ifItHolds = choices.isGreedy(idea.key()) || unopposed || pieces < SKIRMISH_PIECES ? PLAIN : GOOD;
        return switch (idea.goal()) {
            case WIN -> ofWin(idea, choices, ifItHolds, search);
            case DEFEND -> saves(idea, search) ? ifItHolds : DULL;
            case BEST -> ifItHolds == GOOD && standsOut(idea, search) ? GOOD : DULL;
        };
    }

    private static PuzzleInterest ofWin(
            PuzzleCandidate idea, TurnChoices choices, PuzzleInterest ifItHolds, PuzzleSearch search) {
        Position start = idea.start();
        TurnProver proofs = search.proofs(PROOF_NODES);
        int allowed = idea.turns() == 1 ? MOST_WINS_IN_1 : 1;
        int keys = proofs.winningTurns(start, idea.turns(), allowed + 1).size();
        if (keys > allowed) {
            return DULL;
        }
        if (!isWonAnyway(start, keys, search)) {
            return ifItHolds;
        }
        // Saving one turn in a game that most turns win is bookkeeping, not tactics.
        int many = keys + 1 + Math.min(choices.count() / 10, 4);
        Optional<List<Line>> slower = TurnProver.ifCheap(
                () -> Optional.of(search.proofs(SEQUEL_NODES).winningTurns(start, idea.turns() + 1, many)));
        return slower.filter(turns -> turns.size() == many).isPresent() ? DULL : PLAIN;
    }

    /** Whether the best turn but for so many keys looks like winning too. */
    static boolean isWonAnyway(Position start, int keys, PuzzleSearch search) {
        List<ScoredLine> lines = search.estimate(
                        start, SearchLimits.NONE.withNodes(ESTIMATE_NODES).withLines(keys + 1))
                .lines();
        return lines.get(lines.size() - 1).winChance() >= WON_ANYWAY;
    }

    /** The key neither wins outright, which would be another goal, nor just loses later. */
    private static boolean saves(PuzzleCandidate idea, PuzzleSearch search) {
        Side hero = idea.start().sideToMove();
        Position after = idea.key().end();
        TurnProver proofs = search.proofs(PROOF_NODES);
        return pieces(idea.start(), hero) >= FEWEST_DEFENDERS
                && !proofs.wins(after, hero, 1)
                && search.chance(after, hero, ESTIMATE_NODES) >= HOPELESS
                && TurnProver.ifCheap(
                                () -> search.proofs(SEQUEL_NODES).leastWin(after, hero.opponent(), idea.turns() + 1))
                        .isEmpty();
    }

    private static long pieces(Position position, Side side) {
        return position.setup().pieces().values().stream()
                .filter(piece -> piece.side() == side)
                .count();
    }

    private static boolean standsOut(PuzzleCandidate idea, PuzzleSearch search) {
        Analysis analysis = search.estimate(
                idea.start(), SearchLimits.NONE.withNodes(CHOOSING_NODES).withLines(2));
        return PuzzleSearch.margin(analysis) >= SAFE_MARGIN
                && PuzzleSearch.choice(analysis).end().equals(idea.key().end());
    }
}
