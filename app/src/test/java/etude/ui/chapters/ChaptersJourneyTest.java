package etude.ui.chapters;

import static org.assertj.core.api.Assertions.assertThat;

import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.Study;
import etude.study.Trees;
import etude.ui.Journey;
import etude.workspace.OpenStudy;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JTextField;
import org.assertj.swing.core.matcher.JLabelMatcher;
import org.junit.jupiter.api.Test;

class ChaptersJourneyTest extends Journey {
    private List<String> names() {
        return study(open -> open.study().chapters().stream().map(Chapter::name).toList());
    }

    @Test
    void theCardSaysWhoWroteTheNotes() {
        openStudy(Ataxx.GAME.start(), "f2");
        menu("chapter.edit");
        dialog().textBox("tag.Annotator").setText("Model-written");
        answer("OK");
        window.label(JLabelMatcher.withText("Model-written")).requireVisible();
    }

    @Test
    void chaptersAreAddedNamedReorderedAndFiltered() {
        openStudy(Ataxx.GAME.start(), "f2", "a2");
        menu("chapter.new.tzaar.tournament");
        window.label("status").requireText("White: place a piece");
        menu("chapter.edit");
        JTextField name = find("chapter.name", JTextField.class);
        waitUntil("the first field has the focus", name::isFocusOwner);
        dialog().textBox("chapter.name").setText("<html><b>Placing");
        dialog().textBox("tag.First").setText("<html><i>Etude");
        answer("OK");
        assertThat(study((OpenStudy open) -> open.chapter().tags()))
                .isEqualTo(Map.of(Chapter.FIRST_PLAYER, "<html><i>Etude"));
        assertThat(robot.finder()
                        .findAll(part -> part instanceof JComponent shown && shown.getClientProperty("html") != null))
                .isEmpty();

        ChapterList list = find("chapters", ChapterList.class);
        Rectangle top = ask(() -> list.getCellBounds(0, 0));
        robot.pressMouse(list, new Point(40, top.height * 3 / 2));
        robot.moveMouse(list, new Point(40, top.height / 2));
        robot.releaseMouseButtons();
        robot.waitForIdle();
        assertThat(names()).containsExactly("<html><b>Placing", "Chapter 1");

        press("menu L");
        robot.enterText("ataxx\n");
        window.list("chapters").requireItemCount(1);
        assertThat(study(OpenStudy::chapterIndex)).isEqualTo(1);
        press("RIGHT");
        menu("chapter.fromHere");
        assertThat(study((OpenStudy open) -> open.chapter().start()))
                .isEqualTo(Ataxx.GAME.start().play("f2"));
        assertThat(study((OpenStudy open) -> Trees.lines(open.chapter().root())))
                .containsExactly("a2");
    }

    @Test
    void stepsAndExportsFollowTheFilter() throws IOException {
        openStudy(Ataxx.GAME.start());
        List<Chapter> chapters = Stream.of("Club 1", "Home", "Club 2", "Away")
                .map(name -> Chapter.of(name, Ataxx.GAME.start()))
                .toList();
        act(() -> workspace().open(Study.of("Season", chapters)));

        press("menu L");
        robot.enterText("club");
        press("PAGE_DOWN");
        assertThat(study(OpenStudy::chapter).name()).isEqualTo("Club 2");
        assertThat(ask(command("go.nextChapter")::isEnabled)).isFalse();

        openExport("kind.record");
        saveExport("club.pgn");
        assertThat(modules()
                        .formats()
                        .reader()
                        .read(home.resolve("club.pgn"))
                        .study()
                        .chapters())
                .map(Chapter::name)
                .containsExactly("Club 1", "Club 2");

        window.textBox("chapters.filter").setText("cup");
        assertThat(window.textBox("chapters.noMatch").text()).contains("No chapter", "cup");
        window.list("chapters").focus();
        press("menu PAGE_DOWN");
        assertThat(study(OpenStudy::name)).isEqualTo("Untitled");
    }

    @Test
    void aPositionIsFoundMirroredInAnotherChapter() {
        openStudy(Ataxx.GAME.start(), "g2");
        act(() -> workspace().addChapters(List.of(Trees.chapter(Ataxx.GAME.start(), "f1"))));
        press("END");
        menu("find.position");
        JList<?> hits = find("search.hits", JList.class);
        waitUntil("both are found", () -> hits.getModel().getSize() == 2);
        robot.click(hits, new Point(20, 10));
        assertThat(study(OpenStudy::cursor)).isEqualTo(new Cursor(0, Trees.path(Ataxx.GAME.start(), "g2")));
    }
}
