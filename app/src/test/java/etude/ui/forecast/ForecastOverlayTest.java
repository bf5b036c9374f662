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
    private static final Ending TOTTS =
            new Ending(Side.SECOND, "totts", PieceType.TOTT.piece(Side.SECOND, 1), "Black out of Totts");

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

    private static Forecast tzaar(double outOfTotts) {
        return new Forecast(Tzaar.GAME.start(), 64, 0, Map.of(), List.of(new Forecast.EndingShare(TOTTS, outOfTotts)));
    }

    private static AnalysisOverlay marked(Forecast shown, Forecast from, Forecast to) {
        return new ForecastOverlay(TzaarPainter.INSTANCE, shown)
                .marking(new ForecastChange(from, to), "G5×H5")
                .overlay();
    }

    @Test
    void aMoveThatIsPointedAtShowsTheEndingThatItChanges() {
        Forecast now = tzaar(0.3);

        assertThat(words(marked(now, now, tzaar(0.75))))
                .containsExactly("Estimate:", "Black out of Totts (30% → 75%)", "with G5×H5");
        assertThat(marked(now, now, tzaar(0.75)).forecast()).hasSize(15);
        assertThat(words(marked(now, now, tzaar(0.02)))).contains("Black out of Totts (30% → 2%)");
        assertThat(words(marked(now, now, tzaar(0.4))))
                .containsExactly("Estimate:", "G5×H5 changes little", "Black out of Totts (30%)");
    }

    @Test
    void theLastTurnShowsTheEndingThatItMadeLikelier() {
        Forecast now = tzaar(0.75);

        assertThat(words(marked(now, tzaar(0.3), now))).contains("Black out of Totts (30% → 75%)");
        assertThat(words(marked(now, tzaar(0.7), now)))
                .containsExactly("Estimate:", "Black out of Totts (75%)", "G5×H5 changes little");
    }

    @Test
    void theLikeliestTypeToRunOutIsMarkedAndARareEndingIsNotNamed() {
        Position start = Tzaar.GAME.start();
        Ending captures = new Ending(Side.FIRST, "captures", null, "White out of captures");
        Ending tzaars = new Ending(Side.SECOND, "tzaars", PieceType.TZAAR.piece(Side.SECOND, 1), "Black out of Tzaars");
        Forecast forecast = new Forecast(
                start,
                64,
                0,
                Map.of(),
                List.of(
                        new Forecast.EndingShare(captures, 0.5),
                        new Forecast.EndingShare(tzaars, 0.4),
                        new Forecast.EndingShare(TOTTS, 0.1)));

        AnalysisOverlay overlay = new ForecastOverlay(TzaarPainter.INSTANCE, forecast).overlay();

        assertThat(overlay.forecast().keySet()).hasSize(6).containsExactlyInAnyOrderElementsOf(tzaars.hunted(start));
        assertThat(words(overlay))
                .containsExactly("Estimate:", "White out of captures (50%)", "Black out of Tzaars (40%)");
    }
}
