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
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Takes a quick look at each turn of a chapter, variations included, for ideas that might make puzzles. */
final class Prospector {
    private static final int LONGEST_WIN = 7;
    private static final int LONGEST_LOSS = 3;

    private static final long GLANCE_NODES = 4_000;
    private static final long CHEAP_PROOF_NODES = 1_000;
    private static final long PROOF_NODES = 100_000;

    /** A long proof that fails is dear, so one is tried only where a glance puts a line this close to certain. */
    private static final double DECIDED = 0.97;

    /** Proofs cluster before a game's end. A miner that wants no best turns gives up so many turns back from the last. */
    private static final int NEAR = 4;

    /** An idea, and how many turns of either side were played before it. */
    record Find(Idea idea, int turn) {}

    private record Spot(Position position, Node node, int turn) {}

    private Prospector() {}

    /** Looks only for what the mix still wants, and reports the share of the chapter that it has seen. */
    static List<Find> search(Chapter chapter, Mix mix, Oracle oracle, DoubleConsumer progress) {
        List<Spot> spots = turnStarts(chapter);
        List<Find> finds = new ArrayList<>();
        int sinceProof = 0;
        for (int i = spots.size() - 1; i >= 0; i--) {
            Spot spot = spots.get(i);
            sinceProof = spot.node().descendants() <= 2 ? 0 : sinceProof + 1;
            if (sinceProof <= NEAR || mix.wants(Mix.Kind.BEST_TURN)) {
                Optional<Idea> idea = ideaAt(spot.position(), sinceProof <= NEAR, mix, oracle);
                idea.ifPresent(found -> finds.add(new Find(found, spot.turn())));
                sinceProof = idea.filter(found -> found.goal() != Goal.BEST).isPresent() ? 0 : sinceProof;
            }
            progress.accept(1 - i / (double) spots.size());
        }
        return finds;
    }

    private static Optional<Idea> ideaAt(Position position, boolean nearProof, Mix mix, Oracle oracle) {
        Analysis glance =
                oracle.estimateOn(position, Limits.NONE.withNodes(GLANCE_NODES).withLines(2));
        double best = glance.best().winChance();
        double margin = Idea.margin(glance);
        long dear = nearProof ? PROOF_NODES : GLANCE_NODES;
        Proofs forWin = oracle.proofs(best >= DECIDED ? dear : CHEAP_PROOF_NODES);
        Optional<Idea> proven = Proofs.ifCheap(() -> Idea.win(position, LONGEST_WIN, forWin));
        boolean onlyOneHolds = best > 1 - DECIDED && best - margin <= 1 - DECIDED;
        if (proven.isEmpty() && onlyOneHolds && mix.wants(Mix.Kind.DEFENCE)) {
            proven = Proofs.ifCheap(() -> Idea.defence(position, LONGEST_LOSS, oracle.proofs(dear)));
        }
        return proven.or(() -> margin >= Verifier.BEST_MARGIN ? Optional.of(Idea.best(glance)) : Optional.empty());
    }

    /** Each line's in the order of play. */
    private static List<Spot> turnStarts(Chapter chapter) {
        List<Spot> spots = new ArrayList<>();
        Deque<Spot> open = new ArrayDeque<>(List.of(new Spot(chapter.start(), chapter.root(), 0)));
        while (!open.isEmpty()) {
            Spot spot = open.pop();
            if (spot.position().startsTurn() && !spot.position().isOver()) {
                spots.add(spot);
            }
            for (Node child : spot.node().children()) {
                Position next = spot.position().play(child.requireMove());
                open.push(new Spot(next, child, spot.turn() + (next.startsTurn() ? 1 : 0)));
            }
        }
        return spots;
    }
}
