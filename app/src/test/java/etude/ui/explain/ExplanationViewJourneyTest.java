package etude.ui.explain;

import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.forecast.Forecast;
import etude.analysis.forecast.ForecastChange;
import etude.diagram.CellForecast;
import etude.game.Cell;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.Explanation;
import etude.idea.Idea;
import etude.idea.MadeUpExplanations;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.widget.Scrolling;
import etude.workspace.Settings;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class ExplanationViewJourneyTest extends Journey {
    private static final Position START = Ataxx.GAME.start();
    private static final Cell CORNER = Cell.of("a7");
    private static final Idea IDEA = MadeUpExplanations.idea("The corner");

    private final List<Idea> opened = new CopyOnWriteArrayList<>();

    private static Forecast after(String move, double corner) {
        return new Forecast(
                START.play(START.parseMove(move)),
                64,
                0,
                Map.of(CORNER, new Forecast.Ownership(corner, 1 - corner)),
                List.of());
    }

    private ExplanationView openView() {
        return ask(() -> {
            BoardHost board = new BoardHost(new SceneFactory(modules(), new Settings(Map.of())), START);
            ExplanationView view = new ExplanationView(board, opened::add);
            JPanel card = new JPanel(new BorderLayout());
            card.add(Scrolling.bare(view));
            frame().setContentPane(board.beside(card));
            frame().revalidate();
            return view;
        });
    }

    private static Explanation explanation() {
        return MadeUpExplanations.error(
                START, "f2", "b6", IDEA, Optional.of(new ForecastChange(after("f2", 0.25), after("b6", 0.875))));
    }

    @Test
    void leadsWithALinkToItsIdeaAndShowsItsForecastsOnTheirOwnBoards() {
        ExplanationView view = openView();
        act(() -> view.show(explanation()));
        BoardView board = find("board", BoardView.class);
        FlowText<?> idea = find("explanation.idea.1", FlowText.class);
        robot.waitForIdle();
        robot.click(idea, ask(() -> idea.pointOf(0)));
        assertThat(opened).containsExactly(IDEA);

        click("explanation.forecast.1.rival");
        assertThat(ask(board::scene).setup())
                .isEqualTo(after("b6", 0).position().setup());
        assertThat(ask(board::scene).overlay().forecast())
                .containsEntry(CORNER, new CellForecast.Owned(Side.FIRST, 0.75, "88%", Side.FIRST));
        click("explanation.forecast.1.played");
        assertThat(ask(board::scene).overlay().forecast())
                .containsEntry(CORNER, new CellForecast.Owned(Side.SECOND, 0.5, "75%", Side.SECOND));

        FlowText<?> lead = find("explanation.lead.1", FlowText.class);
        robot.moveMouse(lead, ask(() -> lead.pointOf(1)));
        waitUntil("the lead has its own board", () -> board.scene().setup().equals(START.setup()));
        assertThat(ask(board::scene).overlay().forecast()).isEmpty();
    }

    @Test
    void aHiddenTurnHasNoForecast() {
        ExplanationView view = openView();
        act(() -> view.showWithoutBetter(explanation()));

        click("explanation.forecast.1.played");
        assertThat(ask(find("board", BoardView.class)::scene).overlay().forecast())
                .containsEntry(CORNER, new CellForecast.Owned(Side.SECOND, 0.5, "75%", null));
        assertThat(robot.finder().findAll(part -> "explanation.forecast.1.rival".equals(part.getName())))
                .isEmpty();
    }
}
