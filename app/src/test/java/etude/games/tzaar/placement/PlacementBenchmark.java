package etude.games.tzaar.placement;

import static etude.games.tzaar.board.TzaarBoard.BOX;
import static etude.games.tzaar.board.TzaarBoard.KINDS;

import etude.analysis.selfplay.MatchScore;
import etude.analysis.selfplay.SelfPlay;
import etude.game.Board;
import etude.game.MoveCode;
import etude.game.Side;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;
import etude.games.tzaar.evaluation.LayoutScore;
import etude.games.tzaar.evaluation.TzaarSearchBoard;
import etude.search.Score;
import etude.search.estimate.TrainingSearch;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * Finds out what makes a layout good. A side that places by a rule meets one that places at random, and both then play alike.
 * A regression on all these layouts gives weights for {@link LayoutScore}. The arguments are the games a rule, the nodes a
 * move, and optionally the name of the only rule to try.
 */
public final class PlacementBenchmark {
    /** The estimate after so many moves has a far smaller margin than the result. */
    private static final int MIDDLEGAME = 32;

    private static final int GIVEN_UP = 5 * Score.PER_LOGIT;
    private static final int TZAAR = 0;
    private static final int TOTT = 2;

    /** What a rule decides. The rest is drawn: a piece from the box, or an empty point. */
    private enum Choice {
        POINT,
        /** Among those that are the same place as the drawn one, such as the edge. */
        LIKE_POINT,
        TYPE,
        BOTH
    }

    private interface Liking {
        double of(TzaarBoard after, int side, int kind, int point);
    }

    private record Rule(String name, Choice choice, Liking liking) {}

    private static final List<Rule> RULES = List.of(
            new Rule("edge", Choice.POINT, (after, side, kind, point) -> -Long.bitCount(after.visible(point))),
            new Rule("middle", Choice.POINT, (after, side, kind, point) -> -Points.ring(point)),
            new Rule("types", Choice.TYPE, (after, side, kind, point) -> switch (Points.ring(point)) {
                case 1, 2 -> -kind;
                case 3 -> kind == TZAAR ? 0 : 1;
                default -> kind;
            }),
            new Rule(
                    "friends",
                    Choice.LIKE_POINT,
                    (after, side, kind, point) -> sign(side) * LayoutScore.ofNeighbours(after, Points.EVERY_POINT)),
            tzaarsBeside("tzaars-together", 0, TZAAR),
            tzaarsBeside("tzaars-by-tzaars", 1, TZAAR),
            tzaarsBeside("tzaars-by-totts", 1, TOTT),
            byScore("solver", 0, 60),
            byScore("solver-early", 0, 20),
            byScore("solver-midway", 20, 40),
            byScore("solver-late", 40, 60));

    private final TrainingSearch search = new TrainingSearch();
    private final LayoutRegression regression = new LayoutRegression();
    private final int[] moves = new int[Board.MAX_MOVES];
    private final int nodes;

    private PlacementBenchmark(int nodes) {
        this.nodes = nodes;
    }

    public static void main(String[] arguments) {
        PlacementBenchmark benchmark = new PlacementBenchmark(Integer.parseInt(arguments[1]));
        RULES.stream()
                .filter(rule -> arguments.length < 3 || rule.name.equals(arguments[2]))
                .forEach(rule -> benchmark.match(rule, Integer.parseInt(arguments[0])));
        System.out.println(benchmark.regression.weights());
    }

    private static int sign(int side) {
        return 1 - 2 * side;
    }

    private static Rule tzaarsBeside(String name, int enemy, int type) {
        return new Rule(
                name,
                Choice.POINT,
                (after, side, kind, point) -> kind == TZAAR
                        ? Long.bitCount(after.visible(point) & after.byTop(KINDS * (side ^ enemy) + type))
                        : 0);
    }

    /** Only while there are so many pieces on the board. */
    private static Rule byScore(String name, int from, int to) {
        return new Rule(name, Choice.BOTH, (after, side, kind, point) -> {
            int before = Long.bitCount(after.occupied()) - 1;
            return before >= from && before < to ? sign(side) * LayoutScore.of(after) : 0;
        });
    }

