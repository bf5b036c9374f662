package etude.puzzle.mine;

import etude.analysis.selfplay.SelfPlay;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnProver;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Quick games with the mistakes that people make. A side plays the tempting turn, and searches only now and then, or when it is
 * losing. So a game stays close, and offers tactical chances. The same seed gives the same games.
 */
public final class WeakPlayerGames {
    private static final int MOST_ACTIONS = 200;
    private static final SearchLimits SEARCH = SearchLimits.NONE.withNodes(150);
    private static final int REPLAYS = 16;
    private static final int THINKS_ONE_TURN_IN = 5;

    /** The win chance below which a side always searches. Each game draws its own. */
    private static final double LEAST_SEARCH_THRESHOLD = 0.15;

    private static final double MOST_SEARCH_THRESHOLD = 0.5;

    /** How far the most careful player misjudges a move's {@linkplain Tactics#temptation}. Each game draws its own. */
    private static final double LEAST_NOISE = 1;

    /** Even a greedy player sees a loss on the spot, and tries so many turns to avoid it. */
    private static final int TRIES = 4;

    private static final long CHECK_NODES = 10_000;

    private final Tactics tactics;
    private final long seed;
    private final Random random;
    private final PuzzleSearch search;
    private int played;
    private double noise;

    public WeakPlayerGames(Tactics tactics, long seed, PuzzleSearch search) {
        this.tactics = tactics;
        this.seed = seed;
        this.random = new Random(seed);
        this.search = search;
    }

    public Chapter next() {
        Line game = playFrom(tactics.variedStart(random));
        return chapter("", game.start(), List.of(game));
    }

    /** The last fifth of the next game, played again and again as variations. Few endings make a puzzle, and they are quick to play. */
    public Chapter nextEnding() {
        Line game = playFrom(tactics.variedStart(random));
        int turns = game.turns().size();
        Position start = game.firstTurns(turns - 1 - turns / 5).end();
        return chapter(
                ", ending",
                start,
                Stream.generate(() -> playFrom(start)).limit(REPLAYS).toList());
    }

    private Chapter chapter(String part, Position start, List<Line> lines) {
        Node tree = Node.EMPTY;
        for (Line line : lines) {
            tree = tree.withLine(MovePath.of(line.moves()));
        }
        return Chapter.of("Self-play with seed " + seed + ", game " + ++played + part, start)
                .withRoot(tree);
    }

    private Line playFrom(Position start) {
        double searchThreshold = random.nextDouble(LEAST_SEARCH_THRESHOLD, MOST_SEARCH_THRESHOLD);
        noise = random.nextDouble(LEAST_NOISE, tactics.carelessness());
        return SelfPlay.play(start, position -> turn(position, searchThreshold).moves(), MOST_ACTIONS, () -> false);
    }

    private Line turn(Position position, double searchThreshold) {
        Analysis searched = search.estimateOn(position, SEARCH);
        if (searched.best().winChance() > searchThreshold && random.nextInt(THINKS_ONE_TURN_IN) > 0) {
            for (int i = 0; i < TRIES; i++) {
                Line greedy = greedyTurn(position);
                if (!losesAtOnce(greedy)) {
                    return greedy;
                }
            }
        }
        return PuzzleSearch.choice(searched);
    }

    private boolean losesAtOnce(Line turn) {
        return TurnProver.ifCheap(() -> search.proofs(CHECK_NODES)
                        .leastWin(turn.end(), turn.mover().opponent(), 1))
                .isPresent();
    }

    private Line greedyTurn(Position start) {
        Line turn = Line.at(start);
        do {
            turn = turn.then(greedyMove(turn.end()));
        } while (!turn.endsTurn());
        return turn;
    }

    private Move greedyMove(Position position) {
        List<Move> moves = position.legalMoves();
        double[] looks = moves.stream()
                .mapToDouble(move -> tactics.temptation(position, move) + noise * random.nextGaussian())
                .toArray();
        return moves.get(IntStream.range(0, looks.length)
                .boxed()
                .max(Comparator.comparingDouble(i -> looks[i]))
                .orElseThrow());
    }
}
