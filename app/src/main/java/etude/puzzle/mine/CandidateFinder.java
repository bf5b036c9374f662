package etude.puzzle.mine;

import etude.game.Position;
import etude.game.Side;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnChoices;
import etude.puzzle.TurnProver;
import etude.puzzle.compose.PuzzleCandidate;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.study.Chapter;
import etude.study.Node;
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
    private static final int LONGEST_WIN = 6;
    private static final int LONGEST_LOSS = 4;
    private static final SearchLimits SHORT_SEARCH =
            SearchLimits.NONE.withNodes(600).withLines(2);
    private static final SearchLimits LONGER_SEARCH = SHORT_SEARCH.withNodes(6_000);
    private static final int SHORT = 2;
    private static final long CHEAP_PROOF_NODES = 1_000;
    private static final long SHORT_PROOF_NODES = 10_000;
    private static final long PROOF_NODES = 40_000;

    /** The lead of one turn, in the short search, that earns the longer one. */
    private static final double PROMISING = 0.2;

    /** A proof that fails is slow, so one is tried only where a search puts a line this close to certain. */
    private static final double DECIDED = 0.97;

    /** Where there are few moves, long proofs are within reach, and worth a try on less evidence. */
    private static final int FEW_MOVES = 12;

    private static final double FAVOURED = 0.7;

    /** A candidate, and how many turns of either side were played before it. */
    record Found(PuzzleCandidate candidate, int turn) {}

    private record TurnStart(Position position, Node node, int turn) {}

    private final Tactics tactics;
    private final PuzzleSearch search;

    CandidateFinder(Tactics tactics, PuzzleSearch search) {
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
        return shortProof(position, mover.opponent(), proofs -> PuzzleCandidate.win(position, SHORT, proofs))
                .or(() -> shortProof(position, mover, proofs -> PuzzleCandidate.defence(position, 1, proofs)))
                .or(() -> tactics.isQuiet(position) ? Optional.empty() : outstandingTurn(position));
    }

    /** The prover sees a short win among many pieces sooner than the search does. */
    private Optional<PuzzleCandidate> shortProof(
            Position position, Side victim, Function<TurnProver, Optional<PuzzleCandidate>> question) {
        return tactics.isInDanger(position, victim)
                ? TurnProver.ifCheap(() -> question.apply(search.proofs(SHORT_PROOF_NODES)))
                : Optional.empty();
    }

    /** Slow searches run only where one turn stands out, and it is not the tempting one. */
    private Optional<PuzzleCandidate> outstandingTurn(Position position) {
        Analysis shortSearch = search.estimateOn(position, SHORT_SEARCH);
        if (PuzzleSearch.margin(shortSearch) < PROMISING
                || new TurnChoices(position, tactics).isGreedy(PuzzleSearch.choice(shortSearch))) {
            return win(shortSearch, CHEAP_PROOF_NODES);
        }
        Analysis longerSearch = search.estimateOn(position, LONGER_SEARCH);
        if (PuzzleSearch.margin(longerSearch) < PuzzleSearch.BEST_MARGIN) {
            return win(longerSearch, CHEAP_PROOF_NODES);
        }
        return win(longerSearch, PROOF_NODES)
                .or(() -> defence(longerSearch))
                .or(() -> Optional.of(PuzzleCandidate.best(longerSearch)));
    }

    private Optional<PuzzleCandidate> win(Analysis analysis, long nodes) {
        return analysis.best().winChance() < chanceWorthProving(analysis.position())
                ? Optional.empty()
                : TurnProver.ifCheap(() -> PuzzleCandidate.win(analysis.position(), LONGEST_WIN, search.proofs(nodes)));
    }

    private Optional<PuzzleCandidate> defence(Analysis analysis) {
        return 1 - analysis.lines().get(1).winChance() < chanceWorthProving(analysis.position())
                ? Optional.empty()
                : TurnProver.ifCheap(
                        () -> PuzzleCandidate.defence(analysis.position(), LONGEST_LOSS, search.proofs(PROOF_NODES)));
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
