package etude.practice;

import etude.analysis.ScoreText;
import etude.analysis.review.ErrorSeverity;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Move;
import etude.game.Verdict;
import etude.idea.Explanation;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;

/** What the {@link Grader} makes of a turn. It is an estimate, and its explanation has figures and lines but no reasons. */
public record Grade(Explanation explanation) {
    /** By the points of win chance that the turn gives away; empty if they are too few to matter. */
    public Optional<ErrorSeverity> severity() {
        return ErrorSeverity.ofLoss(100 * (explanation.before() - explanation.after()));
    }

    public boolean isGood() {
        return severity().isEmpty();
    }

    /** Whether the turn that it was set against is an error beside it. */
    public boolean isFarBetter() {
        return ErrorSeverity.ofLoss(
                        100 * (explanation.after() - explanation.rival().chance()))
                .isPresent();
    }

    /** Whether the other side can punish the turn: it is an error, or it hastens a loss. */
    public boolean isRefuted() {
        return !isGood() || (explanation.conclusion() == Explanation.Conclusion.WORSE && loses());
    }

    /** Whether the turn is proven to lose. Every other may lose too. */
    public boolean loses() {
        return explanation.played().verdict().kind() == Verdict.Kind.LOSS;
    }

    /** The turn that it was set against. */
    public Line rival() {
        return explanation.rival().turn();
    }

    /** The other side's answer; none if the turn ends the game. */
    public List<Move> reply() {
        return explanation.refutation().firstTurn().moves();
    }

    /** Such as "Your chances go from 62% to 21%."; empty for a good turn. */
    public String lossInWords() {
        if (explanation.rival().verdict().kind() == Verdict.Kind.WIN && loses()) {
            return Messages.get("practice.winToLoss");
        }
        return isGood()
                ? ""
                : Messages.get("practice.chancesFall", chance(explanation.rival()), chance(explanation.played()));
    }

    private static String chance(ValuedLine value) {
        return ScoreText.chance(value.verdict(), value.chance());
    }
}
