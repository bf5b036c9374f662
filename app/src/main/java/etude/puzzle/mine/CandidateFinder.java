package etude.puzzle.mine;

import etude.game.Position;
import etude.game.Side;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnChoices;
import etude.puzzle.TurnProver;
import etude.puzzle.compose.PuzzleCandidate;
import etude.search.solver.LeadSearch.Lead;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.PuzzleSpec.Goal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Takes a quick look at each turn of a chapter, variations included, for positions that might make puzzles. */
final class CandidateFinder {
    private static final int LONGEST_LOSS = 4;
    private static final int SHORT = 2;
    private static final long GLANCE_NODES = 300;
    private static final long LOOK_NODES = 3_000;
    private static final long SHORT_PROOF_NODES = 10_000;
    private static final long PROOF_NODES = 60_000;

    /** The lead of one turn, at a glance, that earns a longer look. */
    private static final double PROMISING = 0.14;

    /** A proof that fails is slow, so one is tried only where a search puts a line this close to certain. */
    private static final double DECIDED = 0.97;

    /** Where there are few moves, long proofs are within reach, and worth a try on less evidence. */
    private static final int FEW_MOVES = 12;

    private static final double FAVOURED = 0.7;

    /** A candidate, and how many turns of either side were played before it. */
    record Found(PuzzleCandidate candidate, int turn) {
        PuzzleKind kind() {
            return PuzzleKind.of(candidate.goal(), candidate.turns());
        }
    }

    private record TurnStart(Position position, Node node, int turn) {}

    private final Tactics tactics;
    private final PuzzleSearch search;
    private final PackQuotas quotas;

    /** It spends nothing on a kind that is not wanted, but may come across one. */
    CandidateFinder(Tactics tactics, PuzzleSearch search, PackQuotas quotas) {
        this.quotas = quotas;
        this.tactics = tactics;
        this.search = search;
    }

    /** Reports the share of the chapter that it has seen. */
    List<Found> search(Chapter chapter, Predicate<Position> where, DoubleConsumer progress) {
        List<TurnStart> starts = turnStarts(chapter);
        starts.removeIf(start -> !where.test(start.position()));
        List<Found> finds = new ArrayList<>();
        for (int i = starts.size() - 1; i >= 0; i--) {
            TurnStart start = starts.get(i);
            candidateAt(withoutCounters(start.position()))
                    .ifPresent(candidate -> finds.add(new Found(candidate, start.turn())));
            progress.accept(1 - i / (double) starts.size());
        }
        return finds;
    }

    /** A puzzle must not hang on a move limit that its diagram does not show. */
    private static Position withoutCounters(Position position) {
        return position.game().parse(position.diagramText(), position.rules());
    }

    private Optional<PuzzleCandidate> candidateAt(Position position) {
        Side mover = position.sideToMove();
        boolean wantsShortWin = quotas.wants(PuzzleKind.WIN_IN_1) || quotas.wants(PuzzleKind.WIN_IN_2);
        // The prover sees a short win among many pieces sooner than the search does.
        return proofIf(
                        wantsShortWin && tactics.isInDanger(position, mover.opponent()),
                        SHORT_PROOF_NODES,
                        proofs -> PuzzleCandidate.win(position, SHORT, proofs))
                .or(() -> proofIf(
                        quotas.wants(PuzzleKind.DEFENCE) && tactics.isInDanger(position, mover),
                        SHORT_PROOF_NODES,
                        proofs -> PuzzleCandidate.defence(position, 1, proofs)))
                .or(() -> tactics.isQuiet(position) ? Optional.empty() : outstandingTurn(position));
    }

    /** Each search runs only where a cheaper one has seen a turn stand out. */
    private Optional<PuzzleCandidate> outstandingTurn(Position position) {
        boolean provable = tactics.mayEndSoon(position);
        if (!provable && !quotas.wants(PuzzleKind.BEST_TURN)) {
            return Optional.empty();
        }
        Lead glance = search.lead(position, GLANCE_NODES);
        boolean onlyWins = !quotas.wants(PuzzleKind.BEST_TURN) && !quotas.wants(PuzzleKind.DEFENCE);
        if ((onlyWins && glance.chance() < FAVOURED)
                || !glance.leadsBy(PROMISING)
                || (!quotas.takesPlainOnes() && new TurnChoices(position, tactics).isObvious(glance.turn()))) {
            return Optional.empty();
        }
        Lead lead = search.lead(position, LOOK_NODES);
        double decided = chanceWorthProving(position);
        boolean standsOut = lead.leadsBy(PuzzleSearch.BEST_MARGIN);
        return proofIf(
                        provable && lead.chance() >= decided && (standsOut || lead.leadsBy(PROMISING)),
                        PROOF_NODES,
                        proofs -> PuzzleCandidate.win(position, tactics.longestClearWin(), proofs))
                .or(() -> proofIf(
                        provable && standsOut && quotas.wants(PuzzleKind.DEFENCE) && !lead.hasRivalFrom(1 - decided),
                        PROOF_NODES,
                        proofs -> PuzzleCandidate.defence(position, LONGEST_LOSS, proofs)))
                .or(() -> standsOut
                        ? Optional.of(new PuzzleCandidate(position, Goal.BEST, 0, lead.turn()))
                        : Optional.empty());
    }

    private Optional<PuzzleCandidate> proofIf(
            boolean worthIt, long nodes, Function<TurnProver, Optional<PuzzleCandidate>> question) {
        return worthIt ? TurnProver.ifCheap(() -> question.apply(search.proofs(nodes))) : Optional.empty();
    }

    private static double chanceWorthProving(Position position) {
        return position.legalMoves().size() <= FEW_MOVES ? FAVOURED : DECIDED;
    }

    /** The starts of all turns, each line's in the order of play. */
    private static List<TurnStart> turnStarts(Chapter chapter) {
        List<TurnStart> starts = new ArrayList<>();
        Deque<TurnStart> open = new ArrayDeque<>(List.of(new TurnStart(chapter.start(), chapter.root(), 0)));
        while (!open.isEmpty()) {
            TurnStart start = open.pop();
            if (start.position().startsTurn() && !start.position().isOver()) {
                starts.add(start);
            }
            for (Node child : start.node().children()) {
                Position next = start.position().play(child.requireMove());
                open.push(new TurnStart(next, child, start.turn() + (next.startsTurn() ? 1 : 0)));
            }
        }
        return starts;
    }
}
