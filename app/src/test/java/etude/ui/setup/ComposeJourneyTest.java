package etude.ui.setup;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Cell;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.games.ataxx.rules.ArcadeLayouts;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import etude.games.tzaar.rules.TzaarSetup;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import etude.workspace.OpenStudy;
import etude.workspace.compose.Seeds;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JList;
import org.junit.jupiter.api.Test;

class ComposeJourneyTest extends Journey {
    private Setup draft() {
        BoardView board = find("board", BoardView.class);
        return ask(() -> board.scene().setup());
    }

    private void awaitStudy() {
        waitUntil("set-up has ended", this::showsStudy);
    }

    @Test
    void turnsTheViewAndNotTheDraftAndCountsWhatIsOnTheBoard() {
        openStudy(Tzaar.GAME.start());
        menu("setup.open");
        BoardView board = find("board", BoardView.class);
        press("F");
        press("shift F");

        assertThat(ask(() -> board.scene().orientation().degrees()))
                .isEqualTo(180 + board.scene().painter().rotationStep());
        assertThat(draft()).isEqualTo(Tzaar.GAME.start().setup());
        click("setup.erase");
        clickCells("a1");
        window.label("count.draft.bT").requireText("14");
    }

    @Test
    void composesAnAtaxxStartAndKeepsItAsAPreset() {
        openStudy(Ataxx.GAME.start(), "b6", "b2");
        menu("setup.open");
        window.list("setup.layouts").clickItem(3);
        assertThat(draft()).isEqualTo(ArcadeLayouts.ALL.get(3));

        choose("setup.symmetry", "Both mirrors");
        click("setup.piece.3");
        clickCells("b6", "d4");
        press("menu Z");
        click("setup.rule.blocked-ends");
        String composed = "x5o/1-3-1/2-1-2/7/2-1-2/1-3-1/o5x x 0 1";
        window.textBox("setup.text").requireText(composed);

        click("setup.savePreset");
        answer("OK");
        JList<?> layouts = find("setup.layouts", JList.class);
        waitUntil("the preset is listed", () -> layouts.getModel().getSize() == 21);

        click("setup.apply");
        assertThat(answer("Cancel")).contains("2 moves");
        assertThat(study(OpenStudy::isModified)).isFalse();
        click("setup.apply");
        answer("New Chapter");
        awaitStudy();
        Position expected = Ataxx.GAME.parse(composed, Set.of(Ataxx.BLOCKED_ENDS));
        assertThat(study(OpenStudy::position)).isEqualTo(expected);
        assertThat(study(OpenStudy::study).chapters().get(0).root().descendants())
                .isEqualTo(2);

        act(() -> workspace().close(workspace().study()));
        restart();
        menu("setup.open");
        JList<?> again = find("setup.layouts", JList.class);
        waitUntil("the preset is read", () -> again.getModel().getSize() == 21);
        window.list("setup.layouts").clickItem(0);
        click("setup.apply");
        awaitStudy();
        assertThat(study(OpenStudy::position)).isEqualTo(expected);
    }

    @Test
    void composesATzaarEndingWithTheKeyboardAndTheMouse() {
        openStudy(Tzaar.GAME.start());
        menu("setup.open");
        click("setup.clear");
        assertThat(window.textBox("setup.error").text()).contains("Both sides lack a type");
        assertThat(ask(find("setup.apply", AbstractButton.class)::isEnabled)).isFalse();

        choose("setup.symmetry", "Half turn");
        clickCells("a1");
        for (String key : new String[] {"ENTER", "UP", "2", "SPACE", "UP", "3", "SPACE"}) {
            press(key);
        }
        robot.type('+');
        click("setup.side.Black");
        click("setup.apply");

        awaitStudy();
        Setup start = study(OpenStudy::position).setup();
        assertThat(start.text())
                .isEqualTo("ZRT2../....../......./......../......../......../......./....../..t2rz b first");
        assertThat(start.pieces().get(Cell.of("a3"))).isEqualTo(PieceType.TOTT.piece(Side.FIRST, 2));
        act(() -> workspace().study().undo());
        assertThat(study(OpenStudy::position)).isEqualTo(Tzaar.GAME.start());
    }

