package etude.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.review.Review;
import etude.game.Move;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.library.GameFilter;
import etude.library.Library;
import etude.study.Chapter;
import etude.ui.Journey;
import etude.workspace.OpenStudy;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

class PlayJourneyTest extends Journey {
    private Library library() {
        return new Library(folder().data().resolve(Library.FILE_NAME), modules().formats());
    }

    private int turns(JTable moves) {
        return (int) IntStream.range(0, 2 * moves.getRowCount())
                .filter(i -> !"".equals(moves.getValueAt(i / 2, 1 + i % 2)))
                .count();
    }

    private void awaitTurns(int count) {
        JLabel headline = find("practice.headline", JLabel.class);
        JTable moves = find("play.moves", JTable.class);
        waitUntil(
                "the solver has replied",
                () -> turns(moves) == count && headline.getText().equals("Your turn"));
    }

    @Test
    void aGameFromTheWelcomePageIsResignedAndOpensWithTheLibrarysReview() throws IOException {
        click("play.new.ataxx");
        clickCells("g1", "f2");
        awaitTurns(2);
        click("practice.resign");
        window.label("practice.headline").requireText("Etude wins");
        click("play.review");

        find("review.graph", JComponent.class);
        assertThat(study(OpenStudy::name)).isEqualTo("Me – Etude (Casual)");
        assertThat(study(OpenStudy::chapter).tags()).containsEntry(Chapter.RESULT, "0-1");
        assertThat(study(OpenStudy::isModified)).as("the library has it all").isFalse();
        assertThat(library().chapters(library().entries(GameFilter.NONE)))
                .map(Review::storedIn)
                .containsExactly(Review.storedIn(study(OpenStudy::chapter)));
    }

    @Test
    void aGameWithTakeBacksLeavesTheStudyAlone() {
        openStudy(Ataxx.GAME.start());
        click("play.start");
        clickCells("g1", "f2");
        awaitTurns(2);
        click("practice.take_back");
        awaitTurns(0);

        clickCells("g1", "g2");
        awaitTurns(2);
        clickCells("a7", "a6");
        awaitTurns(4);
        click("mode.back");

        waitUntil("the study shows", this::showsStudy);
        assertThat(study(OpenStudy::undoName)).isEmpty();
    }

    @Test
    void aGameThatWasLeftGoesOnAfterARestart() throws IOException {
        Path record =
                Files.writeString(home.resolve("recent.txt"), Ataxx.GAME.start().text());
        restart(record);
        waitUntil("a recent file adds a row to the welcome page", this::showsStudy);
        menu("play.new.ataxx");
        choose("play.level", "Novice");
        clickCells("g1", "g2");
        awaitTurns(2);
        clickCells("a7", "a6");
        awaitTurns(4);

        restart();
        find("today.resume", JComponent.class);
        resize(900, 560);
        assertShowsWhole("welcome.title", "today.practise", "today.resume", "play.new.tzaar", "welcome.recent");
        click("today.resume");
        awaitTurns(4);
        click("practice.resign");
        restart();

        assertThat(library().entries(GameFilter.NONE))
                .map(game -> game.title() + " " + game.result())
                .containsExactly("Me – Etude (Novice) SECOND_WON");
    }

    @Test
    void aGameThatTheLibraryCannotKeepIsOfferedToAStudy() throws IOException {
        Files.createDirectories(folder().data());
        Files.writeString(folder().data().resolve(Library.FILE_NAME), "This is no library.");
        click("play.new.ataxx");
        clickCells("g1", "g2");
        awaitTurns(2);
        clickCells("a7", "a6");
        awaitTurns(4);

        JLabel notice = find("status.message", JLabel.class);
        waitUntil("the write has failed", () -> notice.getText().startsWith("This game is not being kept"));

        click("mode.back");
        assertThat(answer("Open as Study")).contains("could not keep");
        waitUntil("the study shows", this::showsStudy);
        assertThat(study(OpenStudy::chapter).root().mainLine()).hasSize(4);
    }

    @Test
    void thePageComesToRestWhileItWaitsForAMove() {
        click("play.new.ataxx");
        JTextArea heading = find("practice.heading", JTextArea.class);
        robot.waitForIdle();
        AtomicInteger resized = new AtomicInteger();
        act(() -> heading.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                resized.incrementAndGet();
            }
        }));

        IntStream.range(0, 5).forEach(round -> robot.waitForIdle());

        assertThat(resized).hasValue(0);
    }

    @Test
    void movesAreTypedForOnesOwnSideAlone() {
        openStudy(Ataxx.GAME.start());
        click("play.start");
        press("M");
        window.textBox("move.entry").setText("f2 b2").pressAndReleaseKeys(KeyEvent.VK_ENTER);
        window.label("move.entry.problem").requireText("It is not your turn");
        assertThat(window.table("play.moves").contents()[0]).startsWith("1.", "f2");
    }

    @Test
    void aTzaarGameIsKeptAsAChapterOrAsALine() {
        Move opening = Tzaar.GAME.start().legalMoves().get(0);
        openStudy(Tzaar.GAME.start());
        click("play.start");
        choose("play.level", "Beginner");
        clickCells(opening.from().name(), opening.to().name());
        awaitTurns(2);
        click("play.keepChapter");
        Chapter kept = study(OpenStudy::chapter);
        assertThat(kept.root().mainLine()).hasSize(3).startsWith(opening);
        assertThat(kept.tags()).containsEntry(Chapter.SECOND_PLAYER, "Etude (Beginner)");

        menu("edit.undo");
        click("play.start");
        click("practice.switch_sides");
        awaitTurns(1);
        click("play.keepLine");
        assertThat(study(OpenStudy::path).moves()).hasSize(1);
        assertThat(study(OpenStudy::study).chapters()).hasSize(1);
    }
}
