package etude.puzzle;

import etude.analysis.ScoreText;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Verdict;
import etude.puzzle.JudgedTurn.Decision;
import etude.search.SearchLimits;
import etude.search.proof.ProofSearch;
import etude.search.solver.Analysis;
import etude.study.PuzzleSpec.Goal;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;

/** Judges the turns of an attempt by their outcome, and answers them. Throws {@link UndecidedException} if it cannot. */
public final class PuzzleJudge {
    /** For what must be proven. A mined puzzle needs a tiny part of it. */
    private static final long PROOF_NODES = 200_000_000;

    /** For a try that is not the solution. Most are decided, or plainly bad, by then, so their reply is quick. */
    private static final long QUICK_NODES = 50_000;

    /** For a try that the quick search leaves in doubt, before it is called wrong. */
    private static final long PATIENT_NODES = 400_000;

    /** Below this win chance, a try is not searched further for a win. */
    private static final double HOPELESS = 0.1;

    /** The same, where the count at the end is out of the prover's reach, and only a rout could be proven. */
    private static final double FAVOURED = 0.6;

    private final Puzzle puzzle;
    private final PuzzleSearch search;

    public PuzzleJudge(Puzzle puzzle, PuzzleSearch search) {
        this.puzzle = puzzle;
        this.search = search;
    }

    /**
     * Loads, compiles and proves, while the person still thinks, what would otherwise hold up the first reply.
     *
     * @return whether the proof was within reach
     */
    public boolean prepare() {
        search.estimate(puzzle.start(), SearchLimits.NONE.withNodes(QUICK_NODES));
        return TurnProver.ifCheap(() -> Optional.of(proveAhead())).isPresent();
    }

    private boolean proveAhead() {
        TurnProver proofs = search.proofs(PROOF_NODES);
        boolean wins = proofs.wins(puzzle.start(), puzzle.hero(), puzzle.turns());
        if (wins && puzzle.goal() == Goal.WIN) {
            puzzle.key()
                    .filter(key -> proofs.meets(key, Goal.WIN, puzzle.turns()))
                    .ifPresent(key -> ruleOnWin(key.end(), puzzle.turns() - 1));
        }
        return wins;
    }

    /**
     * Rules on a whole turn of the hero, in a puzzle whose goal can be proven.
     *
     * @param after the position that it leaves
     * @param turnsLeft in a win, how many turns the hero has left after this one
     */
    public JudgedTurn rule(Position after, int turnsLeft) {
        return switch (puzzle.goal()) {
            case WIN -> ruleOnWin(after, turnsLeft);
            case DEFEND -> ruleOnDefence(after);
            case BEST -> throw new IllegalStateException("a best turn has no proof");
        };
    }

    /**
     * A way to meet the goal from the start of one of the hero's turns; empty if an unsound puzzle has none.
     *
     * @param turnsLeft in a win or a run of best turns, how many turns the hero has left, this one included
     */
    public List<Move> solution(Position position, int turnsLeft) {
        TurnProver proofs = search.proofs(PROOF_NODES);
        return switch (puzzle.goal()) {
            case WIN ->
                proofs.wins(position, puzzle.hero(), turnsLeft)
                        ? new WinningLines(search, proofs)
                                .finish(Line.at(position), puzzle.hero(), turnsLeft)
                                .moves()
                        : List.of();
            case DEFEND ->
                proofs.savingTurns(position, puzzle.turns(), 1).stream()
                        .flatMap(turn -> turn.moves().stream())
                        .toList();
            case BEST ->
                BestTurns.complete(puzzle.solutionFrom(position), turnsLeft, search)
                        .moves();
        };
    }

    private JudgedTurn ruleOnWin(Position after, int turnsLeft) {
        TurnProver proofs = search.proofs(PROOF_NODES);
        Optional<Integer> needed = proofs.leastWin(after, puzzle.hero(), turnsLeft);
        if (needed.isEmpty()) {
            return ruleOnMissedWin(after, turnsLeft);
        }
        Line reply = after.isOver()
                ? Line.at(after)
                : new WinningLines(search, proofs).defence(after, needed.get(), puzzle.storedTurnAt(after));
        if (reply.end().isOver()) {
            return new JudgedTurn(Decision.SOLVED, reply.moves(), endInWords(reply.end()));
        }
        return new JudgedTurn(
                Decision.GO_ON, reply.moves(), Messages.get("judge.turnsLeft", replyInWords(reply), turnsLeft));
    }

    /** Answers the key of a run of best turns, of which {@code turnsLeft} are still to come. */
    public JudgedTurn continueRun(Position after, int turnsLeft) {
        Line reply = after.isOver()
                ? Line.at(after)
                : puzzle.storedTurnAt(after).orElseGet(() -> BestTurns.reply(after, search));
        return reply.end().isOver()
                ? new JudgedTurn(Decision.SOLVED, reply.moves(), endInWords(reply.end()))
                : new JudgedTurn(
                        Decision.GO_ON,
                        reply.moves(),
                        Messages.get("judge.bestTurnsLeft", replyInWords(reply), turnsLeft));
    }

