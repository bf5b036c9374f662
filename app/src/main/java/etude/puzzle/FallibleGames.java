package etude.puzzle;

import etude.analysis.selfplay.Openings;
import etude.analysis.selfplay.Player;
import etude.analysis.selfplay.SelfPlay;
import etude.game.Line;
import etude.game.Position;
import etude.search.Limits;
import etude.search.ScoredLine;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Quick, fallible games of the solver against itself: puzzles come of mistakes. The same seed gives the same games. */
public final class FallibleGames {
    private static final int RANDOM_OPENING_ACTIONS = 4;
    private static final int ONE_RANDOM_ACTION_IN = 80;
    private static final int FEWEST_NODES = 200;
    private static final int MOST_NODES = 1_000;
    private static final int MOST_ACTIONS = 240;

    /** Most puzzles lie near the end, where a near miss of the game is as likely to hold one as the game itself. */
    private static final int TURNS_WITH_VARIATIONS = 8;

    private static final Limits VARIATIONS = Limits.NONE.withNodes(2_000).withLines(5);

    private final Tactics tactics;
    private final long seed;
    private final Random random;
    private final Oracle oracle;
    private int played;

    public FallibleGames(Tactics tactics, long seed, Oracle oracle) {
        this.tactics = tactics;
        this.seed = seed;
        this.random = new Random(seed);
        this.oracle = oracle;
    }

    public Chapter next() {
        Position start = tactics.variedStart(random);
        Limits limits = Limits.NONE.withNodes(random.nextInt(FEWEST_NODES, MOST_NODES));
        Line game = SelfPlay.play(start, fallible(limits), MOST_ACTIONS, () -> false);
        played++;
        return Chapter.of("Self-play with seed " + seed + ", game " + played, start)
                .withRoot(withVariations(game));
    }

    /** Moves at random in the opening, now and then, and to get out of a repetition. */
    private Player fallible(Limits limits) {
        Set<String> seen = new HashSet<>();
        return position -> {
            boolean repeated = !seen.add(position.diagramText());
            if (repeated || seen.size() <= RANDOM_OPENING_ACTIONS || random.nextInt(ONE_RANDOM_ACTION_IN) == 0) {
                return List.of(Openings.any(position.legalMoves(), random));
            }
            return Oracle.choice(oracle.estimateOn(position, limits)).moves();
        };
    }

    private Node withVariations(Line played) {
        Node tree = Node.EMPTY.withLine(MovePath.of(played.moves()));
        List<Line> turns = played.turns();
        MovePath path = MovePath.ROOT;
        for (int i = 0; i < turns.size() - 1; i++) {
            path = path.then(turns.get(i).moves());
            if (i >= turns.size() - 1 - TURNS_WITH_VARIATIONS) {
                Position position = turns.get(i).end();
                for (ScoredLine line : oracle.estimateOn(position, VARIATIONS).lines()) {
                    tree = tree.withLine(
                            path.then(Line.firstTurnOf(position, line.moves()).moves()));
                }
            }
        }
        return tree;
    }
}