    @Test
    void namesFaultyTextTestsFairnessAndCancels() {
        openStudy(Ataxx.GAME.start());
        menu("setup.open");
        window.textBox("setup.text").setText("x3/4/3 x");
        assertThat(window.textBox("setup.error").text()).contains("rank 1 has 3 squares");
        window.textBox("setup.text").setText("x1--1/2---/o1--- x");
        window.textBox("setup.warning").requireText("Warning: Nobody can ever reach e3.");
        window.textBox("setup.text").setText("xxxx/xxxx/xxxo/xx1o o");

        click("setup.fairness");
        JLabel games = find("fairness.games", JLabel.class);
        waitUntil("all games are played", () -> games.getText().contains("400"));
        window.label("fairness.first").requireText("Red 100% ± 1");
        window.textBox("fairness.conclusion").requireText("Favours Red more than the standard start");
        window.label("fairness.standard").requireText(Pattern.compile("Red \\d+% ± \\d+"));

        window.textBox("setup.text").setText("x3o/5/5/5/o3x x");
        click("setup.fairness");
        JList<?> history = find("fairness.history", JList.class);
        waitUntil(
                "the second draft has games",
                () -> history.getModel().getSize() == 3 && !games.getText().equals("0"));
        window.list("fairness.history").clickItem(1);
        window.textBox("setup.text").requireText("xxxx/xxxx/xxxo/xx1o o 0 1");
        window.label("fairness.first").requireText("Red 100% ± 1");
        click("setup.games");
        awaitStudy();
        assertThat(study(OpenStudy::study).chapters()).hasSize(400);

        menu("setup.open");
        window.tabbedPane("setup.pages").selectTab("Tested");
        window.list("fairness.history").clickItem(0);
        window.button("setup.fairness").requireText("Play On");

        click("setup.cancel");
        answer("Discard");
        awaitStudy();
        assertThat(study(OpenStudy::isModified)).isFalse();
    }

    @Test
    void makeItFairerOffersAConfirmedChangeThatUndoTakesBack() {
        // Blue loses by 5 to 7 in filling the board, so one piece more would draw.
        String lopsided = "xxxo/xxoo/xxx1 o 0 1";
        openStudy(TestGames.GAMES.parse(lopsided));
        menu("setup.open");
        click("setup.fairer");
        JList<?> fairer = find("fairer.list", JList.class);
        waitUntil("a change is confirmed", () -> fairer.getModel().getSize() > 0);
        window.label("fairness.first").requireText("Red 100% ± 4");
        window.list("fairer.list").clickItem(0);
        assertThat(draft().text()).isNotEqualTo(lopsided);
        assertThat(window.label("fairness.first").text()).doesNotContain("100%");
        window.label("fairness.games").requireText(Pattern.compile("100\\b.*"));
        click("setup.undo");
        assertThat(draft().text()).isEqualTo(lopsided);
    }

    @Test
    void makesABookAndExportsItsStarts() throws IOException {
        openStudy(TestGames.GAMES.parse("x3o/5/5/5/o3x x"));
        menu("book.make");
        dialog().spinner("book.count").select(2);
        dialog().spinner("book.seed").select(7);
        answer("Make");
        waitUntil("the book is open", () -> workspace().studies().size() == 2);
        openExport("kind.starts");
        Path file = saveExport("book.epd");
        assertThat(Files.readAllLines(file))
                .hasSize(2)
                .isEqualTo(study(OpenStudy::study).chapters().stream()
                        .map(chapter -> chapter.start().text())
                        .toList());
    }

    @Test
    void aSeedGivesAShuffleWhoseGapsTheSolverFills() {
        openStudy(Tzaar.GAME.start());
        menu("setup.open");
        window.textBox("setup.seed").setText("42").pressAndReleaseKeys(KeyEvent.VK_ENTER);
        Setup shuffle = TzaarSetup.shuffled(Seeds.random(42));
        assertThat(draft()).isEqualTo(shuffle);

        click("setup.erase");
        clickCells("a1", "a5");
        window.label("setup.box").requireText("White 1, Black 1");
        click("setup.place");
        JLabel box = find("setup.box", JLabel.class);
        waitUntil("the box is empty", () -> box.getText().equals("White 0, Black 0"));
        assertThat(draft().pieces()).hasSize(60);
    }

    @Test
    void anOverdrawnBoxCountsThePiecesTooManyAndDiscardingIsNotTheDefault() {
        openStudy(Tzaar.GAME.start());
        menu("setup.open");
        clickCells("e9");
        window.label("setup.box").requireText("White 1 over, Black 1");
        assertThat(ask(find("setup.piece.1", AbstractButton.class)::getText)).isEqualTo("+1");

        click("setup.cancel");
        assertThat(ask(dialog().target()::getInitialValue)).isEqualTo("Cancel");
        answer("Cancel");
    }

    @Test
    void playsATournamentPlacementAsMovesAndFillsTheRest() {
        openStudy(TzaarSetup.tournament().toPosition(Set.of()));
        click("count.w.T");
        clickCells("c3");
        press("R");
        clickCells("d4");
        assertThat(study(OpenStudy::path).moves()).extracting(Object::toString).containsExactly("T@c3", "R@d4");
        assertThat(ask(find("count.w.T", AbstractButton.class)::getText)).isEqualTo("14");

        click("place.random");
        assertThat(study(OpenStudy::path).length()).isEqualTo(60);
        assertThat(((TzaarPosition) study(OpenStudy::position)).phase()).isEqualTo(Phase.OPEN);
        act(() -> workspace().study().undo());
        assertThat(study(OpenStudy::path).length()).isEqualTo(2);
    }
}
