package etude.puzzle.compose;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.TurnProver;
import etude.puzzle.verify.PuzzleVerifier;
import etude.puzzle.verify.SoundnessFinding;
import etude.puzzle.verify.SoundnessReport;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.study.Node;
import etude.study.PuzzleSpec.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * Finds the positions, among some, in which a puzzle is sound with the same goal and the same key, and has no second solution
 * later in its main line.
 */
public final class RepairFinder {
    /** So that one deep proof does not hold up the cheap ones, each round goes over those that the last left undecided. */
    private static final long[] ROUND_NODES = {20_000, 300_000, 5_000_000};

    private static final int MOST = 12;
    private static final long SHORT_SEARCH_NODES = 10_000;

    /** A short search must already see so much of the lead that a best turn needs. */
    private static final double SHORT_SEARCH_SHARE = 0.7;

    /** A sound position, and whether a second solution remains later in its line. */
    public record Repair(Position position, boolean leavesAlternative) {}

    /**
     * How a search ended.
     *
     * @param undecided the positions that were too deep to prove
     * @param more whether it stopped for having enough
     */
    public record Result(int found, int undecided, boolean more) {}

    private enum Fitness {
        UNSOUND,
        UNDECIDED,
        HAS_ALTERNATIVE,
        CLEAN
    }

    private final PuzzleDraft draft;
    private final List<Move> key;
    private final boolean flawed;
    private final PuzzleSearch search;

    /**
     * @param key a whole turn, which an edit may have made illegal in the draft
     * @param flawed false if the draft is sound, and has only a later second solution to lose
     */
    public RepairFinder(PuzzleDraft draft, List<Move> key, boolean flawed, PuzzleSearch search) {
        this.draft = draft;
        this.key = List.copyOf(key);
        this.flawed = flawed;
        this.search = search;
    }

    /**
     * Hands over each repair as it is found, and tells {@code progress} the share of the present round that is done. Those
     * that mend a flaw but leave a later second solution come last, if there is room.
     */
    public Result search(List<Position> candidates, Consumer<Repair> found, DoubleConsumer progress) {
        List<Position> open = candidates;
        List<Repair> partial = new ArrayList<>();
        int repairs = 0;
        for (long nodes : ROUND_NODES) {
            List<Position> undecided = new ArrayList<>();
            for (int i = 0; i < open.size(); i++) {
                progress.accept(i / (double) open.size());
                Position start = open.get(i);
                Fitness fitness = TurnProver.ifCheap(() -> Optional.of(fitness(start, nodes)))
                        .orElse(Fitness.UNDECIDED);
                if (fitness == Fitness.UNDECIDED) {
                    undecided.add(start);
                } else if (fitness == Fitness.HAS_ALTERNATIVE && flawed) {
                    partial.add(new Repair(start, true));
                } else if (fitness == Fitness.CLEAN) {
                    found.accept(new Repair(start, false));
                    if (++repairs == MOST) {
                        return new Result(repairs, 0, true);
                    }
                }
            }
            open = undecided;
        }
        partial.stream().limit(MOST - repairs).forEach(found);
        return new Result(Math.min(MOST, repairs + partial.size()), open.size(), repairs + partial.size() > MOST);
    }

    private Fitness fitness(Position start, long nodes) {
        PuzzleDraft changed = draft.withEditedStart(start);
        Line turn = changed.legalPart(key);
        if (turn.moves().size() < key.size()
                || turn.turns().size() > 1
                || !turn.endsTurn()
                || TurnProver.turnsThat(start, after -> true, 2).size() < 2) {
            return Fitness.UNSOUND;
        }
        TurnProver proofs = search.proofs(nodes);
        if (!(draft.goal() == Goal.BEST ? looksBest(turn) : isOnlySolution(turn, proofs))) {
            return Fitness.UNSOUND;
        }
        // The main line that the composer will get on taking the repair.
        Line line = PuzzleDraftSolver.mainLine(changed, turn, search, proofs);
        SoundnessReport report = PuzzleVerifier.verify(changed.puzzle(line, Node.EMPTY, List.of()), search, nodes);
        if (report.has(SoundnessFinding.Topic.UNDECIDED)) {
            return Fitness.UNDECIDED;
        }
        if (report.isFlawed()) {
            return Fitness.UNSOUND;
        }
        return report.has(SoundnessFinding.Topic.ALTERNATIVE) ? Fitness.HAS_ALTERNATIVE : Fitness.CLEAN;
    }

    /** Rules out most changes, at less cost than verifying them. A win in 1 is sound with a second solution too. */
    private boolean isOnlySolution(Line turn, TurnProver proofs) {
        Goal goal = draft.goal();
        int turns = draft.turns();
        if (!proofs.meets(turn, goal, turns)
                || (goal == Goal.WIN && proofs.wins(turn.start(), turn.mover(), turns - 1))) {
            return false;
        }
        return (goal == Goal.WIN && turns == 1)
                || proofs.turnsMeeting(turn.start(), goal, turns, 2).size() == 1;
    }

    private boolean looksBest(Line turn) {
        Analysis shortSearch = search.estimate(
                turn.start(), SearchLimits.NONE.withNodes(SHORT_SEARCH_NODES).withLines(2));
        return PuzzleSearch.choice(shortSearch).end().equals(turn.end())
                && PuzzleSearch.margin(shortSearch) >= SHORT_SEARCH_SHARE * PuzzleSearch.BEST_MARGIN;
    }
}
