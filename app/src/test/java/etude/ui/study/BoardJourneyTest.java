package etude.ui.study;

import static org.assertj.core.api.Assertions.assertThat;

import etude.ataxx.Ataxx;
import etude.ui.Journey;
import etude.workspace.OpenStudy;
import org.junit.jupiter.api.Test;

class BoardJourneyTest extends Journey {
    @Test
    void movesAreClickedOrTyped() {
        openStudy(Ataxx.GAME.start());
        clickCells("g1", "e3");
        press("M");
        robot.enterText("a2 a4\n");

        assertThat(study(OpenStudy::path)).hasToString("[g1e3, a2]");
        window.label("move.entry.problem").requireText("a4 is illegal: Red has no piece next to a4");
    }
}
