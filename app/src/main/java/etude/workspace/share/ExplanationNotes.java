package etude.workspace.share;

import etude.analysis.review.ErrorSeverity;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.format.page.PageNote;
import etude.format.page.PageNote.Span;
import etude.format.page.PageNote.TitledLine;
import etude.format.page.PageReview;
import etude.format.page.PageReview.GraphPoint;
import etude.format.page.PageReview.TurningPoint;
import etude.game.Side;
import etude.idea.Explanation;
import etude.idea.Explanation.Conclusion;
import etude.idea.Recurrence;
import etude.idea.Sentence;
import etude.study.MovePath;
import etude.text.Messages;
import etude.workspace.ExplanationArrows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Puts explanations and reviews into a page's terms. The words are the window's, and nothing is searched. */
final class ExplanationNotes {
    private ExplanationNotes() {}

    /** The reason, the figures and both lines. */
    static PageNote of(MovePath start, String title, Explanation why) {
        ExplanationArrows shown = new ExplanationArrows(why, false);
        List<TitledLine> lines = new ArrayList<>(List.of(new TitledLine(shown.playedTitle(), shown.playedLine())));
        if (shown.showsRival()) {
            lines.add(new TitledLine(shown.rivalTitle(), shown.rivalLine()));
        }
        return new PageNote(
                start,
                title,
                Stream.concat(why.sentences().stream(), Stream.of(why.summary()))
                        .map(ExplanationNotes::spans)
                        .toList(),
                lines,
                shown.overlay().arrows());
    }

    static List<Span> spans(Sentence sentence) {
        return sentence.parts().stream()
                .map(phrase -> new Span(phrase.text(), phrase.cells(), null))
                .toList();
    }

    /** What is wrong with a turn, without giving the better one away; empty if no idea shows it. */
    static String faultOf(Explanation why) {
        return why.conclusion() == Conclusion.WORSE && !why.reasons().isEmpty()
                ? why.reasons().get(0).withoutRival().text()
                : "";
    }

    /** @param explanations of the review's errors, in their order */
    static PageReview of(Review review, List<Explanation> explanations) {
        List<ReviewedTurn> errors = review.errors();
        List<ReviewedTurn> turning = review.turningPoints();
        Map<MovePath, PageNote> notes = new HashMap<>();
        List<TurningPoint> turningPoints = new ArrayList<>();
        for (int i = 0; i < errors.size(); i++) {
            ReviewedTurn error = errors.get(i);
            PageNote note = noteOn(error, explanations.get(i));
            notes.put(error.after().path(), note);
            if (turning.contains(error)) {
                String turn = review.name(error)
                        + error.severity().orElseThrow().glyph().symbol();
                turningPoints.add(new TurningPoint(error.after().path(), turn, note.title()));
            }
        }
        return new PageReview(
                graph(review),
                Stream.of(Side.values())
                        .filter(side -> review.accuracy(side).isPresent())
                        .map(side -> accuracy(review, side))
                        .toList(),
                turningPoints,
                Recurrence.in(explanations).stream().map(Recurrence::text).toList(),
                notes);
    }

    /** A review works back from the game's end, and so may see a fault that the explanation's search does not. */
    private static PageNote noteOn(ReviewedTurn error, Explanation why) {
        String severity = error.severity().orElseThrow().title();
        MovePath start = error.before().path();
        if (why.conclusion() != Conclusion.WORSE) {
            List<Span> doubt = spans(Sentence.message("explain.notConfirmed"));
            return new PageNote(start, severity, List.of(doubt), List.of(), List.of());
        }
        String title = why.idea()
                .map(idea -> Messages.get("page.review.verdict", severity, idea.name()))
                .orElse(severity);
        return of(start, title, why);
    }

    private static List<GraphPoint> graph(Review review) {
        List<GraphPoint> points = new ArrayList<>();
        points.add(new GraphPoint(
                MovePath.ROOT, review.positions().get(0).chance(Side.FIRST), Messages.get("review.graphStart"), null));
        for (ReviewedTurn turn : review.turns()) {
            points.add(new GraphPoint(
                    turn.after().path(),
                    turn.after().chance(Side.FIRST),
                    review.name(turn) + " · " + review.game().sideName(turn.mover()) + " " + turn.change(),
                    turn.severity().map(ErrorSeverity::glyph).orElse(null)));
        }
        return points;
    }

    private static String accuracy(Review review, Side side) {
        return Messages.get(
                "page.review.accuracy",
                review.game().sideName(side),
                Messages.get("score.percent", Math.round(review.accuracy(side).orElseThrow())),
                Messages.list(Stream.of(ErrorSeverity.values())
                        .map(severity -> severity.counted(review.count(side, severity)))
                        .toList()));
    }
}