    private void match(Rule rule, int games) {
        int wins = 0;
        DoubleSummaryStatistics estimates = new DoubleSummaryStatistics();
        double squares = 0;
        double predicted = 0;
        for (int game = 0; game < games; game++) {
            int side = game % 2;
            TzaarSearchBoard board = laidOut(rule, side, SelfPlay.random(RULES.indexOf(rule), game));
            predicted += Score.winChance((int) Math.round(sign(side) * LayoutScore.of(board)));
            TzaarBoard layout = new TzaarBoard(board);
            search.use(board, TzaarSearchBoard.TUNING);
            double estimate = 1 / (1 + Math.exp(-play(board, MIDDLEGAME) / (double) Score.PER_LOGIT));
            regression.add(layout, estimate);
            double own = side == 0 ? estimate : 1 - estimate;
            estimates.accept(own);
            squares += own * own;
            wins += sign(side) * play(board, Integer.MAX_VALUE) > 0 ? 1 : 0;
        }
        MatchScore score = new MatchScore(wins, 0, games - wins);
        double mean = estimates.getAverage();
        System.out.printf(
                Locale.ROOT,
                "%s: scores %.1f%% ± %.1f; estimated at %.1f%% ± %.1f in the middlegame, and at %.1f%% by its layouts%n",
                rule.name,
                100 * score.score(),
                100 * score.error(),
                100 * mean,
                196 * Math.sqrt((squares / games - mean * mean) / games),
                100 * predicted / games);
    }

    private TzaarSearchBoard laidOut(Rule rule, int side, Random random) {
        TzaarSearchBoard board = new TzaarSearchBoard(
                new TzaarBoard(Map.of(), Side.FIRST, Phase.PLACE), TzaarSearchBoard.shippedModel());
        while (board.isLayingOut()) {
            int drawn = drawn(board, random);
            board.make(board.side() == side ? preferred(board, rule, drawn, random) : drawn);
        }
        return board;
    }

    private int drawn(TzaarBoard board, Random random) {
        int piece = random.nextInt(Points.COUNT / 2 - Long.bitCount(board.bySide(board.side())));
        int kind = 0;
        while (piece >= board.inBox(board.side(), kind)) {
            piece -= board.inBox(board.side(), kind++);
        }
        return MoveCode.of(BOX + kind, MoveCode.to(moves[random.nextInt(board.generate(moves))]));
    }

    /** The drawn move wins a tie, and other ties are broken at random. */
    private int preferred(TzaarBoard board, Rule rule, int drawn, Random random) {
        int side = board.side();
        int best = drawn;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = board.generate(moves) - 1; i >= 0; i--) {
            int from = MoveCode.from(moves[i]);
            int to = MoveCode.to(moves[i]);
            boolean isOpen = switch (rule.choice) {
                case POINT -> from == MoveCode.from(drawn);
                case LIKE_POINT ->
                    from == MoveCode.from(drawn) && LayoutScore.placeOf(to) == LayoutScore.placeOf(MoveCode.to(drawn));
                case TYPE -> to == MoveCode.to(drawn);
                case BOTH -> true;
            };
            if (!isOpen) {
                continue;
            }
            board.make(moves[i]);
            double liking =
                    rule.liking.of(board, side, from - BOX, to) + 1e-6 * (moves[i] == drawn ? 1 : random.nextDouble());
            board.unmake();
            if (liking > most) {
                most = liking;
                best = moves[i];
            }
        }
        return best;
    }

    /** Plays so many moves at most, and gives White's score. */
    private int play(TzaarSearchBoard board, int most) {
        for (int played = 0; board.result() == Board.ONGOING; played++) {
            TrainingSearch.Choice choice = search.choose(nodes);
            if (played == most || Math.abs(choice.score()) >= GIVEN_UP) {
                return sign(board.side()) * choice.score();
            }
            board.make(choice.move());
        }
        return sign(board.result()) * Score.WON;
    }
}
