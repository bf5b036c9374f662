package etude.analysis.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.TestGames;
import etude.analysis.selfplay.SelfPlay;
import etude.game.Cell;
import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** These hold for any model that plays sensibly. */
class ForecasterTest {
    private static Forecaster forecaster(Game game) {
        return new Forecaster(TestGames.MODULES.get(game).endReader(), () -> false);
    }

    private static Forecast forecast(Position position) {
        return forecaster(position.game()).forecast(position);
    }

    /** Where a game of first legal moves stood so many actions before its end. */
    private static Position tzaarBeforeEnd(int actions) {
        List<Position> game = new ArrayList<>(List.of(Tzaar.GAME.start()));
        for (Position last = game.get(0); !last.isOver(); game.add(last)) {
            last = last.play(last.legalMoves().get(0));
        }
        return game.get(game.size() - 1 - actions);
    }

    @Test
    void walledOffSquaresAreCertainAndObstaclesAreNobodys() {
        Forecast forecast = forecast(Ataxx.GAME.parse("x1--1o/2--2/------/------/1----- x 0 1"));

        assertThat(forecast.owners()).hasSize(9).doesNotContainKey(Cell.of("c5"));
        assertThat(forecast.share(Cell.of("b4"), Side.FIRST)).isOne();
        assertThat(forecast.share(Cell.of("e4"), Side.SECOND)).isOne();
        assertThat(forecast.owners().get(Cell.of("a1"))).isEqualTo(new Forecast.Ownership(0, 0));
    }

    @Test
    void theGamesVaryAndAreTheSameOnAnyNumberOfCores() throws Exception {
        Position position = Ataxx.GAME.parse("x3o/5/5/5/o3x x 0 1");
        Forecast forecast = forecast(position);

        assertThat(forecast.owners().values())
                .allMatch(owner -> owner.first() + owner.second() <= 1)
                .anyMatch(owner -> owner.first() > 0 && owner.second() > 0);
        ForkJoinPool five = new ForkJoinPool(5);
        try {
            assertThat(five.submit(() -> forecast(position)).get()).isEqualTo(forecast);
        } finally {
            five.shutdown();
        }
    }

    @Test
    void theGamesPartEarlySoThatNoShareIsTheLuckOfOneLine() {
        Position position =
                Tzaar.GAME.parse("TrtTT/ztTZz2Z/TtR..TR/t.TrZ.R./rtzRr2RtT/ztZTT.RT/R2.rRZTr/trTRzt/tzttt w first");

        assertThat(IntStream.range(0, 16)
                        .mapToObj(game -> SelfPlay.play(
                                        position, new QuickPlayer(1_000, SelfPlay.random(1, game)), 12, () -> false)
                                .end())
                        .distinct())
                .hasSizeGreaterThan(8);
    }

    @Test
    void aGameThatCannotEndIsCutOff() {
        // Each side can only jump to and fro.
        Position shuffle = Ataxx.GAME.parse("x-1---o-1/---------/--------- x 0 1", Set.of(Ataxx.NO_MOVE_LIMIT));
        Forecast forecast = forecast(shuffle);

        assertThat(forecast.unfinished()).isEqualTo(forecast.games()).isPositive();
    }

    @Test
    void tzaarEndingsAddUpAndTheLikeliestComesFirst() {
        List<Double> shares = forecast(tzaarBeforeEnd(20)).endings().stream()
                .map(Forecast.EndingShare::share)
                .toList();

        assertThat(shares).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(shares.stream().mapToDouble(Double::doubleValue).sum()).isOne();
    }

    @Test
    void aFinishedGameIsItsOwnForecast() {
        Position end = tzaarBeforeEnd(0);
        Forecast forecast = forecast(end);

        assertThat(forecast.games()).isOne();
        assertThat(forecast.endings()).singleElement().satisfies(met -> {
            assertThat(met.share()).isOne();
            assertThat(met.ending().loser().opponent())
                    .isEqualTo(end.outcome().orElseThrow().winner());
        });
    }

    @Test
    void twoTurnsAreComparedByTheSquaresThatChangeHands() {
        Line start = Line.at(Ataxx.GAME.parse("7/7/7/7/7/7/xo5 x"));
        Line wins = start.then(start.end().parseMove("a2"));
        Line loses = start.then(start.end().parseMove("a1a3"));
        ForecastChange change = forecaster(Ataxx.GAME).compare(wins, loses);

        assertThat(change.cellsGained(Side.FIRST))
                .map(ForecastChange.Rise::subject)
                .containsExactlyInAnyOrder(Cell.of("a1"), Cell.of("a2"), Cell.of("b1"));
        assertThat(change.cellsGained(Side.SECOND)).isEmpty();
    }

    @Test
    void aDifferenceThatLuckCouldMakeIsNoChange() {
        Cell corner = Cell.of("a1");
        Function<Double, Forecast> with = share -> new Forecast(
                Ataxx.GAME.start(), 64, 0, Map.of(corner, new Forecast.Ownership(share, 1 - share)), List.of());

        assertThat(new ForecastChange(with.apply(0.4), with.apply(0.62)).cellsGained(Side.FIRST))
                .isEmpty();
        assertThat(new ForecastChange(with.apply(0.4), with.apply(0.8)).cellsGained(Side.FIRST))
                .containsExactly(new ForecastChange.Rise<>(corner, 0.4, 0.8));
    }

    @Test
    void aStoppedForecastGivesNoResult() {
        assertThatThrownBy(() -> new Forecaster(new EndReader() {}, () -> true).forecast(Ataxx.GAME.start()))
                .isInstanceOf(CancellationException.class);
    }
}
