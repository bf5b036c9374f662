package etude.analysis.fairness;

import etude.analysis.SolverOptions;
import etude.analysis.selfplay.Player;
import etude.analysis.selfplay.SelfPlay;
import etude.game.Line;
import etude.game.Move;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Lets the solver play itself from a position, on several cores. The results do not depend on how many there are. */
public final class FairnessRunner {
    private static final int GAMES_AT_ONCE = SolverOptions.INTERACTIVE.threads();

    /** Without a move limit a game may never end; one that is cut off here counts as a draw. */
    private static final int MOST_ACTIONS = 1500;

    private final BooleanSupplier stop;

    /** Games are kept, and those that share their moves take a twentieth of the room. */
    private final Map<Move, Move> sharedMoves = new HashMap<>();

    public FairnessRunner(BooleanSupplier stop) {
        this.stop = stop;
    }

    /**
     * Tests a draft, with games of the standard start between its own.
     *
     * @throws CancellationException once told to stop
     */
    public FairnessComparison compare(FairnessComparison soFar, int games, Consumer<FairnessComparison> progress) {
        FairnessComparison both = soFar;
        while (!both.isComplete(games)) {
            FairnessTally draft = both.draft();
            Optional<FairnessTally> standard = both.standard();
            both = both.standardIfDue()
                    .map(due -> new FairnessComparison(draft, Optional.of(nextRound(due, draft.played()))))
                    .orElseGet(() -> new FairnessComparison(nextRound(weighed(draft), games), standard));
            progress.accept(both);
        }
        return both;
    }

    private FairnessTally nextRound(FairnessTally soFar, int games) {
        return play(soFar, Math.min(games, soFar.played() + GAMES_AT_ONCE), unused -> {});
    }

    private FairnessTally weighed(FairnessTally test) {
        return test.firstMoves() == null ? test.with(FirstMoves.of(test.start(), stop)) : test;
    }

    /**
     * One start's test: weighs the first moves if that is still to do, and plays on.
     *
     * @throws CancellationException once told to stop
     */
    public FairnessTally test(FairnessTally soFar, int games, Consumer<FairnessTally> progress) {
        FairnessTally weighed = weighed(soFar);
        progress.accept(weighed);
        return play(weighed, games, progress);
    }

    /** Plays until there are so many games in all, and reports after each. A game that is cut short is never reported. */
    FairnessTally play(FairnessTally soFar, int games, Consumer<FairnessTally> progress) {
        FairnessTally results = soFar;
        while (results.played() < games) {
            List<Line> round = IntStream.range(results.played(), Math.min(games, results.played() + GAMES_AT_ONCE))
                    .parallel()
                    .mapToObj(number -> game(soFar, number))
                    .toList();
            for (Line game : round) {
                if (stop.getAsBoolean()) {
                    throw new CancellationException();
                }
                results = results.plus(new Line(
                        game.start(),
                        game.moves().stream()
                                .map(move -> sharedMoves.computeIfAbsent(move, same -> same))
                                .toList()));
                progress.accept(results);
            }
        }
        return results;
    }

    private Line game(FairnessTally test, int number) {
        Player player = new VariedPlayer(test.nodesATurn(), SelfPlay.random(test.seed(), number), stop);
        return SelfPlay.play(test.start(), player, MOST_ACTIONS, stop);
    }
}
