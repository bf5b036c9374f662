package etude.ui.opening;

import static etude.analysis.opening.SampleTrees.chapter;
import static etude.analysis.opening.SampleTrees.edited;
import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.Study;
import etude.ui.Journey;
import java.util.List;
import javax.swing.JList;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

class OpeningJourneyTest extends Journey {
    private static final Position START = Ataxx.GAME.parse("x3o/5/5/5/o3x x 0 1");
    private static final Chapter TREE = chapter(START, "=50", "b4=50", "a4=45", "b4 b2=50", "b4 b2 d2=50");

    private void follow(String list, int rows) {
        JList<?> shown = find(list, JList.class);
        waitUntil(list + " is filled", () -> shown.getModel().getSize() == rows);
        act(() -> {
            shown.setSelectedIndex(0);
            shown.getActionMap().get(list + ".follow").actionPerformed(null);
        });
    }

    private void waitForPath(String path) {
        waitUntil(
                "the cursor is at " + path,
                () -> workspace().study().path().toString().equals(path));
    }

    @Test
    void aTreeGrowsInOneUndoStepAndCancelKeepsIt() {
        openStudy(Ataxx.GAME.parse("x2o/4/4/o2x x 0 1"));
        menu("opening.grow");
        answer("Grow");
        waitUntil("moves are added", () -> workspace().study().chapter().root().descendants() > 0);
        act(() -> tasks().cancelAll());

        assertThat(this.<Integer>study(open -> open.chapter().root().descendants()))
                .isPositive();
        act(() -> workspace().study().undo());
        assertThat(this.<Integer>study(open -> open.chapter().root().descendants()))
                .isZero();
    }

    @Test
    void theExplorerPlaysTheTreesMovesAndAGapIsFilledByOneClick() {
        act(() -> workspace().open(Study.of("Mine", List.of(chapter(START), TREE))));
        menu("library.explorer");
        follow("explorer.moves", 2);
        waitForPath("[b4]");

        menu("opening.repertoire");
        follow("repertoire.gaps", 1);
        waitForPath("[b4, b2, d2]");
        JTextArea message = find("repertoire.gaps.message", JTextArea.class);
        waitUntil("no gap is left", () -> message.getText().startsWith("Every reply"));
    }

    @Test
    void aMistakeOfTheRepertoireIsReplacedByOneClick() {
        Chapter tree = chapter(START, "=50", "b4=50", "a4=30");
        act(() -> workspace().open(Study.of("Mine", List.of(chapter(START, "a4"), tree))));
        menu("opening.repertoire");
        follow("repertoire.mistakes", 1);
        waitForPath("[b4]");

        JTextArea message = find("repertoire.mistakes.message", JTextArea.class);
        waitUntil("no mistake is left", () -> message.getText().startsWith("None"));
    }

    @Test
    void aReviewSaysWhereTheGameLeftTheTree() {
        Chapter game = chapter(START, "b4 a2");
        for (String moves : List.of("", "b4", "b4 a2")) {
            game = edited(game, moves, notes -> notes.withEvaluation(new Evaluation(0.5, Verdict.UNKNOWN, 1)));
        }
        List<Chapter> chapters = List.of(game, TREE);
        act(() -> workspace().open(Study.of("Mine", chapters)));
        menu("review.run");
        JTextArea note = find("review.treeExit", JTextArea.class);
        waitUntil("the note shows", () -> note.getText().startsWith("Blue left the opening tree with 1... a2."));

        click("review.goToTreeExit");
        waitForPath("[b4]");
    }
}
