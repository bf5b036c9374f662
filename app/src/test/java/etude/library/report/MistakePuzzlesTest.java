package etude.library.report;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.library.GameEntry;
import etude.library.GameFilter;
import etude.library.StudyGames;
import etude.puzzle.Fixtures;
import etude.study.Chapter;
import etude.task.Monitor;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MistakePuzzlesTest {
    @Test
    void aPositionWithSeveralWinningTurnsMakesNoPuzzle() throws IOException {
        Mistake several = mistake(Fixtures.ATAXX_FOUR_WINS, "a6");
        Mistake clear = mistake(Fixtures.ATAXX_WIN_IN_2, "a1");

        List<Chapter> puzzles = new MistakePuzzles(Fixtures::tactics, Monitor.NONE).from(List.of(several, clear));

        assertThat(several.turn().loss()).isEqualTo(100);
        assertThat(puzzles).map(Chapter::start).containsExactly(clear.position());
    }

    @Test
    void cancellingKeepsThePuzzlesThatAreMade() throws IOException {
        Mistake first = mistake(Fixtures.ATAXX_WIN_IN_2, "a1");
        Monitor cancelsAtTheSecond = new Monitor() {
            private double done;

            @Override
            public void progress(double fraction) {
                done = fraction;
            }

            @Override
            public boolean isCancelled() {
                return done > 0;
            }

            @Override
            public void post(Runnable update) {}
        };

        List<Chapter> puzzles = new MistakePuzzles(Fixtures::tactics, cancelsAtTheSecond)
                .from(List.of(first, mistake(Fixtures.ATAXX_DEFENCE, "b2d1")));

        assertThat(puzzles).map(Chapter::start).containsExactly(first.position());
    }

    private static Mistake mistake(String position, String played) throws IOException {
        Chapter game = Fixtures.reviewed(TestGames.GAMES.parse(position), played);
        ReviewedTurn turn = Review.storedIn(game).orElseThrow().errors().get(0);
        GameEntry entry = new StudyGames(List.of(game)).entries(GameFilter.NONE).get(0);
        return new Mistake(
                entry,
                played,
                turn,
                turn.explanation(TestGames.MODULES.get(game.game()).reasons()).orElseThrow(),
                Optional.empty());
    }
}
