package etude.analysis.review;

import etude.analysis.values.LineSearch;
import etude.analysis.values.TurnAssessment;
import etude.analysis.values.TurnAssessor;
import etude.analysis.values.ValuedLine;
import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.study.Chapter;
import etude.study.MovePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Evaluates a chapter's main line between its turns. Each position is searched from nothing by one thread, so what is
 * found does not depend on how many are searched at once.
 */
public final class Reviewer {
    /** How many times as long a try at a proof takes. */
    private static final int PROOF_EFFORT = 3;

    private static final int TURNS_PER_PROOF = 10;

    /** Beyond this chance a position is worth a try at a proof. */
    private static final double DECIDED = 0.95;

    private static final double FIRST_PASS_SHARE = 0.4;
    private static final double SECOND_PASS_SHARE = 0.5;

    /** Analyses one position of a game. */
    interface PositionSearch {
        /** The effort is a multiple of the usual one for a game of that many turns. */
        Analysis analyse(Position position, int turns, int effort, BooleanSupplier stop);
    }

    /** Takes a closer look at a turn that seems to be an error. */
    interface ErrorCheck {
        TurnAssessment assess(Line turn, BooleanSupplier stop);
    }

    private final PositionSearch positionSearch;
    private final ErrorCheck errorCheck;
    private final ErrorSeverity leastChecked;
    private final int threads;

    Reviewer(PositionSearch positionSearch, ErrorCheck errorCheck, int threads) {
        this(positionSearch, errorCheck, ErrorSeverity.INACCURACY, threads);
    }

    private Reviewer(PositionSearch positionSearch, ErrorCheck errorCheck, ErrorSeverity leastChecked, int threads) {
        this.leastChecked = leastChecked;
        this.positionSearch = positionSearch;
        this.errorCheck = errorCheck;
        this.threads = threads;
    }

    /**
     * Gives the same review on any machine, with any number of threads.
     *
     * @param assessors those that explain the errors. They check them too, so that both give the same lines and figures
     */
    public static Reviewer of(ReviewEffort effort, int threads, Function<Game, TurnAssessor> assessors) {
        Reviewer all = within(turns -> SearchLimits.NONE.withNodes(effort.nodes(turns)), threads, assessors);
        // A check costs nearly as much as all of a quick review's first looks.
        return effort == ReviewEffort.QUICK
                ? new Reviewer(all.positionSearch, all.errorCheck, ErrorSeverity.MISTAKE, threads)
                : all;
    }

    /** Gives each first look about that long, and so differs from run to run. */
    public static Reviewer timed(long millis, int threads, Function<Game, TurnAssessor> assessors) {
        return within(turns -> SearchLimits.NONE.withMillis(millis), threads, assessors);
    }

    static Reviewer within(
            IntFunction<SearchLimits> forGameLength, int threads, Function<Game, TurnAssessor> assessors) {
        return new Reviewer(
                (position, turns, effort, stop) ->
                        new LineSearch(LineSearch.scaled(forGameLength.apply(turns), effort), stop).analyse(position),
                (turn, stop) -> assessors.apply(turn.start().game()).asExplained(turn, stop),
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
            passes.workBackwards();
            passes.checkErrors(done -> progress.accept(FIRST_PASS_SHARE + (SECOND_PASS_SHARE * done)));
            return stop.getAsBoolean() ? Optional.empty() : Optional.of(passes.finishedReview());
        } catch (CancellationException stopped) {
            return Optional.empty();
        } catch (CompletionException failed) {
            if (stop.getAsBoolean()) {
                return Optional.empty();
            }
            throw failed;
        } finally {
            pool.shutdownNow();
        }
    }

    /** One game's values, at the start and after each turn, as each pass improves them. */
    private final class Passes {
        private final List<MovePath> paths = new ArrayList<>(List.of(MovePath.ROOT));
        private final List<Position> positions = new ArrayList<>();
        private final SortedMap<Integer, SearchedPosition> searched = new TreeMap<>();
        private final Map<Integer, TurnAssessment> checked = new HashMap<>();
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

