package etude.analysis.fairness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import etude.TestGames;
import etude.analysis.selfplay.MatchScore;
import etude.game.Game;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.puzzle.Fixtures;
import etude.study.Chapter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class FairnessTallyTest {
    private static FairnessTally play(Position start, int games) {
        return new FairnessRunner(() -> false).play(FairnessTally.untested(start, 1, 30), games, soFar -> {});
    }

    private static FairnessTally scored(int wins, int draws, int losses) {
        return new FairnessTally(
                Ataxx.GAME.start(), 1, 30, List.of(), new MatchScore(wins, draws, losses), List.of(), null);
    }

    @Test
    void theIntervalIsWilsons() {
        FairnessTally results = scored(60, 0, 40);

        assertThat(results.of(Side.FIRST).atLeast()).isCloseTo(0.5020, within(1e-4));
        assertThat(1 - results.of(Side.SECOND).atLeast()).isCloseTo(0.6906, within(1e-4));
        assertThat(results.first().error()).isCloseTo(0.0980, within(1e-4));
    }

    @Test
    void aClearSweepOfFewGamesStillHasAMargin() {
        assertThat(scored(3, 0, 0).first().error()).isGreaterThan(0.5);
        assertThat(scored(0, 0, 0).first().error()).isEqualTo(0.5);
    }

    @Test
    void creditsTheSideThatWinsWhoeverIsToMove() {
        assertThat(play(TestGames.GAMES.parse("oooo/oooo/ooox/oo1x x"), 4)
                        .first()
                        .losses())
                .isEqualTo(4);
        assertThat(play(TestGames.GAMES.parse("xxxx/xxxx/xxxo/xx1o o"), 4)
                        .first()
                        .wins())
                .isEqualTo(4);
    }

    @Test
    void theGamesDiffer() {
        for (Game game : TestGames.GAMES.all()) {
            FairnessTally results = play(game.start(), 6);

            assertThat(results.played()).isEqualTo(6);
            assertThat(results.distinct()).isGreaterThan(3);
        }
    }

    @Test
    void aStoppedTestGoesOnToTheSameGames() {
        Position start = TestGames.GAMES.parse("x3o/5/5/5/o3x x");
        List<FairnessTally> reports = new CopyOnWriteArrayList<>();
        assertThatExceptionOfType(CancellationException.class)
                .isThrownBy(() -> new FairnessRunner(() -> reports.size() == 3)
                        .play(FairnessTally.untested(start, 1, 30), 8, reports::add));
        assertThat(reports).map(FairnessTally::played).containsExactly(1, 2, 3);
        assertThat(new FairnessRunner(() -> false).play(reports.get(2), 8, soFar -> {}))
                .isEqualTo(play(start, 8));
    }

    @Test
    void lengthsAreCountedInTurnsAndTheGamesMakeAStudy() {
        FairnessTally test = play(Tzaar.GAME.start(), 3);
        List<Integer> turns =
                test.games().stream().map(game -> game.turns().size()).sorted().toList();
        assertThat(List.of(test.length(0.1), test.length(0.5), test.length(0.9)))
                .isEqualTo(turns);
        assertThat(test.study().chapters())
                .map(chapter -> new Line(chapter.start(), chapter.root().mainLine()))
                .isEqualTo(test.games());
        assertThat(test.study().chapters())
                .filteredOn(chapter -> chapter.tags().get(Chapter.RESULT).equals("1-0"))
                .hasSize(test.first().wins());
    }

    @Test
    void onlyFirstMovesThatKeepTheChancesArePlayable() {
        FirstMoves moves = FirstMoves.of(TestGames.GAMES.parse(Fixtures.ATAXX_WIN_IN_2), () -> false);
        assertThat(moves.legal()).isEqualTo(7);
        assertThat(moves.playable()).map(Move::text).contains("c4", "a3c4").doesNotContain("a1");
    }

    @Test
    void aChangeIsFairerOnlyBeyondChance() {
        MatchScore lopsided = new MatchScore(75, 0, 25);
        assertThat(new MatchScore(48, 0, 52).isMoreEvenThan(lopsided)).isTrue();
        assertThat(new MatchScore(68, 0, 32).isMoreEvenThan(lopsided)).isFalse();
        assertThat(new MatchScore(20, 0, 80).isMoreEvenThan(lopsided)).isFalse();
    }

    @Test
    void aFairerStartIsConfirmedOnGamesOfAnotherSeed() {
        FairnessTally lopsided = play(TestGames.GAMES.parse("xx2o/xx3/5/5/4x x"), 30);
        Position even = TestGames.GAMES.parse("x3o/5/5/5/o3x x");
        List<FairnessTally> confirmed = new ArrayList<>();
        new StartBalancer(() -> false, new StartBalancer.Listener() {
                    @Override
                    public void reached(String stage, double share) {}

                    @Override
                    public void confirmed(FairnessTally fairer) {
                        confirmed.add(fairer);
                    }
                })
                .search(lopsided, List.of(TestGames.GAMES.parse("xxx1o/xxx2/xx3/5/4x x"), even));

        assertThat(confirmed).singleElement().satisfies(fairer -> {
            assertThat(fairer.start()).isEqualTo(even);
            assertThat(fairer.played()).isEqualTo(100);
            assertThat(fairer.seed()).isNotEqualTo(lopsided.seed());
        });
    }
}
