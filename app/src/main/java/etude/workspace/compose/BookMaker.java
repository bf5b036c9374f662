package etude.workspace.compose;

import etude.analysis.fairness.WinChanceEstimator;
import etude.analysis.selfplay.MatchOpenings;
import etude.analysis.selfplay.SelfPlay;
import etude.game.Position;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.study.Study;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Makes a book for engine matches: starts a few random turns deep that the solver thinks even, none a rotation, reflection or colour swap
 * of another. The same origin and seed give the same book on any number of cores, and a longer book begins with the shorter.
 */
public final class BookMaker {
    public static final int MOST_STARTS = 100_000;

    /** A start must pass every check. The cheap ones reject most, and the last is stricter than what counts as even. */
    private record BalanceCheck(int nodes, double largestBias) {}

    private static final List<BalanceCheck> CHECKS =
            List.of(new BalanceCheck(1_000, 0.15), new BalanceCheck(10_000, 0.10), new BalanceCheck(100_000, 0.07));

    private static final int FEWEST_TURNS = 2;
    private static final int MOST_TURNS = 12;
    private static final int BATCH = 16;

    /** After so many walks in a row that gave nothing, they become a turn longer. */
    private static final int MOST_FAILED_WALKS = 128;

    private final Function<Random, Position> origin;
    private final long seed;
    private final BooleanSupplier stop;

    /** @param origin gives the position that each walk sets out from */
    public BookMaker(Function<Random, Position> origin, long seed, BooleanSupplier stop) {
        this.origin = origin;
        this.seed = seed;
        this.stop = stop;
    }

    /**
     * So many starts, or fewer if even the longest walks find no more.
     *
     * @param found hears of each start as it is found
     * @throws CancellationException once told to stop
     */
    public List<Position> make(int count, Consumer<Position> found) {
        List<Position> book = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        int turns = FEWEST_TURNS;
        int failedWalks = 0;
        for (long walks = 0; book.size() < count && turns <= MOST_TURNS; walks += BATCH) {
            if (stop.getAsBoolean()) {
                throw new CancellationException();
            }
            List<Position> batch = new ArrayList<>();
            for (int i = 0; i < BATCH; i++) {
                Position start = walk(SelfPlay.random(seed, walks + i), turns + i % 2);
                if (!start.isOver() && seen.add(Puzzle.fingerprint(start))) {
                    batch.add(start);
                }
            }
            List<Position> even = batch.parallelStream().filter(this::isEven).toList();
            for (Position start : even.subList(0, Math.min(even.size(), count - book.size()))) {
                book.add(start);
                found.accept(start);
            }
            failedWalks = even.isEmpty() ? failedWalks + BATCH : 0;
            if (failedWalks >= MOST_FAILED_WALKS) {
                turns++;
                failedWalks = 0;
            }
        }
        return book;
    }

    private Position walk(Random random, int turns) {
        Position position = origin.apply(random);
        for (int left = turns; left > 0 && !position.isOver(); left -= position.startsTurn() ? 1 : 0) {
            position = position.play(MatchOpenings.any(position.legalMoves(), random));
        }
        return position;
    }

    private boolean isEven(Position start) {
        WinChanceEstimator estimator = new WinChanceEstimator(stop);
        return CHECKS.stream().allMatch(check -> estimator.bias(start, check.nodes()) <= check.largestBias());
    }

    /** A chapter for each start, of which there must be one at least. */
    public static Study study(List<Position> starts) {
        return Study.of(
                Messages.get("setup.book.studyTitle", starts.get(0).game().name()),
                IntStream.range(0, starts.size())
                        .mapToObj(index ->
                                Chapter.of(Messages.get("setup.book.chapterName", index + 1), starts.get(index)))
                        .toList());
    }
}