    /** Rules on a turn after which the hero is proven not to win in time. It may still win later. */
    private JudgedTurn ruleOnMissedWin(Position after, int turnsLeft) {
        if (after.isOver()) {
            return lostOnTheSpot(after);
        }
        Analysis outlook = solveAfterTry(after);
        Verdict verdict = outlook.verdict();
        if (verdict.kind() == Verdict.Kind.WIN) {
            return lostByForce(outlook);
        }
        Line reply = escape(outlook, turnsLeft);
        if (verdict.kind() == Verdict.Kind.LOSS) {
            int total = puzzle.turns() - turnsLeft + verdict.turns();
            String text = verdict.shortest()
                    ? Messages.get("judge.slowerWin", replyInWords(reply), total, puzzle.turns())
                    : Messages.get("judge.slowerWinAtMost", replyInWords(reply), total, puzzle.turns());
            return new JudgedTurn(Decision.SLOWER, reply.moves(), text);
        }
        double chance = outlook.winChance(puzzle.hero());
        return chance > 0.5
                ? new JudgedTurn(
                        Decision.NOT_IN_TIME,
                        reply.moves(),
                        Messages.get(
                                "judge.mayWinLater", replyInWords(reply), puzzle.turns(), ScoreText.percent(chance)))
                : new JudgedTurn(
                        Decision.WRONG,
                        reply.moves(),
                        Messages.get("judge.noWin", replyInWords(reply), puzzle.turns()));
    }

    /** What the solver can prove of the position after a try, with more patience where the try might win. */
    private Analysis solveAfterTry(Position after) {
        Analysis quick = search.solve(after, SearchLimits.NONE.withNodes(QUICK_NODES));
        double least = ProofSearch.isFarFromTheCount(after) ? FAVOURED : HOPELESS;
        return quick.verdict().isProven() || quick.winChance(puzzle.hero()) < least
                ? quick
                : search.solve(after, SearchLimits.NONE.withNodes(PATIENT_NODES).withProofs(SearchLimits.Proofs.FIRST));
    }

    /** A reply that is proven to leave the hero no win in time: the solver's choice, if that is one. */
    private Line escape(Analysis outlook, int turnsLeft) {
        TurnProver proofs = search.proofs(PROOF_NODES);
        Line choice = PuzzleSearch.choice(outlook);
        return proofs.wins(choice.end(), puzzle.hero(), turnsLeft)
                ? proofs.savingTurns(outlook.position(), turnsLeft, 1).get(0)
                : choice;
    }

    private JudgedTurn ruleOnDefence(Position after) {
        TurnProver proofs = search.proofs(PROOF_NODES);
        Optional<Integer> loss = proofs.leastWin(after, puzzle.hero().opponent(), puzzle.turns());
        if (loss.isPresent()) {
            return after.isOver()
                    ? lostOnTheSpot(after)
                    : lostByForce(
                            new Line(after, proofs.line(after, after.sideToMove(), loss.get())),
                            Verdict.win(loss.get(), true));
        }
        String opponent = puzzle.game().sideName(puzzle.hero().opponent());
        return new JudgedTurn(Decision.SOLVED, List.of(), Messages.get("judge.defended", opponent, puzzle.turns()));
    }

    /**
     * For a try at a best turn that an estimate rejects: solved all the same if it is proven to win, and refuted to the
     * end if it is proven to lose. Empty if neither is proven.
     */
    public Optional<JudgedTurn> ruleByProof(Position after) {
        if (after.isOver()) {
            return Optional.of(
                    after.outcome().orElseThrow().winner() == puzzle.hero()
                            ? new JudgedTurn(Decision.SOLVED, List.of(), endInWords(after))
                            : lostOnTheSpot(after));
        }
        Analysis outlook = solveAfterTry(after);
        return switch (outlook.verdict().kind()) {
            case LOSS -> Optional.of(new JudgedTurn(Decision.SOLVED, List.of(), Messages.get("judge.provenWin")));
            case WIN -> Optional.of(lostByForce(outlook));
            case DRAW, UNKNOWN -> Optional.empty();
        };
    }

    private static JudgedTurn lostOnTheSpot(Position end) {
        return new JudgedTurn(Decision.WRONG, List.of(), endInWords(end));
    }

    private static JudgedTurn lostByForce(Analysis proof) {
        return lostByForce(new Line(proof.position(), proof.best().moves()), proof.verdict());
    }

    private static JudgedTurn lostByForce(Line refutation, Verdict win) {
        String winner = refutation.start().game().sideName(refutation.mover());
        String text = win.shortest() || win.turns() == 1
                ? Messages.get("judge.opponentWins", replyInWords(refutation), winner, win.turns())
                : Messages.get("judge.opponentWinsAtMost", replyInWords(refutation), winner, win.turns());
        return new JudgedTurn(Decision.WRONG, refutation.moves(), text);
    }

    private static String endInWords(Position end) {
        return end.status() + ".";
    }

    /** The other side's reply, as the sentence with which a ruling begins. */
    private static String replyInWords(Line reply) {
        String mover = reply.start().game().sideName(reply.mover());
        return reply.moves().get(0).isPass()
                ? Messages.get("judge.passes", mover)
                : Messages.get("judge.answers", mover, reply.firstTurn().display());
    }
}