        /** Often the better turn only looks better. What a check finds may in turn make an error of a neighbouring turn. */
        void checkErrors(DoubleConsumer progress) {
            for (List<Integer> due = doubted(); !due.isEmpty(); due = doubted()) {
                Map<Integer, TurnAssessment> found = inParallel(
                        due.stream().mapToInt(i -> i),
                        i -> errorCheck.assess(played(i), stop),
                        checked.isEmpty() ? progress : unused -> {});
                checked.putAll(found);
                found.forEach((i, assessment) -> {
                    ValuedLine rest = assessment.played().remainderAfter(played(i));
                    searched.put(i, at(i).assessedBy(assessment));
                    searched.put(i + 1, at(i + 1).reachedBy(rest, checked.containsKey(i + 1)));
                });
                IntStream.range(0, turns).forEach(back -> learnFromNext(turns - 1 - back));
                carryProofsForward();
            }
        }

        private List<Integer> doubted() {
            return IntStream.range(0, turns)
                    .filter(i -> !checked.containsKey(i)
                            && at(i).turnTo(at(i + 1))
                                    .severity()
                                    .filter(found -> found.compareTo(leastChecked) >= 0)
                                    .isPresent())
                    .boxed()
                    .toList();
        }

        private Line played(int index) {
            return at(index).turnTo(at(index + 1)).played();
        }

        /** Corrects each value by the next, and tries to push the first proof of a decided game further back. */
        void workBackwards() {
            int tries = 2 + (turns / TURNS_PER_PROOF);
            for (int i = turns; i >= 0; i--) {
                learnFromNext(i);
                boolean atFrontier = i == turns || at(i + 1).verdict().isDecisive();
                double chance = at(i).value().chance();
                if (atFrontier
                        && !at(i).verdict().isProven()
                        && Math.max(chance, 1 - chance) > DECIDED
                        && tries-- > 0) {
                    search(IntStream.of(i), PROOF_EFFORT, unused -> {});
                    learnFromNext(i);
                }
            }
            carryProofsForward();
        }

        private void learnFromNext(int index) {
            if (index < turns) {
                searched.put(index, at(index).correctedBy(at(index + 1)));
            }
        }

        private void carryProofsForward() {
            for (int i = 1; i <= turns; i++) {
                searched.put(i, at(i).withProofOf(at(i - 1)));
            }
        }

        FinishedReview finishedReview() {
            return new FinishedReview(new Review(
                    IntStream.rangeClosed(0, turns).mapToObj(this::reviewed).toList()));
        }

        /** An error's better line is the one that its reasons speak of, even where a proof has brought another. */
        private ReviewedPosition reviewed(int index) {
            SearchedPosition here = at(index);
            return Optional.ofNullable(checked.get(index))
                    .filter(unused -> here.isErrorBefore(at(index + 1)))
                    .flatMap(TurnAssessment::betterRival)
                    .map(here::reviewed)
                    .orElseGet(here::reviewed);
        }

        private SearchedPosition at(int index) {
            return Objects.requireNonNull(searched.get(index));
        }

        private void search(IntStream indices, int effort, DoubleConsumer progress) {
            inParallel(indices, i -> positionSearch.analyse(positions.get(i), turns, effort, stop), progress)
                    .forEach((i, found) -> searched.put(i, SearchedPosition.of(paths.get(i), found)));
        }

        private <T> Map<Integer, T> inParallel(IntStream indices, IntFunction<T> work, DoubleConsumer progress) {
            Map<Integer, CompletableFuture<T>> running = new LinkedHashMap<>();
            indices.forEachOrdered(i -> running.put(i, CompletableFuture.supplyAsync(() -> work.apply(i), pool)));
            Map<Integer, T> done = new LinkedHashMap<>();
            running.forEach((i, result) -> {
                if (stop.getAsBoolean()) {
                    throw new CancellationException();
                }
                done.put(i, result.join());
                progress.accept(done.size() / (double) running.size());
            });
            return done;
        }
    }
}
