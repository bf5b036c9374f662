package etude.workspace.compose;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.fairness.FairnessTally;
import etude.game.Position;
import etude.game.Side;
import etude.task.Monitor;
import etude.workspace.compose.FairerSearch.Suggestion;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FairerSearchTest implements FairerSearch.Listener {
    private final List<Suggestion> suggestions = new ArrayList<>();
    private final List<Integer> gamesReported = new ArrayList<>();

    private FairnessTally search(String start) {
        Position position = TestGames.GAMES.parse(start);
        return new FairerSearch(TestGames.MODULES.get(position.game()), BrushSymmetry.PLAIN, Monitor.NONE, this)
                .run(FairnessTally.untested(position));
    }

    @Override
    public void stageReached(String stage) {}

    @Override
    public void startTested(FairnessTally test) {
        gamesReported.add(test.played());
    }

    @Override
    public void suggested(Suggestion suggestion) {
        suggestions.add(suggestion);
    }

    @Test
    void aClearLeadEndsTheTestEarlyAndGetsFairerChanges() {
        // Blue loses by 5 to 7 in filling the board, so one piece more would draw.
        FairnessTally test = search("xxxo/xxoo/xxx1 o 0 1");

        assertThat(test.favoured()).contains(Side.FIRST);
        assertThat(gamesReported).last().isEqualTo(100);
        assertThat(suggestions).isNotEmpty().allSatisfy(suggestion -> {
            assertThat(suggestion.test().start()).isEqualTo(suggestion.change().position());
            assertThat(suggestion.test().bias()).isLessThan(test.bias());
        });
    }

    @Test
    void anEvenStartIsTestedInFullAndLeftAlone() {
        // Red fills the last square and turns nothing: 6 to 6.
        FairnessTally test = search("ooxx/ooxx/oox1 x 0 1");

        assertThat(test.played()).isEqualTo(FairnessTally.USUAL_GAMES);
        assertThat(test.favoured()).isEmpty();
        assertThat(suggestions).isEmpty();
    }
}
