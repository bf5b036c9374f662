package etude.ui.explain;

import etude.diagram.AnalysisOverlay;
import etude.diagram.Scene;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Position;
import etude.idea.Explanation;
import etude.idea.Idea;
import etude.idea.Sentence;
import etude.study.Ply;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import etude.workspace.ExplanationArrows;
import java.awt.event.HierarchyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Explanation} beside a board: its reasons, whose cells light up, the figures, and its two lines, which can be
 * stepped through. While it shows, the board bears its arrows, both before the turn and after it.
 */
public final class ExplanationView extends VerticalStack {
    /** Each takes the focus and goes one turn on; Left and Right then do the rest. */
    public final Command followPlayed;

    public final Command followRival;

    private final BoardHost board;
    private final SentenceView summary;
    private final List<ReasonView> reasons;
    private final SentenceView noReason;
    private final LineStepper played;
    private final LineStepper rival;
    private boolean adds;
    private @Nullable ExplanationArrows shown;

    /** {@code openIdea} follows the link that an idea's name is. */
    public ExplanationView(BoardHost board, Consumer<Idea> openIdea) {
        super(8);
        this.board = board;
        setName("explanation");
        summary = new SentenceView("explanation.summary", board);
        reasons = List.of(
                new ReasonView(1, board, this::lightBefore, openIdea),
                new ReasonView(2, board, this::lightBefore, openIdea));
        noReason = new SentenceView("explanation.noReason", board);
        played = new LineStepper("explanation.played", board);
        rival = new LineStepper("explanation.rival", board);
        followPlayed = following("explanation.followPlayed", Messages.get("explain.followRefutation"), played)
                .key("E");
        followRival = following("explanation.followRival", Messages.get("explain.followBetterLine"), rival)
                .key("shift E");
        reasons.forEach(this::add);
        add(noReason);
        add(summary);
        add(played);
        add(rival);
        clear();
        board.addTopOverlay(this::drawOn);
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                board.redraw();
            }
        });
    }

    private static Command following(String id, String title, LineStepper line) {
        return new Command(id, title, () -> line.step(1)).enabledWhen(line::isVisible);
    }

    /** Gives each line a button "Add to the Moves". The line starts from the explanation's position. */
    public void offerAdding(Consumer<Line> adder) {
        adds = true;
        played.offerAdding(adder);
        rival.offerAdding(adder);
    }

    public void show(Explanation explanation) {
        show(explanation, null);
    }

    /** Numbers the turns from {@code start}, the explanation's position in a chapter. */
    public void show(Explanation explanation, @Nullable Ply start) {
        show(new ExplanationArrows(explanation, false), start, adds);
    }

    /** Shows what is wrong with the played turn, and nothing that gives the better one away. */
    public void showWithoutBetter(Explanation explanation) {
        show(new ExplanationArrows(explanation, true), null, false);
    }

    private void show(ExplanationArrows arrows, @Nullable Ply start, boolean addable) {
        shown = arrows;
        Explanation explanation = arrows.explanation();
        reasons.forEach(ReasonView::clear);
        for (int i = 0; i < explanation.reasons().size(); i++) {
            reasons.get(i).show(explanation.reasons().get(i), arrows.hidesRival());
        }
        noReason.show(explanation.sentences().stream()
                .filter(unused -> explanation.reasons().isEmpty() && !arrows.hidesRival())
                .findFirst()
                .orElse(Sentence.NONE));
        summary.show(arrows.hidesRival() ? Sentence.NONE : explanation.summary());
        boolean threat = explanation.conclusion() == Explanation.Conclusion.THREAT;
        played.show(
                arrows.playedTitle(),
                arrows.playedRole(),
                arrows.playedLine(),
                threat ? null : start,
                addable && !threat);
        if (arrows.showsRival()) {
            rival.show(arrows.rivalTitle(), arrows.rivalRole(), arrows.rivalLine(), start, addable);
        } else {
            rival.clear();
        }
        refresh();
    }

    /** Shows nothing, takes no room, and lets go of the board. */
    public void clear() {
        boolean wasShown = shown != null;
        shown = null;
        reasons.forEach(ReasonView::clear);
        noReason.show(Sentence.NONE);
        summary.show(Sentence.NONE);
        played.clear();
        rival.clear();
        if (wasShown) {
            board.light(List.of());
            board.hold(null);
        }
        refresh();
    }

    /** The board goes back to the position that the words speak of, wherever a line has taken it. */
    private void lightBefore(List<Cell> cells) {
        if (shown == null || cells.isEmpty()) {
            board.preview(null);
        } else if (!board.view()
                .scene()
                .setup()
                .equals(shown.explanation().position().setup())) {
            board.preview(Line.at(shown.explanation().position()));
        }
        board.light(cells);
    }

    private void refresh() {
        followPlayed.refresh();
        followRival.refresh();
        revalidate();
        board.redraw();
    }

    private Scene drawOn(Position position, Scene scene) {
        if (shown == null || !isShowing()) {
            return scene;
        }
        Optional<AnalysisOverlay> forecast = reasons.stream()
                .flatMap(reason -> reason.forecastOf(position, scene.painter()).stream())
                .findFirst();
        if (forecast.isPresent()) {
            return scene.withOverlay(forecast.get());
        }
        Explanation explanation = shown.explanation();
        boolean atTurn = position.equals(explanation.position())
                || position.equals(explanation.played().turn().end());
        Line previewed = scene.overlay().preview();
        boolean previewsAnother = previewed != null
                && !previewed
                        .moves()
                        .get(0)
                        .equals(explanation.played().line().moves().get(0));
        return atTurn && !previewsAnother ? scene.withOverlay(shown.overlay()) : scene;
    }
}
