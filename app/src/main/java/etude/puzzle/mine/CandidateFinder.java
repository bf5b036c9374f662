package etude.puzzle.mine;

import etude.game.Position;
import etude.game.Side;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnProver;
import etude.puzzle.compose.PuzzleCandidate;
import etude.puzzle.compose.TurnChoices;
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

/** Takes a quick look at each turn of a chapter, variations included, for ideas that might make puzzles. */
final class CandidateFinder {
    private static final int LONGEST_WIN = 6;
    private static final int LONGEST_LOSS = 4;
    private static final SearchLimits GLANCE = SearchLimits.NONE.withNodes(600).withLines(2);
    private static final SearchLimits SECOND_LOOK = GLANCE.withNodes(6_000);
    private static final int SHORT = 2;
    private static final long CHEAP_PROOF_NODES = 1_000;
    private static final long SHORT_PROOF_NODES = 10_000;
    private static final long PROOF_NODES = 40_000;

    /** The lead of one turn, at a glance, that earns a second look. */
    private static final double PROMISING = 0.2;

    /** A proof that fails is dear, so one is tried only where a search puts a line this close to certain. */
    private static final double DECIDED = 0.97;

    /** Where there are few moves, long proofs are within reach, and worth a try on less evidence. */
    private static final int FEW_MOVES = 12;

    private static final double FAVOURED = 0.7;

    /** An idea, and how many turns of either side were played before it. */
    record Sighting(PuzzleCandidate idea, int turn) {}

    private record TurnStart(Position position, Node node, int turn) {}

    private final Tactics tactics;
    private final PuzzleSearch search;

    CandidateFinder(Tactics tactics, PuzzleSearch search) {
        this.tactics = tactics;
        this.search = search;
    }

    /** Reports the share of the chapter that it has seen. */
    List<Sighting> search(Chapter chapter, Predicate<Position> where, DoubleConsumer progress) {
        List<TurnStart> spots = turnStarts(chapter);
        spots.removeIf(spot -> !where.test(spot.position()));
        List<Sighting> finds = new ArrayList<>();
        for (int i = spots.size() - 1; i >= 0; i--) {
            TurnStart spot = spots.get(i);
            ideaAt(withoutCounters(spot.position())).ifPresent(idea -> finds.add(new Sighting(idea, spot.turn())));
            progress.accept(1 - i / (double) spots.size());
        }
        return finds;
    }

    /** A puzzle must not hang on a move limit that its diagram does not show. */
    private static Position withoutCounters(Position position) {
        return position.game().parse(position.diagramText(), position.rules());
    }

    private Optional<PuzzleCandidate> ideaAt(Position position) {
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

    /** Only where one turn stands out, and greed misses it, is anything dear tried. */
    private Optional<PuzzleCandidate> outstandingTurn(Position position) {
        Analysis glance = search.estimateOn(position, GLANCE);
        if (PuzzleSearch.margin(glance) < PROMISING
                || new TurnChoices(position, tactics).isGreedy(PuzzleSearch.choice(glance))) {
            return win(glance, CHEAP_PROOF_NODES);
        }
        Analysis look = search.estimateOn(position, SECOND_LOOK);
        if (PuzzleSearch.margin(look) < PuzzleSearch.BEST_MARGIN) {
            return win(look, CHEAP_PROOF_NODES);
        }
        return win(look, PROOF_NODES).or(() -> defence(look)).or(() -> Optional.of(PuzzleCandidate.best(look)));
    }

    private Optional<PuzzleCandidate> win(Analysis analysis, long nodes) {
        return analysis.best().winChance() < sure(analysis.position())
                ? Optional.empty()
                : TurnProver.ifCheap(() -> PuzzleCandidate.win(analysis.position(), LONGEST_WIN, search.proofs(nodes)));
    }

    private Optional<PuzzleCandidate> defence(Analysis analysis) {
        return 1 - analysis.lines().get(1).winChance() < sure(analysis.position())
                ? Optional.empty()
                : TurnProver.ifCheap(
                        () -> PuzzleCandidate.defence(analysis.position(), LONGEST_LOSS, search.proofs(PROOF_NODES)));
    }

    private static double sure(Position position) {
        return position.legalMoves().size() <= FEW_MOVES ? FAVOURED : DECIDED;
    }

    /** Each line's in the order of play. */
    private static List<TurnStart> turnStarts(Chapter chapter) {
        List<TurnStart> spots = new ArrayList<>();
        Deque<TurnStart> open = new ArrayDeque<>(List.of(new TurnStart(chapter.start(), chapter.root(), 0)));
        while (!open.isEmpty()) {
            TurnStart spot = open.pop();
            if (spot.position().startsTurn() && !spot.position().isOver()) {
                spots.add(spot);
            }
            for (Node child : spot.node().children()) {
                Position next = spot.position().play(child.requireMove());
                open.push(new TurnStart(next, child, spot.turn() + (next.startsTurn() ? 1 : 0)));
            }
        }
        return spots;
    }
}
