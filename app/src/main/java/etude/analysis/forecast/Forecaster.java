package etude.analysis.forecast;

import etude.analysis.selfplay.SelfPlay;
import etude.game.Line;
import etude.game.Position;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Plays a position out many times, quickly and with variety. Its games are seeded and its budget is in nodes, so a
 * forecast is the same on any machine and any number of cores.
 */
public final class Forecaster {
    private static final long SEED = 1;
    private static final int GAMES = 32;

    /**
     * An action gets so many nodes, divided by the square of a game's length. Short games get more than their share, since an
     * ending must be played exactly and its proofs leave most nodes unspent.
     */
    private static final long NODES = 2_000_000;

    private static final long MOST_NODES_AN_ACTION = 4_000;

    /** These are played first, as shallowly as can be, to learn how long a game is. */
    private static final int TRIAL_GAMES = 2;

    /** Without a move limit, both sides may shuffle for ever. */
    private static final int MOST_ACTIONS_A_CELL = 6;

    private static final int LEAST_ACTION_LIMIT = 200;

    private final EndReader reader;
    private final BooleanSupplier stop;

    /** @param stop polled from several threads */
    public Forecaster(EndReader reader, BooleanSupplier stop) {
        this.reader = reader;
        this.stop = stop;
    }

    /**
     * Uses every core. A finished game is its own forecast, of one game.
     *
     * @throws CancellationException once told to stop
     */
    public Forecast forecast(Position start) {
        if (start.isOver()) {
            return Forecast.of(start, List.of(start), reader);
        }
        double length = play(start, TRIAL_GAMES, 1).stream()
                .mapToInt(game -> game.moves().size())
                .average()
                .orElseThrow();
        List<Line> games = play(start, GAMES, (long) Math.min(MOST_NODES_AN_ACTION, NODES / (length * length)));
        return Forecast.of(start, games.stream().map(Line::end).toList(), reader);
    }

    /** What is different after {@code turn} than after {@code rival}, which starts from the same position. */
    public ForecastChange compare(Line turn, Line rival) {
        return new ForecastChange(forecast(rival.end()), forecast(turn.end()));
    }

    private List<Line> play(Position start, int games, long nodesAnAction) {
        int mostActions = Math.max(
                LEAST_ACTION_LIMIT,
                MOST_ACTIONS_A_CELL * reader.territory(start).size());
        List<Line> played = IntStream.range(0, games)
                .parallel()
                .filter(number -> !stop.getAsBoolean())
                .mapToObj(number -> SelfPlay.play(
                        start, new QuickPlayer(nodesAnAction, SelfPlay.random(SEED, number)), mostActions, stop))
                .toList();
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
        return played;
    }
}
