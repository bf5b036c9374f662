package etude.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Line;
import etude.game.Position;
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
