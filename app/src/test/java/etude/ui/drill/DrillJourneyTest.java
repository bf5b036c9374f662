package etude.ui.drill;

import etude.games.ataxx.rules.Ataxx;
import etude.ui.Journey;
import javax.swing.JButton;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;

class DrillJourneyTest extends Journey {
    private void awaitVerdict(String words) {
        JLabel verdict = find("drill.verdict", JLabel.class);
        waitUntil("the verdict is " + words, () -> verdict.getText().equals(words));
    }

    @Test
    void aLineThatWasMissedIsRevisedWithoutItsStudy() {
        openStudy(Ataxx.GAME.start(), "f2", "b2");
        menu("drill.practise");
        clickCells("g1", "g2");
        awaitVerdict("Not in the chapter");
        menu("drill.progress");
        find("progress.line", JButton.class);

        restart();
        click("welcome.progress");
        click("progress.line");
        window.label("mode.title").requireText("Revision");
        clickCells("g1", "f2");
        awaitVerdict("Right");
        click("drill.done");
        find("progress.line.count", JLabel.class);
        window.label("progress.line.count").requireText("0 due, 1 later");
    }

    @Test
    void theRulesAreLearntByPlaying() {
        click("drill.course.ataxx-rules");
        clickCells("a1", "b2");
        awaitVerdict("Well done");
        press("N");
        window.label("drill.heading").requireText("Jump");
        for (int lesson = 2; lesson <= 7; lesson++) {
            press("N");
        }
        window.label("drill.heading").requireText("Mind the hole");
    }
}
