package etude.ui.forecast;

import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.forecast.Ending;
import etude.analysis.forecast.Forecast;
import etude.analysis.forecast.ForecastChange;
import etude.diagram.AnalysisOverlay;
import etude.diagram.CellForecast;
import etude.diagram.Legend;
import etude.game.Cell;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.view.AtaxxPainter;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.view.TzaarPainter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ForecastOverlayTest {
    private static final Cell CORNER = Cell.of("g7");
    private static final Cell MIDDLE = Cell.of("d4");

    private static Forecast ataxx(double corner, double middle) {
        return new Forecast(
                Ataxx.GAME.start(),
                64,
                0,
                Map.of(
                        CORNER,
                        new Forecast.Ownership(corner, 1 - corner),
                        MIDDLE,
                        new Forecast.Ownership(middle, 1 - middle)),
                List.of());
    }

    private static List<String> words(AnalysisOverlay overlay) {
        return overlay.legend().entries().stream().map(Legend.Entry::text).toList();
    }

    @Test
    void onlyAChangeTooLargeForLuckIsMarked() {
        Forecast after = ataxx(0.875, 0.55);
        AnalysisOverlay overlay = new ForecastOverlay(AtaxxPainter.INSTANCE, after)
                .marking(new ForecastChange(ataxx(0.2, 0.45), after), "g6")
                .overlay();

        assertThat(overlay.forecast())
                .containsEntry(CORNER, new CellForecast.Owned(Side.FIRST, 0.75, "88%", Side.FIRST));
        assertThat(((CellForecast.Owned) overlay.forecast().get(MIDDLE)).gainer())
                .isNull();
        assertThat(words(overlay)).endsWith("Likelier after g6");
    }

    @Test
    void theLikeliestTypeToRunOutIsMarkedAndARareEndingIsNotNamed() {
        Position start = Tzaar.GAME.start();
        Ending captures = new Ending(Side.FIRST, "captures", null, "White out of captures");
        Ending tzaars = new Ending(Side.SECOND, "tzaars", PieceType.TZAAR.piece(Side.SECOND, 1), "Black out of Tzaars");
        Ending totts = new Ending(Side.SECOND, "totts", PieceType.TOTT.piece(Side.SECOND, 1), "Black out of Totts");
        Forecast forecast = new Forecast(
                start,
                64,
                0,
                Map.of(),
                List.of(
                        new Forecast.EndingShare(captures, 0.5),
                        new Forecast.EndingShare(tzaars, 0.4),
                        new Forecast.EndingShare(totts, 0.1)));

        AnalysisOverlay overlay = new ForecastOverlay(TzaarPainter.INSTANCE, forecast).overlay();

        assertThat(overlay.forecast().keySet()).hasSize(6).containsExactlyInAnyOrderElementsOf(tzaars.hunted(start));
        assertThat(words(overlay))
                .containsExactly("Estimate:", "White out of captures (50%)", "Black out of Tzaars (40%)");
    }
}
