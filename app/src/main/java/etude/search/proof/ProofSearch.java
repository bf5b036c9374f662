package etude.search.proof;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.search.EndingBoard;
import etude.search.NodeBudget;
import etude.search.Score;
import etude.search.ScoredLine;
import etude.search.SearchBoard;
import etude.search.SearchLimits;
import etude.search.Searchable;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One thread's work towards a proof of one position, a slice of nodes at a time; the table carries the work from one
 * slice to the next, and between threads. A climb, with every move and one more turn at a time, finds short wins and
 * the least N. A hunt, in which the favoured side tries only its likelier moves, finds long wins sooner. Where the game
 * ends in a count, an {@link EndingSearch} proves draws and margins, and takes over from the hunt near the end.
 */
public final class ProofSearch {
    /** From this estimate up a side is worth a hunt. */
    private static final int FAVOURED = Score.PER_LOGIT;

    /** A search that is seldom the first to succeed gets one node in this many. */
    private static final int SMALL_PART = 12;

    /** With so few squares unfilled an ending is mostly solved in seconds, and with a few more at times. */
    private static final int CLOSE_ENDING = 5;

    private static final int FAR_ENDING = 8;

    private static final int SPARE_TURNS = 3;
    private static final int MOST_EFFORT = 30;

    private final Position position;
    private final SearchLimits limits;
    private final NodeBudget budget;
    private final AtomicReference<Proof> shared;
    private final SearchBoard board;
    private final Contender mover;
    private final Contender waiter;
    private final @Nullable EndingSearch ending;
    private final int unfilled;

    /** One side's prospects. */
    private final class Contender {
        final Side side;
        final ForcedWinSearch attack;

        /** It has no win in fewer turns than this. */
        int climbed;

        /** At this effort, the hunt has found no win in fewer turns than {@link #hunted}. */
        int effort = 1;

        int hunted;

        Contender(Side side, Prover prover) {
            this.side = side;
            this.attack = prover.attack(position, side);
        }

        boolean canClimb() {
            return climbed <= ForcedWinSearch.MAX_TURNS;
        }
    }

    /** What one call may use. Once something is proven, its line may take all that is left. */
    public record Slice(long nodes, long nodesLeft, BooleanSupplier stop) {}

    /** @param shared what all the threads have proven */
    public ProofSearch(Position position, SearchLimits limits, Prover prover, AtomicReference<Proof> shared) {
        this.position = position;
        this.limits = limits;
        this.shared = shared;
        budget = prover.budget();
        mover = new Contender(position.sideToMove(), prover);
        waiter = new Contender(position.sideToMove().opponent(), prover);
        board = mover.attack.board();
        ending = board instanceof EndingBoard counted ? prover.ending(counted) : null;
        unfilled = board instanceof EndingBoard counted ? counted.unfilled() : Integer.MAX_VALUE;
    }

    /** Whether all that the limits ask for is proven. */
    public boolean isEnough() {
        Proof proof = proof();
        return proof.verdict().isProven() && !wantsShorter(proof) && !wantsMargin(proof);
    }

    /** Whether nothing is left to try. */
    public boolean isExhausted() {
        Proof proof = proof();
        if (!proof.verdict().isProven()) {
            return ending == null && !mover.canClimb() && !waiter.canClimb();
        }
        return !wantsMargin(proof) && !(wantsShorter(proof) && winner(proof).canClimb());
    }

    /** How many nodes it deserves for each of the pruned search's. Those of an ending are several times quicker. */
    public double share(ScoredLine estimate) {
        int lead = Math.abs(estimate.score());
        if (unfilled <= CLOSE_ENDING) {
            return 32;
        }
        if (lead >= Score.WINNING || proof().verdict().isProven()) {
            return 16;
        }
        return lead >= 2 * Score.PER_LOGIT || unfilled <= FAR_ENDING ? 4 : 0.15;
    }

    /** Whether the game ends in a count, and is too far from it for that to be proven. */
    public static boolean isFarFromTheCount(Position position) {
        Searchable game = Searchable.of(position);
        return game.searchBoard(game.model()) instanceof EndingBoard counted && counted.unfilled() > FAR_ENDING;
    }

    /** Returns at the slice's end, or soon after the proof has grown. */
    public void advance(ScoredLine estimate, Slice slice) {
        Proof proof = proof();
        if (proof.verdict().isProven()) {
            sharpen(proof, estimate, slice);
            return;
        }
        boolean nearEnd = unfilled <= FAR_ENDING;
        boolean hunting = Math.abs(estimate.score()) >= FAVOURED && unfilled > CLOSE_ENDING;
        long small = slice.nodes() / SMALL_PART + 1;
        budget.grant(nearEnd ? small / 2 : hunting ? small : slice.nodes(), slice.stop());
        climb(estimate, slice);
        if (hunting && !proof().verdict().isProven()) {
            budget.grant(nearEnd ? small : slice.nodes(), slice.stop());
            hunt(estimate.score() > 0 ? mover : waiter, estimate, slice);
        }
        if (!proof().verdict().isProven()) {
            narrow(estimate, nearEnd ? slice.nodes() : small, slice);
        }
    }

