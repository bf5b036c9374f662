package etude.analysis.opening;

import etude.TestGames;
import etude.analysis.selfplay.MatchScore;
import etude.analysis.selfplay.Player;
import etude.analysis.values.ValuedLine;
import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.game.Symmetries;
import etude.lab.Match;
import etude.practice.BundledStudies;
import etude.practice.OpeningTrees;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.Node;
import etude.study.TreeTurn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;

/** Measures how sound a game's bundled trees are. Run it by hand with the game, the games to play and the turns to check. */
public final class OpeningTreeBenchmark {
    /** A turn gets from half of these to half as many again, so that the games differ. */
    private static final int MATCH_NODES = 1000;

    private static final int LONGER = 10;
    private static final double HELD_WITHIN = 0.03;
    private static final SearchLimits ESTIMATE = SearchLimits.NONE.withProofs(SearchLimits.Proofs.OFF);

    private record Searched(Line best, int nodes) {}

    private final Random random = new Random(1);
    private final List<Chapter> chapters;
    private int turnsFromTree;

    private OpeningTreeBenchmark(List<Chapter> chapters) {
        this.chapters = chapters;
    }

    public static void main(String[] args) throws IOException {
        Game game = TestGames.GAMES.byId(args[0]).orElseThrow();
        List<Chapter> chapters = BundledStudies.chapters(
                OpeningTrees.nameOf(game), TestGames.MODULES.formats().reader());
        new OpeningTreeBenchmark(chapters).play(Integer.parseInt(args[1]));
        new OpeningTreeBenchmark(chapters).searchAgain(Integer.parseInt(args[2]));
    }

    /** Half of the games begin at the first tree's start, and the others at any. */
    private void play(int games) {
        Set<Line> distinct = new HashSet<>();
        MatchScore score = new Match(player(OpeningTree.of(chapters)), player(OpeningTree.of(List.of())))
                .play(
                        () -> chapters.get(random.nextBoolean() ? 0 : random.nextInt(chapters.size()))
                                .start(),
                        games / 2,
                        soFar -> {},
                        (game, side) -> distinct.add(game));
        System.out.printf(
                Locale.ROOT,
                "With the tree: %s, %.1f%% +- %.1f; %d distinct games; %.1f turns a game from the tree%n",
                score,
                100 * score.score(),
                100 * score.error(),
                distinct.size(),
                turnsFromTree / (double) Math.max(1, games));
    }

    private Player player(OpeningTree tree) {
        Solver solver = new Solver(1, 4);
        return position -> {
            List<ValuedLine> known = tree.turnsAt(position);
            turnsFromTree += known.isEmpty() ? 0 : 1;
            SearchLimits limits = ESTIMATE.withNodes(MATCH_NODES / 2 + random.nextInt(MATCH_NODES));
            return (known.isEmpty() ? ValuedLine.of(solver.analyse(position, limits)) : known.get(0))
                    .turn()
                    .moves();
        };
    }

    /** The best turns of positions drawn from all that were searched in full, which leaves out bare refutations. */
    private void searchAgain(int count) {
        List<Searched> all = new ArrayList<>();
        chapters.forEach(chapter -> collect(chapter.start(), chapter.root(), all));
        Collections.shuffle(all, random);
        Solver solver = new Solver(1, 256);
        int same = 0;
        int held = 0;
        double worst = 0;
        for (Searched searched : all.subList(0, count)) {
            Line turn = searched.best;
            SearchLimits limits = ESTIMATE.withNodes((long) LONGER * searched.nodes);
            Analysis found = solver.analyse(turn.start(), limits);
            boolean agrees = Symmetries.sameEnd(ValuedLine.of(found).turn(), turn);
            double loss = agrees
                    ? 0
                    : found.winChance(turn.mover())
                            - solver.analyse(turn.end(), limits).winChance(turn.mover());
            same += agrees ? 1 : 0;
            held += loss <= HELD_WITHIN ? 1 : 0;
            worst = Math.max(worst, loss);
        }
        System.out.printf(
                Locale.ROOT,
                "Of %d best turns among %d, %d hold and %d are chosen again; the worst loses %.1f points%n",
                count,
                all.size(),
                held,
                same,
                100 * worst);
    }

    private static void collect(Position position, Node node, List<Searched> all) {
        List<TreeTurn> turns = TreeTurn.below(position, node);
        Evaluation value = node.notes().evaluation();
        if (value != null && value.treeNodes() >= TreeGrower.USUAL_NODES) {
            all.add(new Searched(turns.get(0).turn(), value.treeNodes()));
        }
        turns.forEach(turn -> collect(turn.turn().end(), turn.node(), all));
    }
}
