package etude.ui;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.puzzle.Fixtures;
import etude.study.Chapter;
import etude.study.Study;
import etude.workspace.OpenStudy;
import java.util.List;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever begins in one study and ends later lands there, though another has come to the front meanwhile. */
class LateEditJourneyTest extends Journey {
    private static final Study OTHER = Study.of("Other", List.of(Chapter.of("Other", Tzaar.GAME.start())));

    private OpenStudy first;
    private OpenStudy other;

    private void begin(Position start, String command) {
        openStudy(start);
        first = study(open -> open);
        menu(command);
        waitUntil("the mode shows", () -> mode().isPresent());
        other = ask(() -> workspace().open(OTHER));
    }

    private List<Chapter> chaptersOfTheFirst() {
        waitUntil("the mode has ended", this::showsStudy);
        assertThat(ask(other::study)).isEqualTo(OTHER);
        assertThat(study((OpenStudy open) -> open)).isSameAs(first);
        return ask(first::study).chapters();
    }

    @Test
    void aPuzzle() {
        begin(TestGames.GAMES.parse(Fixtures.ATAXX_WIN_IN_2), "puzzles.make");
        JLabel verdict = find("compose.verdict", JLabel.class);
        waitUntil("it is proven", () -> verdict.getText().equals("Proven sound"));
        click("compose.keep");
        assertThat(chaptersOfTheFirst())
                .map(chapter -> chapter.puzzle() != null)
                .containsExactly(false, true);
    }

    @ParameterizedTest
    @CsvSource({"setup.apply, 1", "setup.add, 2"})
    void aDraft(String button, int chapters) {
        begin(Ataxx.GAME.start(), "setup.open");
        window.textBox("setup.text").setText("x2/3/2o x 0 1");
        click(button);
        assertThat(chaptersOfTheFirst())
                .hasSize(chapters)
                .last()
                .returns(Ataxx.GAME.parse("x2/3/2o x"), Chapter::start);
    }

    @Test
    void aGameAgainstTheSolver() {
        begin(Ataxx.GAME.start(), "play.start");
        clickCells("f2");
        click("play.keepLine");
        assertThat(chaptersOfTheFirst().get(0).root().mainLine()).first().hasToString("f2");
    }
}
