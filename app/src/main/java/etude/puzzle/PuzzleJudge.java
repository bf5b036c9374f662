package etude.puzzle;

import etude.analysis.ScoreText;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.puzzle.JudgedTurn.Decision;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;

/** Judges the turns of an attempt by their outcome, and answers them. Throws {@link UndecidedException} if it cannot. */
public final class PuzzleJudge {
    /** For what must be proven. A mined puzzle needs a tiny part of it. */
    private static final long PROOF_NODES = 200_000_000;

    /** For telling a slower win from a wrong turn, which must not hold up the reply. */
    private static final long REMARK_NODES = 50_000;

    private static final long REPLY_NODES = 10_000;
    private static final long BEST_NODES = 40_000;
    private static final int LONGEST_REMARK = 12;

    /** How far an attempt at a best turn may fall short of the key, in win chance, and still be as good. */
    private static final double AS_GOOD = 0.05;

    private final Puzzle puzzle;
    private final PuzzleSearch oracle;

    public PuzzleJudge(Puzzle puzzle, PuzzleSearch oracle) {
        this.puzzle = puzzle;
        this.oracle = oracle;
    }

    /**
     * Loads, compiles and proves, while the person still thinks, what would otherwise hold up the first reply.
     *
     * @return whether the proof was within reach
     */
    public boolean prepare() {
        oracle.estimate(puzzle.start(), SearchLimits.NONE.withNodes(BEST_NODES));
        return TurnProver.ifCheap(() ->
                        Optional.of(oracle.proofs(PROOF_NODES).wins(puzzle.start(), puzzle.hero(), puzzle.turns())))
                .isPresent();
    }

    /**
     * Rules on a whole turn of the hero.
     *
     * @param after the position that it leaves
     * @param turnsLeft in a win, how many turns the hero has left after this one
     */
    public JudgedTurn rule(Position after, int turnsLeft) {
        return switch (puzzle.goal()) {
            case WIN -> ruleOnWin(after, turnsLeft);
            case DEFEND -> ruleOnDefence(after);
            case BEST -> ruleOnBest(after);
        };
    }

    /**
     * A way to meet the goal from the start of one of the hero's turns; empty if an unsound puzzle has none.
     *
     * @param turnsLeft in a win, how many turns the hero has left, this one included
     */
    public List<Move> solution(Position position, int turnsLeft) {
        TurnProver proofs = oracle.proofs(PROOF_NODES);
        return switch (puzzle.goal()) {
            case WIN ->
                proofs.wins(position, puzzle.hero(), turnsLeft)
                        ? proofs.line(position, puzzle.hero(), turnsLeft)
                        : List.of();
            case DEFEND ->
                proofs.savingTurns(position, puzzle.turns(), 1).stream()
                        .flatMap(turn -> turn.moves().stream())
                        .toList();
            case BEST -> oracle.keyOf(puzzle).moves();
        };
    }

    private JudgedTurn ruleOnWin(Position after, int turnsLeft) {
        TurnProver proofs = oracle.proofs(PROOF_NODES);
        Optional<Integer> needed = proofs.leastWin(after, puzzle.hero(), turnsLeft);
        if (needed.isEmpty()) {
            return refuteWin(after, turnsLeft);
        }
        Line reply = after.isOver() ? Line.at(after) : toughestDefence(after, needed.get(), proofs);
        if (reply.end().isOver()) {
            return new JudgedTurn(Decision.SOLVED, reply.moves(), reply.end().status() + ".");
        }
        return new JudgedTurn(
                Decision.GO_ON,
                reply.moves(),
                Messages.get("puzzle.youHaveLeft", told(reply), ScoreText.turns(turnsLeft)));
    }

    /** The composer's defence, if none holds out longer. */
    private Line toughestDefence(Position position, int needed, TurnProver proofs) {
        return storedTurnAt(position)
                .filter(turn -> !proofs.wins(turn.end(), puzzle.hero(), needed - 1))
                .orElseGet(() -> Line.firstTurnOf(position, proofs.line(position, puzzle.hero(), needed)));
    }

    private Optional<Line> storedTurnAt(Position position) {
        List<Line> turns = puzzle.solution().map(Line::turns).orElse(List.of());
        for (int i = 1; i < turns.size(); i++) {
            if (turns.get(i - 1).end().equals(position)) {
                return Optional.of(turns.get(i)).filter(Line::endsTurn);
            }
        }
        return Optional.empty();
    }

