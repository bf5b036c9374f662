package etude.puzzle.compose;

import etude.game.Line;
import etude.game.Position;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnChoices;
import etude.puzzle.TurnProver;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.study.PuzzleSpec.Goal;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Estimates a puzzle's difficulty from how a ladder of simulated players fares with it. A player must think of each right
 * turn, and then see by a search of its depth that this is the best. Their chances are worked out and not drawn, and one
 * short search for each turn serves them all.
 */
final class PlayerLadder {
    /**
     * A simulated player.
     *
     * @param looks how many turns it thinks of, drawn mostly by how much they tempt
     * @param depth how many turns ahead it looks, of both sides. With 0 it plays the first that it thinks of
     */
    private record Rung(int rating, int looks, int depth) {}

    private static final List<Rung> RUNGS = List.of(
            new Rung(600, 1, 0),
            new Rung(800, 3, 1),
            new Rung(1000, 6, 1),
            new Rung(1200, 12, 2),
            new Rung(1400, 25, 3),
            new Rung(1600, 50, 4),
            new Rung(1800, 100, 5),
            new Rung(2000, 200, 6),
            new Rung(2200, 400, 8),
            new Rung(2400, 800, 10));

    private static final long SEARCH_NODES = 20_000;
    private static final long PROOF_NODES = 20_000;

    /** A turn that tempts so much more, in standard deviations of the position's turns, comes to mind e times as often. */
    private static final double TEMPTATION_SCALE = 0.7;

    /** The share of turns that come to mind by chance, however little they tempt. */
    private static final double BY_CHANCE = 0.25;

    /** The chance of a slip at any one turn, which makes a long solution harder than its hardest turn. */
    private static final double SLIP = 0.06;

    private static final int LEAST = 400;
    private static final int MOST = 2800;
    private static final int STEP = 10;

    private final Tactics tactics;
    private final PuzzleSearch search;

    PlayerLadder(Tactics tactics, PuzzleSearch search) {
        this.tactics = tactics;
        this.search = search;
    }

    /** The rating at which, by Elo's formula, the ladder would solve as much as it does. The puzzle must have a solution. */
    int rate(Puzzle puzzle) {
        double[] chances = new double[RUNGS.size()];
        Arrays.fill(chances, 1);
        List<Line> turns = puzzle.solution().orElseThrow().wholeTurns();
        int asked = puzzle.goal() == Goal.DEFEND ? 1 : puzzle.turns();
        for (int i = 0; i < asked && 2 * i < turns.size(); i++) {
            Line stored = turns.get(2 * i);
            passTurn(chances, stored.start(), rightEnds(puzzle, stored, asked - i), depthOfProof(puzzle, asked - i));
        }
        double solved = Arrays.stream(chances).sum();
        int rating = LEAST;
        while (rating < MOST && expectedSolvers(rating) > solved) {
            rating += STEP;
        }
        return rating;
    }

    /** A player who looks well past the end of a proof sees it, even where the pruned search passes it over. */
    private static int depthOfProof(Puzzle puzzle, int turnsLeft) {
        return switch (puzzle.goal()) {
            case WIN -> 2 * turnsLeft + 1;
            case DEFEND -> 2 * puzzle.turns() + 2;
            case BEST -> Integer.MAX_VALUE;
        };
    }

    private static double expectedSolvers(int difficulty) {
        return RUNGS.stream()
                .mapToDouble(rung -> 1 / (1 + Math.pow(10, (difficulty - rung.rating) / 400.0)))
                .sum();
    }

    /** A win's key is the only one, but its last turn and those between need not be. */
    private Set<Position> rightEnds(Puzzle puzzle, Line stored, int turnsLeft) {
        Set<Position> ends = new HashSet<>(Set.of(stored.end()));
        if (puzzle.goal() == Goal.WIN && (turnsLeft == 1 || turnsLeft < puzzle.turns())) {
            TurnProver.ifCheap(() -> Optional.of(search.fresh()
                            .proofs(PROOF_NODES)
                            .winningTurns(stored.start(), turnsLeft, Integer.MAX_VALUE)))
                    .ifPresent(wins -> wins.forEach(win -> ends.add(win.end())));
        }
        return ends;
    }

    /** Multiplies each player's chance by that of making a right turn here. */
    private void passTurn(double[] chances, Position position, Set<Position> right, int depthOfProof) {
        List<Line> turns = Line.turnsFrom(position);
        if (turns.stream().allMatch(turn -> right.contains(turn.end()))) {
            return;
        }
        double share = shareOfAttention(turns, right);
        int actions = turns.stream().mapToInt(turn -> turn.moves().size()).max().orElseThrow();
        List<Analysis> byDepth = search.estimateByDepth(
                position,
                SearchLimits.NONE.withNodes(SEARCH_NODES).withDepth(actions * RUNGS.get(RUNGS.size() - 1).depth));
        for (int i = 0; i < chances.length; i++) {
            Rung rung = RUNGS.get(i);
            // Each action that it thinks of suggests some ways to go on.
            double thinksOfIt = 1 - Math.pow(1 - share, Math.pow(rung.looks, (actions + 1) / 2.0));
            boolean seesIt = rung.depth == 0
                    || rung.depth >= depthOfProof
                    || right.contains(choice(byDepth, actions * rung.depth).end());
            chances[i] *= (1 - SLIP) * (seesIt ? thinksOfIt : share);
        }
    }

    /** The chance that a turn which comes to mind is a right one. */
    private double shareOfAttention(List<Line> turns, Set<Position> right) {
        double[] tempting = turns.stream()
                .mapToDouble(turn -> TurnChoices.temptation(turn, tactics))
                .toArray();
        double mean = Arrays.stream(tempting).average().orElseThrow();
        double deviation = Math.sqrt(Arrays.stream(tempting)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElseThrow());
        double all = 0;
        double onRight = 0;
        for (int i = 0; i < tempting.length; i++) {
            double weight = deviation == 0 ? 1 : Math.exp((tempting[i] - mean) / deviation / TEMPTATION_SCALE);
            all += weight;
            onRight += right.contains(turns.get(i).end()) ? weight : 0;
        }
        long rightTurns =
                turns.stream().filter(turn -> right.contains(turn.end())).count();
        return (1 - BY_CHANCE) * onRight / all + BY_CHANCE * rightTurns / turns.size();
    }

    /** That of the deepest search within the depth. */
    private static Line choice(List<Analysis> byDepth, int depth) {
        return PuzzleSearch.choice(byDepth.stream()
                .filter(analysis -> analysis.depth() <= depth)
                .reduce((shallower, deeper) -> deeper)
                .orElse(byDepth.get(0)));
    }
}
