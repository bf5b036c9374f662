package etude.analysis.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.selfplay.MatchScore;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FairnessComparisonTest {
    private static final Position WON = TestGames.GAMES.parse("xxxx/xxxx/xxxo/xx1o o");

    private static FairnessTally scored(int wins, int losses) {
        return new FairnessTally(
                Tzaar.GAME.start(), 1, 30, List.of(), new MatchScore(wins, 0, losses), List.of(), null);
    }

    private static FairnessComparison untested(Position draft) {
        return FairnessComparison.of(FairnessTally.untested(draft, 1, 10), unused -> Optional.empty());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "152 | 248 | 148 | 252 | About as fair as the standard start",
                "100 | 300 | 148 | 252 | Favours Black more than the standard start",
                "248 | 152 | 148 | 252 | Favours White more than the standard start",
                "200 | 200 | 148 | 252 | Fairer than the standard start",
                "200 | 200 | 205 | 195 | Even, within the margin",
                "152 | 248 |   7 |  13 | Favours Black, as the standard start may too",
                "152 | 248 |   0 |   0 | Favours Black, as the standard start may too",
                "  3 |   0 |   1 |   2 | Too few games to tell"
            })
    void concludesOnlyWhatBothMarginsAllow(int wins, int losses, int usualWins, int usualLosses, String expected) {
        assertThat(new FairnessComparison(scored(wins, losses), Optional.of(scored(usualWins, usualLosses)))
                        .conclusion())
                .isEqualTo(expected);
    }

    @Test
    void theStandardStartIsNotSetAgainstItself() {
        assertThat(untested(TestGames.GAMES.parse("o5x/7/7/7/7/7/x5o x")).standard())
                .isEmpty();
        assertThat(FairnessComparison.of(scored(148, 252), unused -> Optional.empty())
                        .conclusion())
                .isEqualTo("The standard start favours Black");
    }

    @Test
    void theStandardStartHasTheDraftsHouseRules() {
        Position draft = WON.setup().toPosition(Set.copyOf(Ataxx.GAME.houseRules()));

        assertThat(untested(draft).standard().orElseThrow().start().rules()).isEqualTo(draft.rules());
    }

    @Test
    void theStandardStartIsPlayedOnlyWhileItCouldChangeTheVerdict() {
        FairnessComparison both = new FairnessRunner(() -> false).compare(untested(WON), 200, soFar -> {});

        assertThat(both.draft().played()).isEqualTo(200);
        assertThat(both.standard().orElseThrow().played()).isBetween(20, 100);
        assertThat(both.conclusion()).isEqualTo("Favours Red more than the standard start");
    }
}
