package etude.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Study;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkspaceTest {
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
