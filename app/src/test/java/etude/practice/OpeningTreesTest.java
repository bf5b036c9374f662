package etude.practice;

import static etude.analysis.opening.SampleTrees.chapter;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.opening.OpeningTree;
import etude.format.Formats;
import etude.game.Game;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningTreesTest {
    private static final Formats FORMATS = TestGames.MODULES.formats();
    private static final OpeningTrees TREES = new OpeningTrees(FORMATS);

    @ParameterizedTest
    @CsvSource({"ataxx, 20, 10000", "tzaar, 1, 2000"})
    void theBundledTreesAreLargeAndNameTheirMainLines(String id, int layouts, int moves) throws IOException {
        Game game = TestGames.GAMES.byId(id).orElseThrow();
        List<Chapter> chapters = BundledStudies.chapters(OpeningTrees.nameOf(game), FORMATS.reader());
        OpeningTree tree = TREES.of(game, List.of());

        assertThat(chapters.stream()
                        .mapToInt(chapter -> chapter.root().descendants())
                        .sum())
                .isGreaterThanOrEqualTo(moves);
        for (Chapter layout : TestGames.MODULES.get(game).setupTools().layouts().subList(0, layouts)) {
            Position afterBest = tree.turnsAt(layout.start()).get(0).turn().end();
            assertThat(List.of(tree.noteAt(layout.start()), tree.noteAt(afterBest)))
                    .as(layout.name())
                    .allMatch(note -> note.matches(".{5,30}\n.+ \\(Model-written\\)"));
        }
    }

    @Test
    void aStudysOwnTreeComesFirstAndAChapterWithoutOneCountsForNothing() throws IOException {
        Position start = Ataxx.GAME.start();
        OpeningTree tree = TREES.of(Ataxx.GAME, List.of(chapter(start, "g2"), chapter(start, "=70", "g1e1=70")));

        assertThat(tree.turnsAt(start))
                .extracting(line -> line.turn().display())
                .containsExactly("g1-e1");
        assertThat(tree.turnsAt(start.play("f2"))).isNotEmpty();
    }
}
