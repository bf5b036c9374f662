package etude.ui.practice;

import etude.games.ataxx.rules.Ataxx;
import etude.ui.Journey;
import javax.swing.JButton;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;

class RevisionJourneyTest extends Journey {
    private void awaitVerdict(String words) {
        JLabel verdict = find("practice.verdict", JLabel.class);
        waitUntil("the verdict is " + words, () -> verdict.getText().equals(words));
    }

    @Test
    void aLineThatWasMissedIsRevisedWithoutItsStudy() {
        openStudy(Ataxx.GAME.start(), "f2", "b2");
        menu("practice.lines");
        awaitVerdict("Your turn");
        clickCells("g1", "g2");
        awaitVerdict("Not in the chapter");
        menu("practice.progress");
        find("progress.revise", JButton.class);

        restart();
        click("welcome.progress");
        click("progress.revise");
        awaitVerdict("Your turn");
        window.label("mode.title").requireText("Revision");
        clickCells("g1", "f2");
        awaitVerdict("Right");
        click("practice.done");
        find("progress.line.count", JLabel.class);
        window.label("progress.line.count").requireText("0 due, 1 later");
    }

    @Test
    void theRulesAreLearntByPlaying() {
        click("practice.course.ataxx-rules");
        clickCells("a1", "b2");
        awaitVerdict("Well done");
        press("N");
        window.textBox("practice.heading").requireText("Jump");
        for (int lesson = 2; lesson <= 7; lesson++) {
            press("N");
        }
        window.textBox("practice.heading").requireText("Mind the hole");
    }
}
