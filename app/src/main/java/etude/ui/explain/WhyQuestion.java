package etude.ui.explain;

import etude.analysis.review.ErrorSeverity;
import etude.game.Line;
import etude.game.Move;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.study.Ply;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Something that the user wants explained.
 *
 * @param start where in the chapter the explanation's lines begin
 * @param turn the turn that it is about; empty for the best one, or the threat
 * @param severity what a review has called the turn
 */
public record WhyQuestion(Subject subject, Ply start, Line turn, Optional<ErrorSeverity> severity) {
    public enum Subject {
        TURN,
        BEST,
        THREAT
    }

    static WhyQuestion of(Subject subject, Ply start, List<Move> turn) {
        return new WhyQuestion(subject, start, new Line(start.position(), turn), Optional.empty());
    }

    /** The answer, if it needs no search. */
    Optional<Explanation> known(Explainer explainer) {
        return subject == Subject.THREAT ? Optional.empty() : explainer.known(turn);
    }

    /** Empty if there is no threat to speak of. */
    Optional<Explanation> search(Explainer explainer, BooleanSupplier stop) {
        return subject == Subject.THREAT
                ? explainer.threat(turn.start(), stop)
                : Optional.of(explainer.explain(turn, stop));
    }

    String title() {
        return switch (subject) {
            case TURN -> start.lineText(turn.moves());
            case BEST -> Messages.get("explain.titleBest");
            case THREAT -> Messages.get("explain.titleThreat");
        };
    }

    /** With the whole turn, where only its beginning was asked about, and its glyph. */
    String title(Explanation answer) {
        return subject == Subject.THREAT
                ? title()
                : start.lineText(answer.played().turn().moves())
                        + severityOf(answer)
                                .map(found -> found.glyph().symbol())
                                .orElse("");
    }

    /** In a word or two. */
    String verdict(Explanation answer) {
        if (isDisputedBy(answer)) {
            return "";
        }
        return severityOf(answer).map(ErrorSeverity::title).orElseGet(() -> switch (answer.conclusion()) {
            case WORSE -> Messages.get("explain.conclusionWorse");
            case BEST -> Messages.get("explain.conclusionBest");
            case EQUAL -> Messages.get("explain.conclusionEqual");
            case FORCED -> Messages.get("explain.conclusionForced");
            case THREAT -> "";
        });
    }

    /** A review works back from the game's end, and so may see a fault that the explanation's search does not. */
    boolean isDisputedBy(Explanation answer) {
        return severity.isPresent() && answer.conclusion() != Explanation.Conclusion.WORSE;
    }

    Optional<ErrorSeverity> severityOf(Explanation answer) {
        return answer.conclusion() != Explanation.Conclusion.WORSE
                ? Optional.empty()
                : severity.or(() -> ErrorSeverity.ofLoss(100 * (answer.before() - answer.after())));
    }
}
