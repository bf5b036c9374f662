package etude.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Margin;
import etude.game.Position;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.search.Score;
import etude.search.ScoredLine;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ScoreTextTest {
    private static final Position WHITE = Tzaar.GAME.start();
    private static final Position BLACK = WHITE.play(WHITE.legalMoves().get(0));

    private static String text(Position position, int score, Verdict verdict) {
        return ScoreText.of(position, new ScoredLine(List.of(), score, verdict));
    }

    @Test
    void aProofNamesTheWinnerAndSaysWhenNIsOnlyABound() {
        assertThat(text(WHITE, 0, Verdict.win(3, true))).isEqualTo("White wins in 3");
        assertThat(text(BLACK, 0, Verdict.loss(5, false))).isEqualTo("White wins in at most 5");
        assertThat(text(BLACK, 0, Verdict.win(1, false))).isEqualTo("Black wins in 1");
        assertThat(text(BLACK, 900, Verdict.DRAW)).isEqualTo("Draw");
    }

    @Test
    void anEstimateNamesTheFavouriteAndIsNeverCertain() {
        assertThat(text(BLACK, 120, Verdict.UNKNOWN)).isEqualTo("Black 73%");
        assertThat(text(BLACK, 1, Verdict.UNKNOWN)).isEqualTo("50% each");
        assertThat(text(BLACK, -29_999, Verdict.UNKNOWN)).isEqualTo("White 99%");
        assertThat(ScoreText.percent(0.0001)).isEqualTo("1%");
        assertThat(ScoreText.chance(Verdict.UNKNOWN, 1)).isEqualTo("99%");
        assertThat(ScoreText.chance(Verdict.win(2, true).opposite(), 0)).isEqualTo("lost");
    }

    @Test
    void anEstimatedMarginSaysSo() {
        Position red = Ataxx.GAME.start();
        assertThat(ScoreText.margin(red, Margin.exactly(5))).isEqualTo("Red by 5");
        assertThat(ScoreText.margin(red, Margin.about(-2))).isEqualTo("Blue by about 2");
        assertThat(ScoreText.margin(red, Margin.about(0))).isEqualTo("About level");
        assertThat(ScoreText.label(Margin.exactly(-3))).isEqualTo("−3");
        assertThat(ScoreText.label(Margin.about(3))).isEqualTo("≈+3");
        Position start = Ataxx.GAME.start();
        assertThat(ScoreText.forMover(start, Verdict.UNKNOWN, 0.4, Optional.of(Margin.about(-1))))
                .isEqualTo("Red's chance is 40%");
        assertThat(ScoreText.forMover(start, Verdict.UNKNOWN, 0.001, Optional.of(Margin.about(-9))))
                .isEqualTo("Red's chance is 1% (ending about 9 behind)");
        assertThat(ScoreText.forMover(start, Verdict.loss(3, false), 0, Optional.of(Margin.exactly(-4))))
                .isEqualTo("Red loses in at most 3, by 4");
    }

    @Test
    void aWipeOutIsNamedAndNotCounted() {
        Position open = Ataxx.GAME.start();
        assertThat(ScoreText.forMover(open, Verdict.loss(1, true), 0, Optional.of(Margin.exactly(-49))))
                .isEqualTo("Red loses in 1, by a wipe-out");
        assertThat(ScoreText.margin(open, Margin.exactly(47))).isEqualTo("Red by 47");
        Position obstacles = Ataxx.GAME.parse("x5o/7/2-1-2/3-3/2-1-2/7/o5x x 0 1");
        assertThat(ScoreText.margin(obstacles, Margin.exactly(44))).isEqualTo("Red by a wipe-out");
    }

    @Test
    void aLabelTellsAProofFromAChance() {
        ScoredLine won = new ScoredLine(List.of(), 0, Verdict.win(3, true));
        assertThat(ScoreText.label(won)).isEqualTo("W3");
        assertThat(ScoreText.label(won.withMargin(Margin.about(7)))).isEqualTo("W3");
        assertThat(ScoreText.label(won.withMargin(Margin.exactly(7)))).isEqualTo("+7");
        assertThat(ScoreText.label(new ScoredLine(List.of(), 0, Verdict.loss(4, false))))
                .isEqualTo("L≤4");
        assertThat(ScoreText.label(new ScoredLine(List.of(), 0, Verdict.DRAW))).isEqualTo("=");
        assertThat(ScoreText.label(new ScoredLine(List.of(), 120, Verdict.UNKNOWN)))
                .isEqualTo("73");
    }

    @Test
    void anOutsideEnginesScoreIsNeitherAChanceNorAProof() {
        assertThat(ScoreText.outside(BLACK, -135)).isEqualTo("White +1.35");
        assertThat(ScoreText.outside(BLACK, Score.MAX_EVALUATION)).isEqualTo("Black far ahead");
    }
}
