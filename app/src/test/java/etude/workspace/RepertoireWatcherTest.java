package etude.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Line;
import etude.games.ataxx.rules.Ataxx;
import etude.practice.PuzzleCatalogue;
import etude.practice.Repertoire;
import etude.practice.progress.Card;
import etude.practice.progress.ProgressStore;
import etude.puzzle.Fixtures;
import etude.study.Chapter;
import etude.study.Study;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepertoireWatcherTest {
    private final Workspace workspace = new Workspace();
    private ProgressStore store;
    private RepertoireWatcher watcher;

    @TempDir
    Path folder;

    @BeforeEach
    void watch() {
        store = newStore();
        watcher = new RepertoireWatcher(workspace, store);
    }

    private ProgressStore newStore() {
        var formats = TestGames.MODULES.formats();
        return new ProgressStore(folder, formats, new PuzzleCatalogue(formats), Clock.systemUTC(), warning -> {});
    }

    private static Chapter chapter(String... lines) {
        return Fixtures.chapter(Ataxx.GAME.start(), lines);
    }

    private static StudyOrigin file(String name) {
        return new StudyOrigin(Path.of(name), false, "");
    }

    private void open(String name, Chapter... chapters) {
        workspace.openFile(Study.of("", List.of(chapters)), file(name));
    }

    private void missAfter(String moves) {
        Chapter chapter = workspace.study().chapter();
        Line lead = new Line(chapter.start(), Fixtures.moves(chapter.start(), moves));
        watcher.practising(workspace.study());
        store.miss(Card.ofLine(chapter.name(), lead, new Repertoire(List.of(chapter)).answersAt(lead.end())));
    }

    private void rewrite(String... lines) {
        OpenStudy study = workspace.study();
        study.editChapterById(
                "Edit", study.chapter().id(), old -> old.withRoot(chapter(lines).root()));
    }

    private void saveTo(String name) {
        workspace.study().markSaved(workspace.study().study(), file(name));
    }

    private List<String> wanted() {
        watcher.close();
        return store.read().waiting().stream()
                .flatMap(card -> card.turns().stream())
                .map(Line::display)
                .toList();
    }

    @Test
    void aCardComesToWantTheMoveThatReplacedItsOwn() {
        open("a", chapter("f2 a2 g2"));
        missAfter("f2 a2");
        rewrite("f2 a2 f1");
        saveTo("a");

        assertThat(wanted()).containsExactly("f1");
    }

    @Test
    void soItDoesIfItsOwnWasNeverSaved() {
        open("a", chapter("f2 a2"));
        rewrite("f2 a2 g2");
        missAfter("f2 a2");
        rewrite("f2 a2 f1");
        saveTo("a");

        assertThat(wanted()).containsExactly("f1");
    }

    @Test
    void aCardGoesWithItsPosition() {
        open("a", chapter("f2 a2 g2"));
        missAfter("f2 a2");
        rewrite("f2 b2");
        saveTo("a");

        assertThat(wanted()).isEmpty();
    }

    @Test
    void aCardStaysIfItsPositionIsReachedInAnotherOrder() {
        open("a", chapter("f2 a2 g2 b2 f1"));
        missAfter("f2 a2 g2 b2");
        rewrite("g2 b2 f2 a2 f1");
        saveTo("a");

        assertThat(wanted()).containsExactly("f1");
    }

    @Test
    void aReplacedMoveIsNoLongerWantedAfterSaveAs() {
        open("a", chapter("f2 a2 g2"));
        missAfter("f2 a2");
        rewrite("f2 a2 f1");
        saveTo("b");

        assertThat(wanted()).containsExactly("f1");
    }

    @Test
    void aCardStaysIfOnlyTheCopyLacksItsPosition() {
        open("a", chapter("f2 a2 g2"));
        missAfter("f2 a2");
        rewrite("g2 a2 f2");
        saveTo("b");
        rewrite("g1e3");
        saveTo("b");

        assertThat(wanted()).containsExactly("g2");
    }

    @Test
    void openingAndSavingACopyThatPlaysOtherwiseLeavesItAlone() {
        Chapter first = chapter("f2 a2 g2");
        open("a", first);
        missAfter("");
        open("b", first.withRoot(chapter("g2 a2 f2").root()));
        rewrite("g1e3");
        saveTo("b");

        assertThat(wanted()).containsExactly("f2");
    }

    @Test
    void itFollowsASaveInAnotherWindow() {
        Chapter first = chapter("f2 a2 g2");
        open("a", first);
        missAfter("f2 a2");

        Workspace other = new Workspace();
        RepertoireWatcher othersWatcher = new RepertoireWatcher(other, newStore());
        other.openFile(Study.of("", List.of(first)), file("a"));
        other.study()
                .editChapter("Edit", old -> old.withRoot(chapter("f2 a2 f1").root()));
        other.study().markSaved(other.study().study(), file("a"));
        othersWatcher.close();

        assertThat(wanted()).containsExactly("f1");
    }

    @Test
    void itFollowsAFileThatWasChangedElsewhereWhenThatIsOpenedAgain() {
        open("a", chapter("f2 a2 g2"));
        missAfter("f2 a2");
        workspace.close(workspace.study());
        open("a", chapter("f2 a2 f1"));

        assertThat(wanted()).containsExactly("f1");
    }
}
