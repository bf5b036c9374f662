package etude.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import etude.games.ataxx.rules.Ataxx;
import etude.library.Library;
import etude.puzzle.Fixtures;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.Study;
import etude.task.Monitor;
import etude.ui.Journey;
import etude.ui.explain.FlowText;
import etude.workspace.StudyFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class RevisionJourneyTest extends Journey {
    private void awaitHeadline(String words) {
        JLabel headline = find("practice.headline", JLabel.class);
        waitUntil("the headline is " + words, () -> headline.getText().equals(words));
    }

    @Test
    void aLineThatWasMissedIsRevisedWithoutItsStudy() {
        openStudy(Ataxx.GAME.start(), "f2", "b2");
        menu("practice.lines");
        awaitHeadline("Your turn");
        clickCells("g1", "g2");
        awaitHeadline("Not in the chapter");
        menu("practice.myReport");
        find("report.revise", JButton.class);

        restart();
        click("welcome.practice.myReport");
        click("report.revise");
        awaitHeadline("Your turn");
        window.label("mode.title").requireText("Revision");
        clickCells("g1", "f2");
        awaitHeadline("Right");
        click("practice.done");
        assertThat(window.textBox("report.cards").text()).startsWith("Cards: 0 due, 1 later");
    }

    @Test
    void aMoveThatWasReplacedAndSavedIsNoLongerWanted() throws IOException {
        Path file = home.resolve("lines.etude.json");
        StudyFiles.save(Study.of("Lines", List.of(Fixtures.chapter(Ataxx.GAME.start(), "f2 b2"))), file);
        restart(file);
        waitUntil("the study shows", this::showsStudy);
        menu("practice.lines");
        click("practice.hint");
        FlowText<?> hint = find("practice.message", FlowText.class);
        waitUntil("the hint shows", () -> hint.text().startsWith("Look at"));
        click("mode.back");

        Node replaced = Fixtures.chapter(Ataxx.GAME.start(), "g2").root();
        act(() -> workspace()
                .study()
                .editChapterById("Edit", workspace().study().chapter().id(), old -> old.withRoot(replaced)));
        menu("file.save");
        waitUntil("it is saved", () -> !workspace().study().isModified());
        restart();

        menu("practice.revise");
        awaitHeadline("Your turn");
        clickCells("g1", "g2");
        awaitHeadline("Right");
    }

    @Test
    void aReportsMistakesAreRedoneAndBackLeadsToTheReport() throws IOException {
        Chapter game = Fixtures.reviewed(Ataxx.GAME.parse(Fixtures.ATAXX_WIN_IN_2), "a1 c4")
                .withTags(Map.of(Chapter.FIRST_PLAYER, "Ann"));
        new Library(folder().data().resolve(Library.FILE_NAME), modules().formats()).add(List.of(game), Monitor.NONE);
        menu("library.games");
        click("table.report");
        JButton redo = find("report.redo", JButton.class);
        waitUntil("there are mistakes", redo::isEnabled);
        click("report.redo");
        awaitHeadline("Your turn");
        clickCells("d4", "c4");
        awaitHeadline("Well found");
        click("practice.done");

        click("report.claim");
        JComboBox<?> player = find("report.player", JComboBox.class);
        waitUntil("the game is the user's", () -> "Me".equals(player.getSelectedItem()) && redo.isEnabled());
        click("report.myData");
        SwingUtilities.invokeLater(find("menu.report.deleteMine", JMenuItem.class)::doClick);
        answer("Delete");
        waitUntil("the game is Ann's again", () -> player.getItemCount() == 2);
        assertThat(folder().data().resolve("progress.jsonl")).doesNotExist();
    }

    @Test
    void theCourseTicksItsLessonsOffAndGoesOnWhereItWasLeft() {
        click("practice.course.ataxx");
        click("course.continue");
        awaitHeadline("Your turn");
        clickCells("a1", "b2");
        awaitHeadline("Well done");
        click("mode.back");
        assertThat(window.label("course.done").text()).startsWith("Lessons done: 1 of");

        restart();
        click("today.lesson");
        awaitHeadline("Your turn");
        window.textBox("practice.heading").requireText("Jump");
    }
}
