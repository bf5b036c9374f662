package etude.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Line;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Cursor;
import etude.study.Place;
import etude.study.Study;
import etude.study.Trees;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditTargetTest {
    private static final Position START = Ataxx.GAME.start();
    private static final Line REPLY =
            Line.at(START.play("f2")).then(START.play("f2").parseMove("a2"));

    private final Workspace workspace = new Workspace();
    private final OpenStudy study =
            workspace.open(Study.of("", List.of(Trees.chapter(START, "f2"), Trees.chapter(START, "g2"))));

    private EditTarget afterF2() {
        study.step(Place::next);
        return EditTarget.at(workspace);
    }

    @Test
    void followsItsChapterWhenChaptersAreReordered() {
        EditTarget anchor = afterF2();
        ChapterEdits.moveTo(study, 1);
        study.goTo(Cursor.startOf(0));
        anchor.addLine("Line", REPLY);
        assertThat(study.study().chapters())
                .map(chapter -> Trees.lines(chapter.root()))
                .containsExactly(List.of("g2"), List.of("f2 a2"));
    }

    @Test
    void aLineWhosePlaceHasGoneBecomesAChapter() {
        EditTarget anchor = afterF2();
        MoveEdits.delete(study);
        anchor.addLine("Line", REPLY);
        assertThat(study.chapterIndex()).isEqualTo(2);
        assertThat(study.position()).isEqualTo(REPLY.start());
        assertThat(Trees.lines(study.chapter().root())).containsExactly("a2");
    }

    @Test
    void whatWasBegunInAClosedStudyOpensUnsavedOnItsOwn() {
        EditTarget anchor = afterF2();
        workspace.close(study);
        OpenStudy other = workspace.open(Study.of("", List.of(Trees.chapter(START, "f2"))));
        anchor.addLine("Line", REPLY);
        assertThat(other.isModified()).isFalse();
        assertThat(workspace.studies()).hasSize(2);
        assertThat(workspace.study().isModified()).isTrue();
    }
}
