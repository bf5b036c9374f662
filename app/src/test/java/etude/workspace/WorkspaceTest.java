package etude.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Study;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFileAndItsRecoveredDraftAreOneStudyInEitherOrder(boolean fileFirst) {
        StudyOrigin origin = new StudyOrigin(Path.of("mine.etude.json"), false, "print");
        Study saved = Study.of("Saved", List.of(Chapter.of("", Ataxx.GAME.start())));
        Workspace both = new Workspace();
        List<Runnable> steps =
                List.of(() -> both.openFile(saved, origin), () -> both.openUnsaved(saved.withTitle("Edited"), origin));
        steps.get(fileFirst ? 0 : 1).run();
        steps.get(fileFirst ? 1 : 0).run();
        assertThat(both.studies()).map(OpenStudy::name).containsExactly("Edited");
    }

    @Test
    void untitledStudiesCanBeToldApart() {
        Study blank = Study.of("", List.of(Chapter.of("Chapter 1", Ataxx.GAME.start())));
        Workspace workspace = new Workspace();
        OpenStudy first = workspace.open(blank);
        workspace.open(blank);
        workspace.open(blank);
        workspace.close(first);
        workspace.open(blank);

        assertThat(workspace.studies())
                .extracting(OpenStudy::name)
                .containsExactly("Untitled 2", "Untitled 3", "Untitled");
    }
}
