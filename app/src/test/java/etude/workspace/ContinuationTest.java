package etude.workspace;

import static etude.library.SampleGames.game;
import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.library.Aliases;
import etude.study.Chapter;
import etude.study.Notes;
import etude.study.Study;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContinuationTest {
    private static final Position START = Ataxx.GAME.start();

    private static Chapter against(String opponent, String moves) {
        return game(START, moves, "First", "Ada", "Second", opponent);
    }

    @Test
    void laterCopiesContinueTheirChaptersAndOnlyWhatIsNewIsAdded() {
        Chapter bram = against("Bram", "f2 a2");
        Chapter noted = bram.withRoot(bram.root().withNotes(Notes.NONE.withComment("Mine")));
        Chapter position = Chapter.of("A position", START);
        Study study = Study.of("Post", List.of(position, against("Cy", "g2"), noted));
        Chapter fresh = against("Di", "f1");

        Continuation found = Continuation.find(
                        study,
                        List.of(
                                against("Bram", "f2 a2 g2"),
                                fresh,
                                against("Cy", "g2"),
                                position,
                                against("Bram", "f2 a2 g2 b2")),
                        Aliases.NONE)
                .orElseThrow();
        OpenStudy open = new Workspace().open(study);
        found.applyTo(open);

        assertThat(List.of(
                        found.newMoves(),
                        found.added(),
                        open.chapterIndex(),
                        open.path().length()))
                .containsExactly(2, 1, 2, 4);
        assertThat(open.chapter().id()).isEqualTo(noted.id());
        assertThat(open.chapter().root().notes().comment()).isEqualTo("Mine");
        assertThat(open.study().chapters()).endsWith(fresh);
        open.undo();
        assertThat(open.study()).isEqualTo(study);
    }

    @Test
    void anEarlierCopyOrAnotherGameContinuesNothing() {
        Study study = Study.of("Post", List.of(against("Bram", "f2 a2")));
        for (Chapter other : List.of(
                against("Bram", "f2"),
                against("Bram", "f2 a2"),
                against("Bram", "f2 b2 g2"),
                against("Cy", "f2 a2 g2"))) {
            assertThat(Continuation.find(study, List.of(other), Aliases.NONE)).isEmpty();
        }
    }
}
