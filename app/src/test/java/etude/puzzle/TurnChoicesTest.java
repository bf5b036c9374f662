package etude.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Line;
import etude.game.Position;
import etude.study.PuzzleSpec.Goal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnChoicesTest {
    private static Line turn(String position, String moves) {
        Position start = TestGames.GAMES.parse(position);
        return new Line(start, Fixtures.moves(start, moves));
    }

    private static TurnChoices choices(Line turn) {
        return new TurnChoices(turn.start(), Fixtures.tactics(turn.start().game()));
    }

    @Test
    void aStackThatTakesTwoCapturesToReachDoesNotTempt() {
        Line key =
                turn("ttt.t/.TrrRT/.R....T2/T2RZt.Z3../Tr....tt/t.....rt/trz3ZRrt/..TR.T/t..T. b first", "g3g4 g4d6");
        Tactics tactics = Fixtures.tactics(key.start().game());
        TurnChoices choices = choices(key);

        assertThat(choices.turns())
                .allMatch(other -> TurnChoices.temptation(other, tactics) <= TurnChoices.temptation(key, tactics));
        assertThat(choices.isGreedy(key)).isFalse();
    }

    @Test
    void theMostPiecesTemptByWhicheverJumper() {
        Line key = turn(Fixtures.ATAXX_FOUR_WINS, "a1c3");

        assertThat(choices(key).isGreedy(key)).isFalse();
        assertThat(choices(key).goesWhereGreedDoes(key)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "1xxxxxo/1o1oxoo/2oooox/4oox/4oo1/1o3o1/o5o x, c6, BEST, true",
        "xxoooxx/oxxxoxx/o1xxoxo/--xxo--/2-1-2 o, c5b3, BEST, true",
        "xxoooxx/oxxxoxx/o1xxoxo/--xxo--/2-1-2 o, c5b3, DEFEND, false",
        "xxoooxx/oxxxoxx/o1xxoxo/--xxo--/2-1-2 o, c5b3, WIN, false",
        "1xxxxxo/1o1oxoo/2oooox/4oox/4oo1/1o3o1/o5o x, a6, WIN, false",
        ".t2.t./....z2T/T...Tt./R2......T/z..r3...T/....T..T/.Trt..t/...Z3../z.z.. w first, h4g4 g4e4, BEST, true",
        ".ttRZ2/...r.T/T....z2./T.T...T./T....T.T/rr.t..rt/t....Tt/t..r.t/.tTTT w first, b6b4 a4b4, BEST, false"
    })
    void aKeyThatIsFoundWithoutThoughtOrOnlyByCountingIsPlain(
            String position, String moves, Goal goal, boolean isPlain) {
        Line key = turn(position, moves);

        assertThat(Fixtures.tactics(key.start().game()).isPlain(key, goal)).isEqualTo(isPlain);
    }

    @Test
    void tzaarGamesEndAlikeIfTheSameSideLacksTheSameThing() {
        String rest = "/....../r....../......../z......R/......../t....../....../..... b first";
        Position outOfTotts = turn("tT.Z." + rest, "a1a2").end();
        Position outOfTzaars = turn("tZ.T." + rest, "a1a2").end();
        Tactics tactics = Fixtures.tactics(outOfTotts.game());

        assertThat(tactics.endAlike(outOfTotts, turn("tT..Z" + rest, "a1a2").end()))
                .isTrue();
        assertThat(tactics.endAlike(outOfTotts, outOfTzaars)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "1xooo/xxooo/xxxxx/oox2/oox2 x, a5, 1",
        "1xooo/xxooo/xxxxx/oox2/oox2 x, a3a5, 0",
        "1xooo/xxooo/xxxxx/oox2/oox2 x, d2, 0",
        "1oxoo/ooooo/xoooo/ooo2/ooo2 x, c5a5, 0.5"
    })
    void theRuleOfThumbGoesToTheMostEnclosedSquareByACloneIfItCan(String position, String move, double chance) {
        Line key = turn(position, move);

        assertThat(TurnChoices.chanceByRuleOfThumb(
                        key, Fixtures.tactics(key.start().game())))
                .isEqualTo(chance);
    }
}
