package etude.puzzle;

import etude.game.Position;
import etude.search.Analysis;
import etude.search.Limits;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.PuzzleSpec.Goal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Takes a quick look at each turn of a chapter, variations included, for ideas that might make puzzles. */
final class Prospector {
    private static final int LONGEST_WIN = 7;
    private static final int LONGEST_LOSS = 5;

    private static final long GLANCE_NODES = 2_000;
    private static final long CHEAP_PROOF_NODES = 1_000;
    private static final long PROOF_NODES = 100_000;

    /** A long proof that fails is dear, so one is tried only where a glance puts a line this close to certain. */
    private static final double DECIDED = 0.97;

    /** Where there are few moves, long proofs are within reach, and worth a try on less evidence. */
    private static final int FEW_MOVES = 8;

    private static final double FAVOURED = 0.7;

    /** Proofs cluster before a game's end. A miner that wants no best turns gives up so many turns back from the last. */
    private static final int NEAR = 4;

    /** An idea, and how many turns of either side were played before it. */
    record Sighting(PuzzleIdea idea, int turn) {}

    private record TurnStart(Position position, Node node, int turn) {}

    private Prospector() {}

    /** Looks only for what the mix still wants, and reports the share of the chapter that it has seen. */
    static List<Sighting> search(Chapter chapter, PackMix mix, Oracle oracle, DoubleConsumer progress) {
        List<TurnStart> spots = turnStarts(chapter);
        List<Sighting> finds = new ArrayList<>();
        int sinceProof = 0;
        for (int i = spots.size() - 1; i >= 0; i--) {
            TurnStart spot = spots.get(i);
            sinceProof = spot.node().descendants() <= 2 ? 0 : sinceProof + 1;
            if (sinceProof <= NEAR || mix.wants(PackMix.Category.BEST_TURN)) {
                for (PuzzleIdea idea : ideasAt(withoutCounters(spot.position()), sinceProof <= NEAR, mix, oracle)) {
                    finds.add(new Sighting(idea, spot.turn()));
                    sinceProof = idea.goal() == Goal.BEST ? sinceProof : 0;
                }
            }
            progress.accept(1 - i / (double) spots.size());
        }
        return finds;
    }

    /** A puzzle must not hang on a move limit that its diagram does not show. */
    private static Position withoutCounters(Position position) {
        return position.game().parse(position.diagramText(), position.rules());
    }

    private static List<PuzzleIdea> ideasAt(Position position, boolean nearProof, PackMix mix, Oracle oracle) {
        Analysis glance =
                oracle.estimateOn(position, Limits.NONE.withNodes(GLANCE_NODES).withLines(2));
        double best = glance.best().winChance();
        double margin = PuzzleIdea.margin(glance);
        long dear = nearProof ? PROOF_NODES : GLANCE_NODES;
        boolean mayBeWon = best >= (position.legalMoves().size() <= FEW_MOVES ? FAVOURED : DECIDED);
        List<PuzzleIdea> ideas = new ArrayList<>();
        TurnProver.ifCheap(
                        () -> PuzzleIdea.win(position, LONGEST_WIN, oracle.proofs(mayBeWon ? dear : CHEAP_PROOF_NODES)))
                .ifPresent(ideas::add);
        if (best >= Appeal.HOPELESS && best - margin <= 1 - DECIDED && mix.wants(PackMix.Category.DEFENCE)) {
            TurnProver.ifCheap(() -> PuzzleIdea.defence(position, LONGEST_LOSS, oracle.proofs(dear)))
                    .ifPresent(ideas::add);
        }
        if (ideas.isEmpty() && margin >= Verifier.BEST_MARGIN) {
            ideas.add(PuzzleIdea.best(glance));
        }
        return ideas;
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
