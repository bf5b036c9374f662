package etude.ui.forecast;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.diagram.AnalysisOverlay;
import etude.diagram.CellForecast;
import etude.game.Cell;
import etude.game.Position;
import etude.game.Side;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;

class ForecastJourneyTest extends Journey {
    /** Obstacles keep the sides apart, so each ends with the squares of its own half. */
    private static final Position WALLED = TestGames.GAMES.parse("x1--1o/2--2/2--2/2--2 x");

    private AnalysisOverlay awaitForecast() {
        BoardView board = find("board", BoardView.class);
        waitUntil(
                "the forecast shows",
                () -> !board.scene().overlay().forecast().isEmpty()
                        && !board.scene().overlay().legend().busy());
        return ask(board::scene).overlay();
    }

    private String legend() {
        JComponent row = find("legend", JComponent.class);
        return ask(() -> row.getAccessibleContext().getAccessibleName());
    }

    @Test
    void showsWhoWillOwnEachSquareAndNeverThatOfAnotherPosition() {
        openStudy(WALLED, "b4");
        BoardView board = find("board", BoardView.class);
        press("G");
        Map<Cell, CellForecast> cells = awaitForecast().forecast();
        assertThat(((CellForecast.Owned) cells.get(Cell.of("b2"))).favourite()).isEqualTo(Side.FIRST);
        assertThat(((CellForecast.Owned) cells.get(Cell.of("e2"))).favourite()).isEqualTo(Side.SECOND);
        assertThat(cells).doesNotContainKey(Cell.of("c2"));
        assertThat(legend()).startsWith("Estimated owner: · Red · Blue");

        AnalysisOverlay justAfterAStep = ask(() -> {
            command("go.next").run();
            return board.scene().overlay();
        });
        assertThat(justAfterAStep.forecast()).isEmpty();
        assertThat(justAfterAStep.legend().busy()).isTrue();
        awaitForecast();
        assertThat(legend()).contains("b4");

        robot.moveMouse(board, ask(() -> board.pointOf(Cell.of("e3"))));
        waitUntil("the move is pointed at", () -> board.pointed().isPresent());
        awaitForecast();
        assertThat(legend()).contains("e3").doesNotContain("b4");
    }

    @Test
    void oneLayerShowsAtATimeAndEndingOneBringsBackTheOneBefore() {
        openStudy(TestGames.GAMES.parse("7/7/7/7/7/7/xo5 x"));
        BoardView board = find("board", BoardView.class);

        click("layer.lines");
        waitUntil("the arrows show", () -> !board.scene().arrows().isEmpty());
        assertThat(ask(board::scene).overlay().labels()).isEmpty();
        assertThat(legend()).startsWith("Best");

        click("layer.values");
        waitUntil("the values show", () -> !board.scene().overlay().labels().isEmpty());
        assertThat(ask(board::scene).arrows()).isEmpty();
        assertThat(legend()).startsWith("Red's");

        click("layer.forecast");
        assertThat(awaitForecast().labels()).isEmpty();

        click("why.played");
        find("explanation.summary", JComponent.class);
        assertThat(ask(board::scene).overlay().forecast()).isEmpty();
        assertThat(chosen()).containsExactly("why.played");

        press("ESCAPE");
        assertThat(chosen()).containsExactly("layer.forecast");
        press("G");
        assertThat(chosen()).containsExactly("layer.values");
        assertThat(ask(board::scene).overlay().labels()).isNotEmpty();
    }

    private List<String> chosen() {
        return Stream.of("layer.lines", "layer.values", "layer.forecast", "why.played")
                .filter(name -> ask(find(name, AbstractButton.class)::isSelected))
                .toList();
    }
}
