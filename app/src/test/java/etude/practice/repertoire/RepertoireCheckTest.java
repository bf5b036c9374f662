package etude.practice.repertoire;

import static etude.analysis.opening.SampleTrees.chapter;
import static etude.analysis.opening.SampleTrees.edited;
import static etude.library.SampleGames.game;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.opening.OpeningTree;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.library.StudyGames;
import etude.practice.Grader;
import etude.study.Chapter;
import etude.study.Glyph;
import etude.task.Monitor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class RepertoireCheckTest {
    private static final Position START = Ataxx.GAME.start();
    private static final OpeningTree TREE = OpeningTree.of(
            List.of(chapter(START, "=50", "f2=50", "g2=47", "g1e3=38", "f2 b2=50", "f2 a2=53", "f2 b1=56")));

    private static RepertoireCheck check(Chapter chapter, Side side, List<Chapter> games) throws IOException {
        return new RepertoireCheck(chapter, side, TREE, new StudyGames(games), Monitor.NONE);
    }

    private static List<String> gaps(Chapter chapter, Side side, List<Chapter> games) throws IOException {
        return check(chapter, side, games).gaps().stream()
                .map(gap -> gap.path() + " " + Math.round(100 * gap.likelihood()) + "% " + gap.games())
                .toList();
    }

    private static List<String> weakTurns(Chapter chapter) throws IOException {
        List<String> found = new ArrayList<>();
        check(chapter, Side.FIRST, List.of())
                .findWeakTurns(
                        new Grader(game -> TestGames.explainer(game, 5000)),
                        weak -> found.add(
                                weak.turn().moves() + " " + weak.better().moves()));
        return found;
    }

    @Test
    void theTreesBetterRepliesAreLikelierUntilGamesSayOtherwise() throws IOException {
        Chapter mine = chapter(START, "f2 b2 g2");

        assertThat(gaps(mine, Side.FIRST, List.of())).containsExactly("[f2, a2] 29% 0", "[f2, b1] 14% 0");
        assertThat(gaps(mine, Side.FIRST, Collections.nCopies(7, game(START, "f2 a1c3"))))
                .containsExactly("[f2, a1c3] 70% 7", "[f2, a2] 9% 0", "[f2, b1] 4% 0");
    }

    @Test
    void anEmptyChapterLacksTheFirstTurnOrTheAnswersToIt() throws IOException {
        assertThat(gaps(chapter(START), Side.FIRST, List.of())).containsExactly("[] 100% 0");
        assertThat(gaps(chapter(START), Side.SECOND, List.of()))
                .containsExactly("[f2] 61% 0", "[g2] 30% 0", "[g1e3] 9% 0");
    }

    @Test
    void anImageOrATranspositionIsAnAnswerAndAReplyWithoutOneIsAGap() throws IOException {
        Chapter mine = chapter(START, "b6 b2 a6 a2", "a6 b2 b6", "g1e3 b2");

        assertThat(gaps(mine, Side.SECOND, List.of())).isEmpty();
        assertThat(gaps(chapter(START, "b6 b2 a6", "a6 b2 b6", "g1e3 b2"), Side.SECOND, List.of()))
                .as("both ways to it count")
                .containsExactly("[b6, b2, a6] 91% 0");
    }

    @Test
    void aReplyOfTwoMovesComesFromTheGames() throws IOException {
        Position start = Tzaar.GAME.start();

        assertThat(gaps(chapter(start, "h5h6"), Side.FIRST, List.of(game(start, "h5h6 a4a5 f6e6"))))
                .containsExactly("[h5h6, a4a5, f6e6] 100% 1");
    }

    @Test
    void aTurnThatLosesTenPointsIsFoundByTheTreeOrByASearchUnlessItIsMarked() throws IOException {
        Chapter mine = chapter(START, "g2", "a7c5");

        assertThat(weakTurns(mine)).containsExactly("[a7c5] [f2]");
        assertThat(weakTurns(edited(mine, "a7c5", Glyph.MISTAKE::toggle))).isEmpty();
        assertThat(weakTurns(chapter(Ataxx.GAME.parse("7/7/7/x4o1/7/7/7 x 0 1"), "a4c4")))
                .singleElement()
                .asString()
                .startsWith("[a4c4]");
    }

    @Test
    void myGamesLeaveItByMyTurnOrByAnOpponents() throws IOException {
        List<Chapter> games = List.of(
                game(START, "f2 a2 g2", "First", "Me"),
                game(START, "f2 b2 f1 b1", "First", "Me"),
                game(START, "f2 b2 f1 a2", "First", "Me"),
                game(START, "f2 b2 g2", "First", "Me"),
                game(START, "g2", "First", "Ann", "Second", "Me"));

        assertThat(check(chapter(START, "f2 b2 g2"), Side.FIRST, games).departures())
                .extracting(left -> left.lead().display() + "; " + left.turn().display() + " "
                        + left.expected().size() + " " + left.games())
                .containsExactly("f2, b2; f1 1 2", "f2; a2 0 1");
    }
}
