package etude.puzzle.mine;

import etude.analysis.Threat;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnChoices;
import etude.puzzle.TurnProver;
import etude.puzzle.UndecidedException;
import etude.puzzle.compose.PuzzleCandidate;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import java.util.List;
import java.util.Optional;

/** Whether a person would enjoy solving a candidate. */
enum PuzzleInterest {
    DULL,
    /** The key is obvious, the game would be won without it, or there is little on the board to think about. */
    PLAIN,
    GOOD;

    private static final int FEWEST_CHOICES = 6;

    /** With a hole or two left on the board, a guess does as well as thought. */
    private static final int FEWEST_TARGETS = 3;

    /** Opening accidents with a handful of pieces are all alike. */
    private static final int FEWEST_PIECES = 5;

    /** With fewer, trying every turn is as quick as thinking. */
    private static final int FEWEST_PIECES_IF_GOOD = 14;

    /** With fewer, a best turn is found by counting to the end, and not by an idea. */
    private static final int FEWEST_TARGETS_IF_GOOD = 6;

    /** With fewer pieces, a defence is just a move out of reach. */
    private static final int FEWEST_DEFENDERS = 3;

    private static final int MOST_REPLIES_WITHOUT_A_THREAT = 24;
    private static final int MOST_WINS_IN_1 = 3;
    private static final long PROOF_NODES = 60_000;

    /** For looking one turn past the goal. What is too deep for this, a person would not see either. */
    private static final long CONTINUATION_NODES = 20_000;

    private static final long ESTIMATE_NODES = 6_000;

    /** From this win chance up, the second best turn wins anyway. */
    private static final double WON_ANYWAY = 0.85;

    /** Below this win chance, a defence only puts off the loss. */
    private static final double HOPELESS = 0.25;

    /** Throws {@link UndecidedException} for a candidate whose proofs take too long. */
    static PuzzleInterest of(PuzzleCandidate candidate, Tactics tactics, PuzzleSearch search) {
        TurnChoices choices = new TurnChoices(candidate.start(), tactics);
        if (choices.count() < FEWEST_CHOICES
                || choices.targets() < FEWEST_TARGETS
                || pieces(candidate.start()) < FEWEST_PIECES) {
            return DULL;
        }
        PuzzleInterest baseInterest = looksPlain(candidate, choices, tactics) ? PLAIN : GOOD;
        return switch (candidate.goal()) {
            case WIN -> ofWin(candidate, choices, baseInterest, search);
            case DEFEND -> saves(candidate, search) ? baseInterest : DULL;
            case BEST -> choices.isObvious(candidate.key()) ? DULL : baseInterest;
        };
    }

    /** As far as that can be told without a search. */
    static boolean looksPlain(PuzzleCandidate candidate, Tactics tactics) {
        return looksPlain(candidate, new TurnChoices(candidate.start(), tactics), tactics);
    }

    private static boolean looksPlain(PuzzleCandidate candidate, TurnChoices choices, Tactics tactics) {
        Line key = candidate.key();
        int turns = candidate.turns();
        boolean unopposed = key.end().legalMoves().stream().allMatch(Move::isPass);
        return unopposed
                || choices.isObvious(key)
                || tactics.isPlain(key, candidate.goal())
                || pieces(key.start()) < FEWEST_PIECES_IF_GOOD
                || switch (candidate.goal()) {
                    case WIN -> turns == 1 || turns > tactics.longestClearWin() || (turns > 2 && isDiffuse(key));
                    case DEFEND -> false;
                    case BEST -> choices.goesWhereGreedDoes(key) || choices.targets() < FEWEST_TARGETS_IF_GOOD;
                };
    }

    /** A long win whose key threatens nothing at once is found only by going through the replies, and they are too many. */
    private static boolean isDiffuse(Line key) {
        return Line.turnsFrom(key.end()).size() > MOST_REPLIES_WITHOUT_A_THREAT
                && Threat.position(key.end()).stream()
                        .flatMap(again -> Line.turnsFrom(again).stream())
                        .noneMatch(Line::endsInWin);
    }

    private static PuzzleInterest ofWin(
            PuzzleCandidate candidate, TurnChoices choices, PuzzleInterest baseInterest, PuzzleSearch search) {
        Position start = candidate.start();
        TurnProver proofs = search.proofs(PROOF_NODES);
        int allowed = candidate.turns() == 1 ? MOST_WINS_IN_1 : 1;
        int keys = proofs.winningTurns(start, candidate.turns(), allowed + 1).size();
        if (keys > allowed) {
            return DULL;
        }
        if (chanceWithout(start, keys, search) < WON_ANYWAY) {
            return baseInterest;
        }
        // If many turns win just one turn later, the fastest teaches nothing.
        int many = keys + 1 + Math.min(choices.count() / 10, 4);
        Optional<List<Line>> slower = TurnProver.ifCheap(
                () -> Optional.of(search.proofs(CONTINUATION_NODES).winningTurns(start, candidate.turns() + 1, many)));
        return slower.filter(turns -> turns.size() == many).isPresent() ? DULL : PLAIN;
    }

    /** Whether the second best turn looks like winning too. */
    static boolean isWonAnyway(Position start, PuzzleSearch search) {
        return chanceWithout(start, 1, search) >= WON_ANYWAY;
    }

    /** That of the best turn but for so many keys. */
    private static double chanceWithout(Position start, int keys, PuzzleSearch search) {
        List<ScoredLine> lines = search.estimate(
                        start, SearchLimits.NONE.withNodes(ESTIMATE_NODES).withLines(keys + 1))
                .lines();
        return lines.get(lines.size() - 1).winChance();
    }

    /** The key neither wins outright, which would be another goal, nor just loses later. */
    private static boolean saves(PuzzleCandidate candidate, PuzzleSearch search) {
        Side hero = candidate.start().sideToMove();
        Position after = candidate.key().end();
        TurnProver proofs = search.proofs(PROOF_NODES);
        return pieces(candidate.start(), hero) >= FEWEST_DEFENDERS
                && !proofs.wins(after, hero, 1)
                && search.chance(after, hero, ESTIMATE_NODES) >= HOPELESS
                && TurnProver.ifCheap(() -> search.proofs(CONTINUATION_NODES)
                                .leastWin(after, hero.opponent(), candidate.turns() + 1))
                        .isEmpty();
    }

    private static long pieces(Position position, Side side) {
        return position.setup().pieces().values().stream()
                .filter(piece -> piece.side() == side)
                .count();
    }

    private static long pieces(Position position) {
        return pieces(position, Side.FIRST) + pieces(position, Side.SECOND);
    }
}
