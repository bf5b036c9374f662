package etude.analysis.review;

import etude.analysis.values.LineSearch;
import etude.game.Line;
import etude.game.Position;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.study.Chapter;
import etude.study.MovePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Evaluates a chapter's main line between its turns. Each position is searched from nothing by one thread, so what is
 * found does not depend on how many are searched at once.
 */
public final class Reviewer {
    /** How many times as long a second search of a position takes. */
    private static final int SECOND_SEARCH_EFFORT = 3;

    private static final int TURNS_PER_SECOND_SEARCH = 10;

    /** Beyond this chance a position is worth a try at a proof. */
    private static final double DECIDED = 0.95;

    private static final double FIRST_PASS_SHARE = 0.6;
    private static final double SECOND_PASS_SHARE = 0.3;

    /** Analyses one position of a game. */
    interface PositionSearch {
        /** The effort is a multiple of the usual one for a game of that many turns. */
        Analysis analyse(Position position, int turns, int effort, BooleanSupplier stop);
    }

    private final PositionSearch positionSearch;
    private final int threads;

    Reviewer(PositionSearch positionSearch, int threads) {
        this.positionSearch = positionSearch;
        this.threads = threads;
    }

    /** Gives the same review on any machine, with any number of threads. */
    public static Reviewer of(ReviewEffort effort, int threads) {
        return within(turns -> SearchLimits.NONE.withNodes(effort.nodes(turns)), threads);
    }

    /** Gives each turn about that long, and so differs from run to run. */
    public static Reviewer timed(long millis, int threads) {
        return within(turns -> SearchLimits.NONE.withMillis(millis), threads);
    }

    static Reviewer within(IntFunction<SearchLimits> forGameLength, int threads) {
        return new Reviewer(
                (position, turns, effort, stop) ->
                        new LineSearch(LineSearch.scaled(forGameLength.apply(turns), effort), stop).analyse(position),
                threads);
    }

    /** Whether there is a game to review. A puzzle is none: its tree is its solution, and must gain no lines. */
    public static boolean isGame(Chapter chapter) {
        return chapter.puzzle() == null && !chapter.root().children().isEmpty();
    }

    /**
     * Reviews a chapter that {@linkplain #isGame is a game}.
     *
     * @param progress is told the share that is done, on the calling thread
     * @param stop is asked on any thread
     * @return empty if stopped
     */
    public Optional<FinishedReview> review(Chapter chapter, DoubleConsumer progress, BooleanSupplier stop) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Passes passes = new Passes(chapter, pool, stop);
            passes.searchAll(done -> progress.accept(FIRST_PASS_SHARE * done));
            passes.searchErrorsAgain(done -> progress.accept(FIRST_PASS_SHARE + (SECOND_PASS_SHARE * done)));
            passes.workBackwards();
            passes.carryProofsForward();
            return stop.getAsBoolean() ? Optional.empty() : Optional.of(passes.finishedReview());
        } catch (CancellationException stopped) {
            return Optional.empty();
        } finally {
            pool.shutdownNow();
        }
    }

    /** One game's values, at the start and after each turn, as each pass improves them. */
    private final class Passes {
        private final List<MovePath> paths = new ArrayList<>(List.of(MovePath.ROOT));
        private final List<Position> positions = new ArrayList<>();
        private final SortedMap<Integer, SearchedPosition> searched = new TreeMap<>();
        private final ExecutorService pool;
        private final BooleanSupplier stop;
        private final int turns;

        Passes(Chapter chapter, ExecutorService pool, BooleanSupplier stop) {
            this.pool = pool;
            this.stop = stop;
            positions.add(chapter.start());
            for (Line turn : new Line(chapter.start(), chapter.root().mainLine()).turns()) {
                paths.add(paths.get(paths.size() - 1).then(turn.moves()));
                positions.add(turn.end());
            }
            turns = paths.size() - 1;
        }

        void searchAll(DoubleConsumer progress) {
            search(IntStream.rangeClosed(0, turns), 1, progress);
            carryProofsForward();
        }

        /** Often the better turn only looks better, as a longer search before and after the error shows. */
        void searchErrorsAgain(DoubleConsumer progress) {
            IntStream doubted = IntStream.range(0, turns)
                    .filter(i -> at(i).isEstimatedErrorBefore(at(i + 1)))
                    .boxed()
                    .sorted(Comparator.comparingDouble(this::urgency).reversed())
                    .limit(secondSearches())
                    .flatMapToInt(i -> IntStream.of(i, i + 1));
            search(doubted.distinct().filter(i -> !at(i).verdict().isProven()), SECOND_SEARCH_EFFORT, progress);
        }

        /** A proven win that seems to have slipped comes first: it may only need proving again. */
        private double urgency(int turn) {
            return at(turn).turnTo(at(turn + 1)).loss() + (at(turn).verdict().isProven() ? 100 : 0);
        }

        /** Corrects each value by the next, and tries to push the first proof of a decided game further back. */
        void workBackwards() {
            int tries = secondSearches();
            for (int i = turns; i >= 0; i--) {
                learnFromNext(i);
                boolean atFrontier = i == turns || at(i + 1).verdict().isDecisive();
                double chance = at(i).value().chance();
                if (atFrontier
                        && !at(i).verdict().isProven()
                        && Math.max(chance, 1 - chance) > DECIDED
                        && tries-- > 0) {
                    search(IntStream.of(i), SECOND_SEARCH_EFFORT, unused -> {});
                    learnFromNext(i);
                }
            }
        }

        private void learnFromNext(int index) {
            if (index < turns) {
                searched.put(index, at(index).correctedBy(at(index + 1)));
            }
        }

        void carryProofsForward() {
            for (int i = 1; i <= turns; i++) {
                searched.put(i, at(i).withProofOf(at(i - 1)));
            }
        }

        FinishedReview finishedReview() {
            return new FinishedReview(new Review(
                    searched.values().stream().map(SearchedPosition::reviewed).toList()));
        }

        private int secondSearches() {
            return 2 + (turns / TURNS_PER_SECOND_SEARCH);
        }

        private SearchedPosition at(int index) {
            return Objects.requireNonNull(searched.get(index));
        }

        private void search(IntStream indices, int effort, DoubleConsumer progress) {
            Map<Integer, CompletableFuture<Analysis>> searches = new LinkedHashMap<>();
            indices.forEachOrdered(i -> searches.put(
                    i,
                    CompletableFuture.supplyAsync(
                            () -> positionSearch.analyse(positions.get(i), turns, effort, stop), pool)));
            int done = 0;
            for (Map.Entry<Integer, CompletableFuture<Analysis>> search : searches.entrySet()) {
                if (stop.getAsBoolean()) {
                    throw new CancellationException();
                }
                searched.put(
                        search.getKey(),
                        SearchedPosition.of(
                                paths.get(search.getKey()), search.getValue().join()));
                progress.accept(++done / (double) searches.size());
            }
        }
    }
}