    /** Rules on a turn after which the hero is proven not to win in time. */
    JudgedTurn refuteWin(Position after, int turnsLeft) {
        if (after.isOver()) {
            return lostOnTheSpot(after);
        }
        TurnProver proofs = oracle.proofs(PROOF_NODES);
        Side hero = puzzle.hero();
        Analysis estimate = oracle.estimate(after, SearchLimits.NONE.withNodes(REPLY_NODES));
        Side favourite = estimate.winChance(hero) > 0.5 ? hero : hero.opponent();
        Optional<Integer> needed =
                TurnProver.ifCheap(() -> oracle.proofs(REMARK_NODES).leastWin(after, favourite, LONGEST_REMARK));
        if (needed.isPresent() && favourite != hero) {
            return lostByForce(after, needed.get(), proofs);
        }
        if (needed.isPresent()) {
            Line reply = Line.firstTurnOf(after, proofs.line(after, hero, needed.get()));
            int total = puzzle.turns() - turnsLeft + needed.get();
            return new JudgedTurn(
                    Decision.SLOWER,
                    reply.moves(),
                    Messages.get("puzzle.andWinTakesInstead", told(reply), ScoreText.turns(total), puzzle.turns()));
        }
        Line escape = PuzzleSearch.choice(estimate);
        if (proofs.wins(escape.end(), hero, turnsLeft)) {
            escape = proofs.savingTurns(after, turnsLeft, 1).get(0);
        }
        return new JudgedTurn(
                Decision.WRONG, escape.moves(), Messages.get("puzzle.andThereIsNoWin", told(escape), puzzle.turns()));
    }

    private JudgedTurn ruleOnDefence(Position after) {
        TurnProver proofs = oracle.proofs(PROOF_NODES);
        Optional<Integer> loss = proofs.leastWin(after, puzzle.hero().opponent(), puzzle.turns());
        if (loss.isPresent()) {
            return after.isOver() ? lostOnTheSpot(after) : lostByForce(after, loss.get(), proofs);
        }
        String opponent = puzzle.game().sideName(puzzle.hero().opponent());
        return new JudgedTurn(
                Decision.SOLVED, List.of(), Messages.get("puzzle.nowHasNoWinIn", opponent, puzzle.turns()));
    }

    /** The key is always right, whatever today's evaluation makes of it. */
    private JudgedTurn ruleOnBest(Position after) {
        Position key = oracle.keyOf(puzzle).end();
        if (after.equals(key)) {
            return new JudgedTurn(Decision.SOLVED, List.of(), Messages.get("puzzle.thatIsSolverChoice"));
        }
        Analysis attempt = oracle.estimate(after, SearchLimits.NONE.withNodes(BEST_NODES));
        double chance = attempt.winChance(puzzle.hero());
        // A search that thinks the key lost has not understood it, and would find every other turn as good.
        if (chance >= PuzzleSearch.BEST_MARGIN && chance >= oracle.chance(key, puzzle.hero(), BEST_NODES) - AS_GOOD) {
            return new JudgedTurn(Decision.SOLVED, List.of(), Messages.get("puzzle.solverJudgesThatAsGood"));
        }
        if (after.isOver()) {
            return lostOnTheSpot(after);
        }
        Optional<Integer> loss = TurnProver.ifCheap(
                () -> oracle.proofs(REMARK_NODES).leastWin(after, puzzle.hero().opponent(), 1));
        Line reply = PuzzleSearch.choice(attempt);
        return loss.isPresent()
                ? lostByForce(after, loss.get(), oracle.proofs(PROOF_NODES))
                : new JudgedTurn(
                        Decision.WRONG,
                        reply.moves(),
                        Messages.get("puzzle.solverPutsYourChances", told(reply), ScoreText.percent(chance)));
    }

    private static JudgedTurn lostOnTheSpot(Position end) {
        return new JudgedTurn(Decision.WRONG, List.of(), end.status() + ".");
    }

    private static JudgedTurn lostByForce(Position after, int turns, TurnProver proofs) {
        Line reply = new Line(after, proofs.line(after, after.sideToMove(), turns));
        return new JudgedTurn(Decision.WRONG, reply.moves(), Messages.get("puzzle.andWinsIn", told(reply), turns));
    }

    /** The other side's reply, with which a ruling's sentence begins. */
    private static String told(Line reply) {
        String mover = reply.start().game().sideName(reply.mover());
        return reply.moves().get(0).isPass()
                ? Messages.get("puzzle.mustPass", mover)
                : Messages.get("puzzle.answers", mover, reply.firstTurn().display());
    }
}
