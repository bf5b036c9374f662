package etude.ui.solver;

import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.engine.MockEngine;
import etude.analysis.engine.MockEngine.Manner;
import etude.diagram.MoveArrow;
import etude.diagram.Scene;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import etude.ui.explain.FlowText;
import etude.workspace.OpenStudy;
import java.awt.Component;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.Test;

class SolverJourneyTest extends Journey {
    private void awaitHeadline(String text) {
        JLabel headline = find("solver.headline", JLabel.class);
        waitUntil(text, () -> headline.isEnabled() && headline.getText().equals(text));
    }

    private Scene scene() {
        return ask(find("board", BoardView.class)::scene);
    }

    @Test
    void provesAWinShowsTheThreatPreviewsAndAddsTheLine() {
        Position start = Ataxx.GAME.parse("7/7/7/7/7/7/xo5 x");
        openStudy(start, "a1a3");
        click("solver.toggle");
        awaitHeadline("Red wins in 1");
        assertThat(scene().arrows()).map(MoveArrow::role).containsOnlyOnce(MoveArrow.Role.BEST);

        press("X");
        awaitHeadline("Blue wins in 1");
        assertThat(scene().arrows()).map(MoveArrow::role).containsOnlyOnce(MoveArrow.Role.THREAT);
        FlowText<?> threat = find("explanation.summary", FlowText.class);
        assertThat(ask(threat::text)).startsWith("The threat is").contains("Red loses in 1");
        press("X");
        awaitHeadline("Red wins in 1");

        BoardView board = find("board", BoardView.class);
        FlowText<?> best = find("solver.line.1", FlowText.class);
        robot.moveMouse(best, ask(() -> best.pointOf(1)));
        waitUntil("the preview shows", () -> !board.scene().setup().equals(start.setup()));
        click("solver.line.1");
        waitUntil(
                "the line is added", () -> workspace().study().node().children().size() == 2);
        assertThat(study(OpenStudy::position)).isEqualTo(start);

        press("RIGHT");
        awaitHeadline("Blue wins in 1");
        press("L");
        assertThat(scene().arrows()).isEmpty();
    }

    @Test
    void addsAWholeTzaarTurnAndRemembersItsSettings() {
        Position start = Tzaar.GAME.start().play(Tzaar.GAME.start().legalMoves().get(0));
        openStudy(start);
        menu("solver.settings");
        dialog().spinner("solver.lines").select(3);
        answer("OK");
        press("L");
        run("solver.addLine");
        assertThat(study(OpenStudy::chapter).root().mainLine()).hasSizeGreaterThanOrEqualTo(2);

        restart();
        openStudy(start);
        Component third = find("solver.line.3", Component.class);
        waitUntil("three lines show", third::isEnabled);
    }

    @Test
    void aNumberOutOfRangeIsRefusedWithItsRange() {
        openStudy(Ataxx.GAME.start());
        menu("solver.settings");
        JSpinner lines = dialog().spinner("solver.lines").target();
        act(() -> ((JSpinner.DefaultEditor) lines.getEditor()).getTextField().setText("40"));
        answer("OK");
        waitUntil("the form is back", lines::isShowing);
        dialog().label("solver.problem").requireText("Lines takes a whole number from 1 to 5.");
        answer("Cancel");
    }

    private void useMock(Manner manner) {
        List<String> command = MockEngine.command(manner);
        menu("solver.engine");
        JOptionPaneFixture form = dialog();
        form.checkBox("solver.outside").check();
        form.textBox("solver.program").setText(command.get(0));
        form.textBox("solver.arguments")
                .setText(command.stream().skip(1).map(word -> '"' + word + '"').collect(Collectors.joining(" ")));
        answer("OK");
    }

    @Test
    void anOutsideEngineProvesNothingAndDoesNotOutliveTheWindow() {
        openStudy(Ataxx.GAME.start());
        useMock(Manner.DIES);
        find("solver.failure", JTextArea.class);
        assertThat(window.textBox("solver.failure").text()).contains("ended unexpectedly");

        useMock(Manner.HANGS);
        awaitHeadline("Red far ahead");
        assertThat(ask(find("solver.detail", JLabel.class)::getText)).isEqualTo("<html>Mock · depth 7");
        act(() -> frame().dispose());
        waitUntil("the engine has ended", () -> MockEngine.alive() == 0);
    }
}
