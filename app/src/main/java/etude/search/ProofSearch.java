package etude.search;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Works towards a verdict on one position, a slice of nodes at a time; the prover's table carries the work from one slice
 * to the next. A hunt, in which the favoured side tries only its likelier moves, finds long wins soon. A climb, with
 * every move and one more turn at a time, finds the least N, and whatever the hunt misses.
 */
final class ProofSearch {
    /** From this estimate up a side is worth a hunt, and below it a draw is worth a try. */
    private static final int FAVOURED = Score.PER_LOGIT;

    /** The climb gets one node in this many while there is a hunt. */
    private static final int CLIMB_PART = 12;

    private static final int SPARE_TURNS = 3;
    private static final int MOST_EFFORT = 30;

    private final Position position;
    private final Prover prover;
    private final Budget budget;
    private final Contender mover;
    private final Contender waiter;

    private int drawTurns;
    private Verdict verdict = Verdict.UNKNOWN;
    private List<Move> line = List.of();

    /** One side's prospects. */
    private final class Contender {
        final Side side;
        final Attack attack;

        /** It has no win in fewer turns than this. */
        int climbed;

        /** At this effort, the hunt has found no win in fewer turns than {@link #hunted}. */
        int effort = 1;

        int hunted;

        Contender(Side side) {
            this.side = side;
            this.attack = prover.attack(position, side, false);
        }
    }

    /** What one call may use. Once something is proven, its line may take all that is left. */
    record Slice(long nodes, long nodesLeft, BooleanSupplier stop) {}

    ProofSearch(Position position, Prover prover) {
        this.position = position;
        this.prover = prover;
        budget = prover.budget();
        mover = new Contender(position.sideToMove());
        waiter = new Contender(position.sideToMove().opponent());
    }

    Verdict verdict() {
        return verdict;
    }

    /** With a verdict, a line that holds at least its first turn. */
    List<Move> line() {
        return line;
    }

    /** Whether nothing is left to prove. */
    boolean isSettled() {
        return verdict.shortest() || verdict.kind() == Verdict.Kind.DRAW;
    }

    /** Whether nothing is left to try. */
    boolean isExhausted() {
        return isSettled() || Math.min(mover.climbed, waiter.climbed) > Attack.MAX_TURNS;
    }

    /** Returns at the slice's end, or as soon as the verdict changes. */
    void advance(ScoredLine estimate, Slice slice) {
        if (verdict.isDecisive()) {
            budget.grant(slice.nodes(), slice.stop());
            shorten(verdict.kind() == Verdict.Kind.WIN ? mover : waiter, estimate, slice);
            return;
        }
        boolean favoured = Math.abs(estimate.score()) >= FAVOURED;
        budget.grant(slice.nodes() / (favoured ? CLIMB_PART : 2) + 1, slice.stop());
        climb(estimate, slice);
        if (verdict.isProven()) {
            return;
        }
        budget.grant(favoured ? slice.nodes() : slice.nodes() / 2, slice.stop());
        if (favoured) {
            hunt(estimate.score() > 0 ? mover : waiter, estimate, slice);
        } else if (mover.attack.board().hasDraws()) {
            seekDraw(slice);
        }
    }

    private void climb(ScoredLine estimate, Slice slice) {
        while (!isExhausted() && !budget.isSpent()) {
            climbRung(mover.climbed <= waiter.climbed ? mover : waiter, estimate, slice);
        }
    }

    private void shorten(Contender winner, ScoredLine estimate, Slice slice) {
        while (!isSettled() && !budget.isSpent()) {
            climbRung(winner, estimate, slice);
        }
    }

    private void climbRung(Contender hero, ScoredLine estimate, Slice slice) {
        boolean known = verdict.isDecisive() && hero.climbed == verdict.turns();
        if (known || hero.attack.succeeds(hero.climbed, Attack.FULL_EFFORT)) {
            announce(hero, hero.climbed, Attack.FULL_EFFORT, estimate, slice);
        } else if (!budget.isSpent()) {
            hero.climbed++;
        }
    }

    /** A hunt that fails in a few more turns than the climb has ruled out was too narrow, and starts again wider. */
    private void hunt(Contender hero, ScoredLine estimate, Slice slice) {
        while (hero.effort <= MOST_EFFORT) {
            int turns = Math.max(hero.hunted, hero.climbed);
            if (turns > Math.min(Attack.MAX_TURNS, hero.climbed + SPARE_TURNS)) {
                hero.effort += 1 + hero.effort / 2;
                hero.hunted = 0;
            } else if (hero.attack.succeeds(turns, hero.effort)) {
                announce(hero, turns, turns == hero.climbed ? Attack.FULL_EFFORT : hero.effort, estimate, slice);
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
        boolean shortest = effort == Attack.FULL_EFFORT;
        // A least N comes with its whole line; one cut short could hide a tougher defence.
        boolean whole = shortest && position.playAll(found).isOver();
        boolean news = whole || !verdict.isDecisive() || turns < verdict.turns();
        if (news && (holdsATurn(found) || losing)) {
            line = holdsATurn(found) ? found : estimate.moves();
            verdict = losing ? Verdict.loss(turns, whole) : Verdict.win(turns, whole);
        }
    }

    private boolean holdsATurn(List<Move> moves) {
        return !moves.isEmpty() && Line.firstTurnOf(position, moves).endsTurn();
    }

    /** A draw is proven when each side can force the game to end without losing it. */
    private void seekDraw(Slice slice) {
        for (; drawTurns < Attack.MAX_TURNS; drawTurns++) {
            if (holdsDraw(position, mover.side) && holdsDraw(position, waiter.side)) {
                budget.grant(slice.nodesLeft(), slice.stop());
                line = drawnLine();
                verdict = holdsATurn(line) ? Verdict.DRAW : verdict;
                return;
            }
            if (budget.isSpent()) {
                return;
            }
        }
    }

    private boolean holdsDraw(Position from, Side side) {
        return prover.attack(from, side, true).succeeds(drawTurns, Attack.FULL_EFFORT);
    }

    /** Each side plays as its own proof says, so the game ends drawn. */
    private List<Move> drawnLine() {
        List<Move> moves = new ArrayList<>();
        int[] turns = {drawTurns, drawTurns};
        for (Position at = position; !at.isOver(); at = at.play(moves.get(moves.size() - 1))) {
            Attack attack = prover.attack(at, at.sideToMove(), true);
            List<Move> turn = ProofLines.turn(attack, turns[at.sideToMove().index()]--);
            if (turn.isEmpty()) {
                break;
            }
            moves.add(turn.get(0));
        }
        return moves;
    }
}
