package etude.ui.help;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.puzzle.Fixtures;
import etude.ui.Journey;
import java.awt.Point;
import java.awt.geom.Rectangle2D;
import javax.swing.AbstractButton;
import javax.swing.JEditorPane;
import javax.swing.JTree;
import org.assertj.swing.fixture.JTreeFixture;
import org.junit.jupiter.api.Test;

class HelpJourneyTest extends Journey {
    @Test
    void theQuestionMarkShowsTheKeysAndTheMenuTheRules() {
        robot.type('?');
        assertThat(shownText()).contains("Flip Board").doesNotContain("|");
        closeHelp();
        menu("help.rules");
        assertThat(shownText()).contains("Tzarra", "Kris Burm");
    }

    @Test
    void f1WorksInTheExportDialog() {
        openStudy(TestGames.GAMES.parse(Fixtures.ATAXX_WIN_IN_2));
        openExport();
        robot.focusAndWaitForFocusGain(find("export.kind.picture", AbstractButton.class));
        press("F1");
        assertThat(chosenEntry()).isEqualTo("Sharing");
    }

    @Test
    void f1OpensAtWhatIsOnScreen() {
        assertF1Shows("First steps");
        openStudy(TestGames.GAMES.parse(Fixtures.ATAXX_WIN_IN_2));
        assertF1Shows("Studying");
        menu("solver.toggle");
        assertF1Shows("The solver");
        menu("layer.forecast");
        assertF1Shows("The forecast");
        press("D");
        assertF1Shows("The explorer");
        menu("opening.repertoire");
        assertF1Shows("A repertoire");
        menu("setup.open");
        assertF1Shows("Setting up a position");
        act(this::leaveMode);
        menu("play.start");
        waitUntil("the game", () -> mode().isPresent());
        assertF1Shows("Playing the solver");
    }

    @Test
    void aLinkLeadsToItsHeadingAndBackReturnsToTheSamePlace() {
        press("F1");
        JEditorPane page = page();
        int link = shownText().indexOf("ten minutes of practice");
        Rectangle2D place = ask(() -> page.modelToView2D(link + 2));
        act(() -> page.scrollRectToVisible(place.getBounds()));
        String before = textInView();

        robot.click(page, new Point((int) place.getX(), (int) place.getCenterY()));
        assertThat(textInView()).contains("Today").doesNotContain("Every exercise has");
        assertThat(chosenEntry()).isEqualTo("Today");

        robot.click(find("help.back", AbstractButton.class));
        assertThat(textInView()).isEqualTo(before);
        assertThat(chosenEntry()).isEqualTo("First steps");
    }

    @Test
    void theArrowKeysAndEnterFollowALink() {
        press("F1");
        page();
        press("RIGHT");
        press("RIGHT");
        press("LEFT");
        press("ENTER");

        assertThat(textInView()).contains("Rules and notation");
    }

    @Test
    void theContentsLeadToTheReference() {
        press("F1");
        new JTreeFixture(robot, find("help.contents", JTree.class)).clickPath("Reference/Commands/review");

        assertThat(textInView()).contains("etude review FILE").doesNotContain("etude solve");
    }

    private void assertF1Shows(String heading) {
        press("F1");
        assertThat(textInView().lines()).contains(heading);
        assertThat(chosenEntry()).isEqualTo(heading);
        closeHelp();
    }

    private void closeHelp() {
        press("ESCAPE");
        act(() -> frame().requestFocus());
        waitUntil("the window has the keys", () -> frame().isFocused());
    }

    private String chosenEntry() {
        JTree contents = find("help.contents", JTree.class);
        return ask(() -> contents.getLastSelectedPathComponent().toString());
    }

    private String textInView() {
        JEditorPane page = page();
        return ask(() -> {
            var view = page.getVisibleRect();
            int from = page.viewToModel2D(new Point(0, view.y + page.getMargin().top));
            int to = page.viewToModel2D(new Point(view.width, view.y + view.height));
            return page.getText(from, to - from);
        });
    }

    private String shownText() {
        JEditorPane page = page();
        return ask(() -> page.getDocument().getText(0, page.getDocument().getLength()));
    }

    private JEditorPane page() {
        JEditorPane page = find("help.page", JEditorPane.class);
        robot.focusAndWaitForFocusGain(page);
        return page;
    }
}
