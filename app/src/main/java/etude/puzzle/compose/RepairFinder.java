package etude.puzzle.compose;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.TurnProver;
import etude.puzzle.UndecidedException;
import etude.puzzle.verify.PuzzleVerifier;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.PuzzleSpec.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Finds the positions, among some, in which a flawed puzzle is sound with the same goal and the same key. */
public final class RepairFinder {
    /** So that one deep proof does not hold up the cheap ones, each round goes over those that the last left undecided. */
    private static final long[] ROUND_NODES = {20_000, 300_000, 5_000_000};

    private static final int MOST = 12;
    private static final long SHORT_SEARCH_NODES = 10_000;

    /** A short search must already see so much of the lead that a best turn needs. */
    private static final double SHORT_SEARCH_SHARE = 0.7;

    /**
     * How a search ended.
     *
     * @param undecided the positions that were too deep to prove
     * @param more whether it stopped for having enough
     */
    public record Result(int found, int undecided, boolean more) {}

    private final Puzzle flawed;
    private final List<Move> key;
    private final PuzzleSearch search;

    /** The key is a whole turn, which an edit may have made illegal in the flawed puzzle. */
    public RepairFinder(Puzzle flawed, List<Move> key, PuzzleSearch search) {
        this.flawed = flawed;
        this.key = List.copyOf(key);
        this.search = search;
    }

    /** Hands over each repair as it is found, and tells {@code progress} the share of the present round that is done. */
    public Result search(List<Position> candidates, Consumer<Position> found, DoubleConsumer progress) {
        List<Position> open = candidates;
        int repairs = 0;
        for (long nodes : ROUND_NODES) {
            List<Position> undecided = new ArrayList<>();
            for (int i = 0; i < open.size(); i++) {
                progress.accept(i / (double) open.size());
                try {
                    if (isSoundFrom(open.get(i), nodes)) {
                        found.accept(open.get(i));
                        if (++repairs == MOST) {
                            return new Result(repairs, 0, true);
                        }
                    }
                } catch (UndecidedException tooDeep) {
                    undecided.add(open.get(i));
                }
            }
            open = undecided;
        }
        return new Result(repairs, open.size(), false);
    }

    private boolean isSoundFrom(Position start, long nodes) {
        Line turn = PuzzleDraft.of(flawed).withStart(start).legalPart(key);
        if (turn.moves().size() < key.size()
                || turn.turns().size() > 1
                || !turn.endsTurn()
                || TurnProver.turnsThat(start, after -> true, 2).size() < 2) {
            return false;
        }
        return flawed.goal() == Goal.BEST ? standsOut(turn) : isOnlySolution(turn, search.proofs(nodes));
    }

    private boolean isOnlySolution(Line turn, TurnProver proofs) {
        Goal goal = flawed.goal();
        int turns = flawed.turns();
        if (!proofs.meets(turn, goal, turns)) {
            return false;
        }
        if (goal == Goal.WIN && proofs.wins(turn.start(), turn.mover(), turns - 1)) {
            return false;
        }
        return proofs.turnsMeeting(turn.start(), goal, turns, 2).size() == 1;
    }

    private boolean standsOut(Line turn) {
        Analysis shortSearch = search.estimate(
                turn.start(), SearchLimits.NONE.withNodes(SHORT_SEARCH_NODES).withLines(2));
        if (!PuzzleSearch.choice(shortSearch).end().equals(turn.end())
                || PuzzleSearch.margin(shortSearch) < SHORT_SEARCH_SHARE * PuzzleSearch.BEST_MARGIN) {
            return false;
        }
        Chapter changed = flawed.chapter().withStart(turn.start(), Node.EMPTY.withLine(MovePath.of(key)));
        return !PuzzleVerifier.verify(new Puzzle(changed), search).isFlawed();
    }
}
