package etude.workspace;

import static etude.library.SampleGames.game;
import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.library.Aliases;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.Study;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContinuedStudyTest {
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

        ContinuedStudy found = ContinuedStudy.find(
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
    void theMovesThatWerePlayedTakeThePlaceOfAnalysis() {
        Chapter analysed = against("Bram", "f2 a2 g2 b2 f1");
        MovePath analysis = MovePath.of(analysed.root().mainLine());
        Notes hope = Notes.NONE.withComment("My hope");
        Study study = Study.of(
                "Post", List.of(analysed.withRoot(analysed.root().update(analysis, end -> end.withNotes(hope)))));
        Chapter played = game(START, "f2 a2 g2 b1", "First", "Ada", "Second", "Bram", "Result", "1-0");
        Chapter another = against("Bram", "f2 b2 g2");

        ContinuedStudy found = ContinuedStudy.find(study, List.of(another, played), Aliases.NONE)
                .orElseThrow();

        Chapter continued = found.after().chapters().get(0);
        assertThat(continued.root().mainLine()).isEqualTo(played.root().mainLine());
        assertThat(continued.root().find(analysis).map(Node::notes)).contains(hope);
        assertThat(continued.result()).contains("1-0");
        assertThat(List.of(found.diverted(), found.newMoves())).containsExactly(1, 1);
        assertThat(found.after().chapters()).containsExactly(continued, another);
    }

    @Test
    void aPlainCopyComesBeforeAGameThatGoesAnotherWay() {
        Study study = Study.of("Post", List.of(against("Bram", "f2 a2")));
        List<Chapter> incoming = List.of(against("Bram", "f2 b2 g2"), against("Bram", "f2 a2 g2"));

        assertThat(ContinuedStudy.find(study, incoming, Aliases.NONE)
                        .orElseThrow()
                        .after()
                        .chapters())
                .containsExactly(incoming.get(1), incoming.get(0));
    }

    @ParameterizedTest
    @CsvSource({
        "Date, 2025-03-25, 2025.03.25, true",
        "PlyCount, 2, 3, true",
        "Result, *, 0-1, true",
        "Result, 1-0, 1-0, false",
        "Round, 1, 2, false",
        "GameId, 17, 18, false",
        "Second, ?, ?, false"
    })
    void aGameThatGoesAnotherWayMustPlainlyBeTheChapters(String tag, String own, String other, boolean offered) {
        Study study = Study.of("Post", List.of(game(START, "f2 a2", "First", "Ada", "Second", "Bram", tag, own)));
        Chapter played = game(START, "f2 b2 g2", "First", "Ada", "Second", "Bram", tag, other);

        assertThat(ContinuedStudy.find(study, List.of(played), Aliases.NONE).isPresent())
                .isEqualTo(offered);
    }

    @Test
    void anEarlierCopyOrAnotherGameContinuesNothing() {
        Study study = Study.of("Post", List.of(against("Bram", "f2 a2")));
        for (Chapter other : List.of(
                against("Bram", "f2"),
                against("Bram", "f2 a2"),
                against("Bram", "g2 a2 f2"),
                against("Cy", "f2 a2 g2"))) {
            assertThat(ContinuedStudy.find(study, List.of(other), Aliases.NONE)).isEmpty();
        }
    }
}