    private void sharpen(Proof proof, ScoredLine estimate, Slice slice) {
        if (wantsShorter(proof)) {
            Contender winner = winner(proof);
            budget.grant(slice.nodes() / (wantsMargin(proof) ? 4 : 1) + 1, slice.stop());
            while (!proof().isSettled() && winner.canClimb() && !budget.isSpent()) {
                climbRung(winner, estimate, slice);
            }
        }
        if (wantsMargin(proof())) {
            narrow(estimate, slice.nodes(), slice);
        }
    }

    private void narrow(ScoredLine estimate, long nodes, Slice slice) {
        Proof known = proof();
        if (ending != null && !known.isExact()) {
            double expected = board.expectedMargin(estimate.score()).orElse(Integer.signum(estimate.score()));
            publish(ending.advance(known, expected, nodes, slice));
        }
    }

    private void climb(ScoredLine estimate, Slice slice) {
        while (!proof().verdict().isProven() && (mover.canClimb() || waiter.canClimb()) && !budget.isSpent()) {
            climbRung(mover.climbed <= waiter.climbed ? mover : waiter, estimate, slice);
        }
    }

    private void climbRung(Contender hero, ScoredLine estimate, Slice slice) {
        Proof proof = proof();
        boolean known = proof.verdict().isDecisive()
                && hero.side == winner(proof).side
                && hero.climbed == proof.verdict().turns();
        if (known || hero.attack.succeeds(hero.climbed, ForcedWinSearch.FULL_EFFORT)) {
            announce(hero, hero.climbed, ForcedWinSearch.FULL_EFFORT, estimate, slice);
        } else if (!budget.isSpent()) {
            hero.climbed++;
        }
    }

    /** A hunt that fails in a few more turns than the climb has ruled out was too narrow, and starts again wider. */
    private void hunt(Contender hero, ScoredLine estimate, Slice slice) {
        while (hero.effort <= MOST_EFFORT) {
            int turns = Math.max(hero.hunted, hero.climbed);
            if (turns > Math.min(ForcedWinSearch.MAX_TURNS, hero.climbed + SPARE_TURNS)) {
                hero.effort += 1 + hero.effort / 2;
                hero.hunted = 0;
            } else if (hero.attack.succeeds(turns, hero.effort)) {
                announce(
                        hero,
                        turns,
                        turns == hero.climbed ? ForcedWinSearch.FULL_EFFORT : hero.effort,
                        estimate,
                        slice);
                return;
            } else if (budget.isSpent()) {
                return;
            } else {
                hero.hunted = turns + 1;
            }
        }
        climb(estimate, slice);
    }

    private void announce(Contender winner, int turns, int effort, ScoredLine estimate, Slice slice) {
        budget.grant(slice.nodesLeft(), slice.stop());
        List<Move> found = ProofLines.win(winner.attack, turns, effort);
        boolean losing = winner.side != position.sideToMove();
        if (holdsATurn(found) || losing) {
            // A least N comes with its whole line; one cut short could hide a tougher defence.
            boolean whole = effort == ForcedWinSearch.FULL_EFFORT
                    && position.playAll(found).isOver();
            Verdict verdict = losing ? Verdict.loss(turns, whole) : Verdict.win(turns, whole);
            int least = board instanceof EndingBoard counted ? counted.leastWinningMargin(2 * turns + 1) : 1;
            Proof proof = proof().with(verdict, holdsATurn(found) ? found : estimate.moves());
            publish(losing ? proof.within(-MarginBounds.MOST, -least) : proof.within(least, MarginBounds.MOST));
        }
    }

    private boolean holdsATurn(List<Move> moves) {
        return !moves.isEmpty() && Line.firstTurnOf(position, moves).endsTurn();
    }

    private boolean wantsShorter(Proof proof) {
        return limits.proofs() == SearchLimits.Proofs.SHORTEST && !proof.isSettled();
    }

    private boolean wantsMargin(Proof proof) {
        return limits.exactMargin() && ending != null && !proof.isExact();
    }

    private Contender winner(Proof proof) {
        return proof.verdict().kind() == Verdict.Kind.WIN ? mover : waiter;
    }

    private Proof proof() {
        return Objects.requireNonNull(shared.get());
    }

    private void publish(Proof found) {
        shared.accumulateAndGet(found, Proof::and);
    }
}
