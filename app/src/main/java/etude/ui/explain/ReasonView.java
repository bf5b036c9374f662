package etude.ui.explain;

import etude.diagram.AnalysisOverlay;
import etude.diagram.GamePainter;
import etude.game.Cell;
import etude.game.Position;
import etude.idea.Evidence;
import etude.idea.Idea;
import etude.idea.Reason;
import etude.ui.host.BoardHost;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One reason: its idea, the sentence that applies it to the board, and the evidence. */
final class ReasonView extends VerticalStack {
    private final IdeaText idea;
    private final SentenceView lead;
    private final SentenceView evidence;
    private final ForecastButtons forecasts;

    /** {@code lightBefore} lights cells in the position before the turn, of which the lead speaks. */
    ReasonView(int rank, BoardHost board, Consumer<List<Cell>> lightBefore, Consumer<Idea> openIdea) {
        super(4);
        idea = new IdeaText("explanation.idea." + rank, rank == 1 ? "heading" : "subheading", openIdea);
        lead = new SentenceView("explanation.lead." + rank, lightBefore);
        lead.emphasise();
        evidence = new SentenceView("explanation.reason." + rank, board);
        forecasts = new ForecastButtons("explanation.forecast." + rank, board);
        List.of(idea, lead, evidence, forecasts).forEach(this::add);
    }

    void show(Reason reason, boolean hidesRival) {
        Evidence found = reason.evidence();
        idea.show(reason.idea().name(), Optional.of(reason.idea()));
        lead.show(reason.lead());
        evidence.show(reason.afterLead(hidesRival));
        forecasts.offer(found, hidesRival);
        setVisible(true);
    }

    void clear() {
        forecasts.clear();
        setVisible(false);
    }

    /** The forecast that the user has asked to see, if it is of this position. */
    Optional<AnalysisOverlay> forecastOf(Position position, GamePainter painter) {
        return forecasts.overlay(position, painter);
    }
}
