package etude.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Move;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import etude.ui.Journey;
import etude.workspace.OpenStudy;
import java.awt.event.KeyEvent;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

class PlayJourneyTest extends Journey {
    private String moves() {
        return ask(find("play.moves", JTextArea.class)::getText);
    }

    private void awaitReply(String before) {
        JLabel headline = find("play.headline", JLabel.class);
        JTextArea moves = find("play.moves", JTextArea.class);
        waitUntil(
                "the solver has replied",
                () -> !moves.getText().equals(before) && headline.getText().equals("Your turn"));
    }

    @Test
    void aGameWithTakeBacksLeavesTheStudyAlone() {
        openStudy(Ataxx.GAME.start());
        click("play.start");
        clickCells("g1", "f2");
        awaitReply("");
        click("play.takeBack");
        assertThat(moves()).isEmpty();

        clickCells("g1", "g2");
        awaitReply("");
        String afterOne = moves();
        clickCells("a7", "a6");
        awaitReply(afterOne);
        click("mode.back");
        assertThat(ask(dialog().target()::getInitialValue)).isEqualTo("Keep as Line");
        assertThat(answer("Discard")).contains("Keep this game");
        waitUntil("the study shows", this::showsStudy);
        assertThat(study(OpenStudy::undoName)).isEmpty();
    }

    @Test
    void movesAreTypedForOnesOwnSideAlone() {
        openStudy(Ataxx.GAME.start());
        click("play.start");
        press("M");
        window.textBox("move.entry").setText("f2 b2").pressAndReleaseKeys(KeyEvent.VK_ENTER);
        window.label("move.entry.problem").requireText("It is not your turn");
        assertThat(moves()).startsWith("1. f2");
    }

    @Test
    void aTzaarGameIsKeptAsAChapterOrAsALine() {
        Move opening = Tzaar.GAME.start().legalMoves().get(0);
        openStudy(Tzaar.GAME.start());
        click("play.start");
        choose("play.level", "Beginner");
        clickCells(opening.from().name(), opening.to().name());
        awaitReply("");
        click("play.keepChapter");
        Chapter kept = study(OpenStudy::chapter);
        assertThat(kept.root().mainLine()).hasSize(3).startsWith(opening);
        assertThat(kept.tags()).containsEntry(Chapter.SECOND_PLAYER, "Etude (Beginner)");

        menu("edit.undo");
        click("play.start");
        click("play.switch");
        awaitReply("");
        click("play.keepLine");
        assertThat(study(OpenStudy::path).moves()).hasSize(1);
        assertThat(study(OpenStudy::study).chapters()).hasSize(1);
    }
}
